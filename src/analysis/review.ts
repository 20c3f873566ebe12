import { InputError } from '../common/errors';
import { boardsAfter, boardsOf, guessesOf, isSolved, isWon, type Boards } from '../game/boards';
import type { Row } from '../game/colours';
import type { Game } from '../game/games';
import { checkPlayable } from '../game/replay';
import { Player } from '../solver/player';
import type { Forecast, Rating } from '../solver/strategies/strategy';
import { FEW_SUGGESTIONS, type Adviser, type PastUse } from './adviser';
import { checkClues } from './clues';
import { gapBetween } from './grades';
import { ignoredClue, isDeadEnd, wordsLeft, type WordsLeft } from './words-left';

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
    skill: skillScore(turns),
    luck: luckScore(turns),
  };
}

/** A turn scores in full if no everyday word was better, and nothing if it wasted a whole guess. */
function skillScore(turns: readonly ReviewedTurn[]): number | null {
  const gaps = turns.flatMap(({ ratings }) =>
    ratings ? gapBetween(ratings.played, rivalOf(ratings)) : [],
  );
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

/** Words are listed when there are no more than this. */
const FEW_WORDS = 10;

/** What one guess did on one board that was still open. */
export interface ReviewedBoard {
  /** The board's place in the game, from 0. */
  readonly board: number;
  readonly colours: string;
  readonly wordsBefore: number;
  readonly wordsLeft: number;
  readonly likelyLeft: number;
  /** The words left if they are few, or else the likely ones if those are. None is offensive. */
  readonly words: readonly string[];
}

/** The figures behind a turn's marks. */
export interface Ratings {
  readonly played: Rating;
  readonly best: Rating;
  /** The best everyday word, when `best` is obscure. */
  readonly everyday: Rating | undefined;
}

/** One guess and its marks. They are `null` once no word of the bank fits the colours. */
export interface ReviewedTurn extends Row, PastUse {
  /** How many words of the bank fitted before the guess, on all open boards together. */
  readonly wordsBefore: number;
  /** How many still fitted after it. */
  readonly wordsLeft: number;
  /** What the solver would have played. */
  readonly best: string | null;
  /** The expected guesses given up by not playing `best`: 0 is perfect, and more is worse. */
  readonly skill: number | null;
  /** The expected guesses that the colours saved, against this guess's average: below 0 is bad. */
  readonly luck: number | null;
  readonly boards: readonly ReviewedBoard[];
  /** The clue that kept the guess from being an answer. */
  readonly ignoredClue: string | null;
  readonly ratings: Ratings | null;
  /** How the game stood once the colours showed. Like the ratings, it counts this guess. */
  readonly outcome: Forecast | null;
}

/** Grades a turn, counted from 0, by what could be known when it was played. */
export function reviewTurn(adviser: Adviser, game: Boards, turn: number): ReviewedTurn {
  const judge = adviser.judge();
  const guess = guessesOf(game)[turn]!;
  const [before, after] = [boardsAfter(game, turn), boardsAfter(game, turn + 1)];
  const leftBefore = wordsLeft(judge, { boards: before });
  const ratings = ratingsOf(judge, before, guess);
  const outcome = ratings && outcomeOf(judge, before, after);
  const boards = wordsLeft(judge, { boards: after }).flatMap((left, board) => {
    const row = game[board]![turn];
    if (!row) return [];
    const wordsBefore = leftBefore[board]!.candidates.length;
    const counts = { wordsBefore, wordsLeft: left.candidates.length, likelyLeft: left.likelyCount };
    return { board, colours: row.colours, ...counts, words: fewWords(judge, left) };
  });
  return {
    guess,
    colours: game.map((rows) => rows[turn]?.colours ?? '').join('/'),
    wordsBefore: boards.reduce((sum, board) => sum + board.wordsBefore, 0),
    wordsLeft: boards.reduce((sum, board) => sum + board.wordsLeft, 0),
    best: ratings?.best.word ?? null,
    // A guess can beat the solver's, which also has to keep every word winnable.
    skill: ratings && Math.max(0, gapBetween(ratings.played, ratings.best)),
    luck: outcome && gapBetween(ratings.played, outcome),
    boards,
    ignoredClue: ignoredClue(judge.options.game, { boards: before }, leftBefore, guess) ?? null,
    ...judge.pastUseOf(guess),
    ratings,
    outcome,
  };
}

/** The guess that a person's is measured against. Nobody is expected to find an obscure word. */
export function rivalOf({ best, everyday }: Ratings): Rating {
  return everyday && everyday.expectedTurns >= best.expectedTurns ? everyday : best;
}

function ratingsOf(judge: Adviser, boards: Boards, guess: string): Ratings | null {
  if (judge.solver.boards({ boards }).some(isDeadEnd)) return null;
  const rate = (word: string) => judge.solver.rate({ boards }, word)!;
  const played = rate(guess);
  const best = rate(judge.solver.suggest({ boards }, { most: FEW_SUGGESTIONS })[0]!.word);
  const everyday = judge.everydayInstead({ boards });
  return { played, best, everyday: everyday && rate(everyday.word) };
}

function outcomeOf(judge: Adviser, before: Boards, after: Boards): Forecast | null {
  if (isWon(after)) return { expectedTurns: 1, turnsToPlay: 1, winChance: 1 };
  const boards = { boards: after };
  if (judge.solver.boards(boards).some(isDeadEnd)) return null;
  const guesses = guessesOf(after);
  // A lost game costs what a last guess that is known to be wrong would.
  if (guesses.length === judge.options.game.turns) {
    const { expectedTurns } = judge.solver.rate({ boards: before }, guesses[0]!)!;
    return { expectedTurns, turnsToPlay: 1, winChance: 0 };
  }
  const next = judge.solver.rate(
    boards,
    judge.solver.suggest(boards, { most: FEW_SUGGESTIONS })[0]!.word,
  )!;
  const { expectedTurns, turnsToPlay, winChance } = next;
  return { expectedTurns: expectedTurns + 1, turnsToPlay: turnsToPlay + 1, winChance };
}

function fewWords({ options }: Adviser, { solved, shown }: WordsLeft): string[] {
  const polite = solved ? [] : shown.filter(({ word }) => !options.lexicon.offensive.has(word));
  const lists = [polite, polite.filter(({ isLikely }) => isLikely)];
  return (lists.find((list) => list.length <= FEW_WORDS) ?? []).map(({ word }) => word);
}
