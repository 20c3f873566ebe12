import { InputError } from '../common/errors';
import { isSolved } from '../game/boards';
import type { Game } from '../game/games';
import { best, outlookOf } from './boards/best';
import { guessesBeyondBank, MOST_SPELLINGS, type Outsider } from './boards/beyond-bank';
import { solvingChance, turnMaker, type BoardsTurn } from './boards/boards-turn';
import { entropy } from './boards/entropy';
import { positionsOf, type BoardState, type GamePosition } from './boards/position';
import { drawnCandidates } from './boards/prior';
import { prospectOf, type Prospect } from './boards/prospects';
import { createSolver, strategyFor, type SolverOptions } from './solver';
import { DEFAULT_STRATEGY } from './strategies/names';
import { MOST_SUGGESTIONS } from './strategies/strategy';
import type { Candidate, RankedGuess, Rating, Suggestion } from './strategies/strategy';
import { patternAt, type Position } from './turn';

export type { BoardState, GamePosition };

export interface GameSolverOptions extends SolverOptions {
  readonly game: Game;
}

export interface GameSuggestion extends Suggestion {
  /** Where a word that is not in the bank comes from. */
  readonly source?: Outsider['source'];
}

/** The solver for any game. With several boards, `probability` is the chance of solving one. */
export interface GameSolver {
  boards(position: GamePosition): BoardState[];
  /** The best guesses, best first. Empty when the game is won or nothing at all fits. */
  suggest(position: GamePosition, options?: { readonly most?: number }): GameSuggestion[];
  /** The first word of `suggest`, without the work of ranking the others. */
  choose(position: GamePosition): string | undefined;
  /** The figures for any five letters as the next guess. Nothing when `suggest` has nothing. */
  rate(position: GamePosition, guess: string): Rating | undefined;
}

type BoardsStrategy = (turn: BoardsTurn, wanted: number) => RankedGuess[];

/** The strategies that weigh all boards at once. The others play one board at a time. */
const ALL_BOARD_STRATEGIES = new Map<unknown, BoardsStrategy>([
  ['best', best],
  ['bold', best],
  ['entropy', entropy],
]);

export function createGameSolver(options: GameSolverOptions): GameSolver {
  const { game, lexicon, hard = false, common = false, opener } = options;
  const { strategy: choice = DEFAULT_STRATEGY, seed = String(Math.random()) } = options;
  if (hard && !game.hasHardMode) throw new InputError(`${game.name} has no hard mode.`);
  const strategy = ALL_BOARD_STRATEGIES.get(choice) ?? strategyFor(choice);
  const single = game.boards === 1 ? createSolver(options) : undefined;
  const turnOf = turnMaker({ game, lexicon, common, seed });

  // From one question to the next, most boards are often unchanged.
  const recent = new Map<string, readonly Candidate[]>();
  function candidatesAt(board: Position): readonly Candidate[] {
    if (single) return single.candidates(board);
    const key = JSON.stringify(board);
    const candidates = recent.get(key) ?? drawnCandidates(board, lexicon);
    recent.delete(key);
    recent.set(key, candidates);
    if (recent.size > 2 * game.boards) recent.delete(recent.keys().next().value!);
    return candidates;
  }

  const spellingsTriedAt = ({ rejected = [], spellingsTried }: GamePosition) =>
    spellingsTried ?? rejected.filter((word) => !lexicon.words.includes(word)).length;

  /** The position for the one-board solver, if it can be played there. */
  function singleAt(position: GamePosition): Position | undefined {
    const board = positionsOf(game, position)[0]!;
    return single && !isSolved(board.rows) && candidatesAt(board).length > 0 ? board : undefined;
  }

  // Callers ask several things about one position in a row, so its prospects are kept.
  let last: { key: string; prospects: Prospect[] } | undefined;
  function prospectsAt(position: GamePosition): Prospect[] {
    const key = JSON.stringify(position);
    if (last?.key === key) return last.prospects;
    const maySpell = spellingsTriedAt(position) < MOST_SPELLINGS;
    const prospects = positionsOf(game, position).flatMap(
      (board) => prospectOf(board, candidatesAt(board), { lexicon, maySpell }) ?? [],
    );
    last = { key, prospects };
    return prospects;
  }

  function rank(position: GamePosition, turn: BoardsTurn, wanted: number): RankedGuess[] {
    const prospects = prospectsAt(position);
    if (prospects.every(({ outsiders }) => outsiders.length > 0)) {
      // The last turns go to spellings, until half of those allowed have been refused.
      const isShort = turn.turnsLeft === prospects.length;
      const mayProbe = !isShort || spellingsTriedAt(position) >= MOST_SPELLINGS / 2;
      const board = prospects.find(({ realWords }) => realWords.length > 0) ?? prospects[0]!;
      return guessesBeyondBank(board, { guesses: turn.guesses, hard, mayProbe });
    }
    const isOpenerDue = opener && turn.rows.length === 0 && !position.rejected?.includes(opener);
    return isOpenerDue ? [{ word: opener }] : strategy(turn, wanted);
  }

  function suggestions(position: GamePosition, wanted: number): GameSuggestion[] {
    const prospects = prospectsAt(position);
    if (prospects.length === 0) return [];
    const turn = turnOf(prospects);
    const outsiders = prospects.flatMap((prospect) => prospect.outsiders);
    return rank(position, turn, wanted)
      .slice(0, wanted)
      .map((guess) => {
        const source = outsiders.find(({ word }) => word === guess.word)?.source;
        const probability = solvingChance(guess.word, turn);
        return { ...guess, probability, ...(source && { source }) };
      });
  }

  return {
    boards: (position) =>
      positionsOf(game, position).map((board) => ({
        pattern: patternAt(board),
        candidates: candidatesAt(board),
        solved: isSolved(board.rows),
      })),
    suggest(position, { most = MOST_SUGGESTIONS } = {}) {
      const board = singleAt(position);
      return board ? single!.suggest(board, { most }) : suggestions(position, most);
    },
    choose(position) {
      const board = singleAt(position);
      return board ? single!.choose(board) : suggestions(position, 1)[0]?.word;
    },
    rate(position, word) {
      const board = singleAt(position);
      if (board) return single!.rate(board, word);
      const prospects = prospectsAt(position);
      if (prospects.length === 0) return undefined;
      const turn = turnOf(prospects);
      return { ...outlookOf(turn, word), word, probability: solvingChance(word, turn) };
    },
  };
}
