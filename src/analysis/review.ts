import { InputError } from '../common/errors';
import { boardsAfter, boardsOf, guessesOf, isSolved, isWon, type Boards } from '../game/boards';
import type { Game } from '../game/games';
import { checkPlayable } from '../game/replay';
import { Player } from '../solver/player';
import type { Adviser } from './adviser';
import { checkClues } from './clues';
import { gapOf, ratingsOf, reviewTurn, type Ratings, type ReviewedTurn } from './review-turn';

const TOP_SCORE = 99;
/** Luck of this many guesses makes the odds of a less lucky game e times as high. */
const LUCK_SCALE = 0.4;

export interface Review {
  readonly game: Game;
  readonly boards: Boards;
  readonly outcome: 'won' | 'lost' | 'unfinished';
  /** Each board's answer, or `null` where it is not known. */
  readonly answers: readonly (string | null)[];
  readonly turns: readonly ReviewedTurn[];
  /** The bot's game for the same answers, if they are all known. It plays with the same options. */
  readonly botBoards: Boards | null;
  /** From 0 to 99, which is play as good as the best everyday words. `null` if nothing is graded. */
  readonly skill: number | null;
  /** The same for a player who remembers no past answer, if some mark came from those. */
  readonly skillWithoutHistory: number | null;
  /** From 0 to 99, where 50 is average. */
  readonly luck: number | null;
}

export interface ReviewOptions {
  /** The answers, which the colours of an unsolved board do not tell. */
  readonly answers?: readonly string[] | undefined;
  /** Told of each turn as soon as it is graded, since a game of many boards takes a while. */
  readonly onTurn?: ((turn: ReviewedTurn, index: number) => void) | undefined;
}

/** Grades a game, finished or not. Throws an `InputError` if the rules allow no such game. */
export function review(adviser: Adviser, boards: Boards, options: ReviewOptions = {}): Review {
  const { game, hard = false } = adviser.options;
  if (!adviser.canSearch) throw new InputError('These are too many words to review a game with.');
  checkClues(game, { boards }, [...adviser.options.lexicon.classic]);
  checkPlayable(game, boards, { hard, answers: options.answers });

  const turns = guessesOf(boards).map((_, index) => {
    const turn = reviewTurn(adviser, boards, index);
    options.onTurn?.(turn, index);
    return turn;
  });
  const answers =
    options.answers ?? boards.map((rows) => (isSolved(rows) ? rows.at(-1)!.guess : null));
  const isKnown = answers.every((answer) => answer !== null);
  return {
    game,
    boards,
    outcome: isWon(boards) ? 'won' : turns.length === game.turns ? 'lost' : 'unfinished',
    answers,
    turns,
    botBoards: isKnown
      ? boardsOf(new Player(adviser.options, adviser.solver).playOut(answers), answers)
      : null,
    skill: skillScore(turns.map(({ ratings }) => ratings)),
    skillWithoutHistory: turns.some((turn) => turn.withoutHistory)
      ? skillScore(
          turns.map(({ guess }, turn) =>
            ratingsOf(adviser.forgetfulJudge()!, { boards: boardsAfter(boards, turn) }, guess),
          ),
        )
      : null,
    luck: luckScore(turns),
  };
}

/** A turn scores in full if no everyday word was better, and nothing if it wasted a whole guess. */
function skillScore(turns: readonly (Ratings | null)[]): number | null {
  const gaps = turns.flatMap((ratings) => (ratings ? gapOf(ratings) : []));
  const wasted = gaps.reduce((sum, gap) => sum + Math.min(1, Math.max(0, gap)), 0);
  return gaps.length > 0 ? Math.round(TOP_SCORE * (1 - wasted / gaps.length)) : null;
}

/** The guesses that the colours saved, with a loss as one guess more, on an S-shaped scale. */
function luckScore(turns: readonly ReviewedTurn[]): number | null {
  const savings = turns.flatMap(({ ratings, outcome }) => {
    if (!ratings || !outcome) return [];
    const { turnsToPlay, winChance } = ratings.played;
    return turnsToPlay - outcome.turnsToPlay + (outcome.winChance - winChance);
  });
  const saved = savings.reduce((sum, saving) => sum + saving, 0);
  return savings.length > 0 ? Math.round(TOP_SCORE / (1 + Math.exp(-saved / LUCK_SCALE))) : null;
}
