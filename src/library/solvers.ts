import { isSolved } from '../game/boards';
import { isWord, type Fact, type Row } from '../game/colours';
import { WORDLE } from '../game/games';
import type { Lexicon } from '../solver/lexicon';
import type { Candidate, UsedWord } from '../solver/prior';
import * as solving from '../solver/solver';
import type { CustomStrategy } from '../solver/strategies/custom';
import {
  MOST_SUGGESTIONS,
  parseStrategyName,
  type Rating,
  type StrategyName,
  type Suggestion,
} from '../solver/strategies/strategy';
import type { GamePosition } from '../solver/turn';
import {
  checkBoards,
  checkDate,
  checkFacts,
  checkGame,
  checkInteger,
  checkObject,
  checkRows,
  checkWord,
  checkWords,
  listOf,
  optional,
  wrong,
  type GameChoice,
} from './checks';

export interface GameSolverOptions extends solving.SolverOptions {
  /** @default 'wordle' */
  readonly game?: GameChoice | undefined;
}

/** The whole state of a game of Wordle. */
export interface Position {
  /** The rows on the board. */
  readonly rows: readonly Row[];
  /** Rows from earlier attempts at the same puzzle. They use up no turn in this one. */
  readonly earlierRows?: readonly Row[] | undefined;
  readonly facts?: readonly Fact[] | undefined;
  /** Words that the page would not take. */
  readonly rejected?: readonly string[] | undefined;
}

export interface Solver {
  /** The regular expression that the answer has to match. */
  pattern(position: Position): RegExp;
  /** Every word of the bank that matches the pattern, likeliest first. */
  candidates(position: Position): Candidate[];
  /** The best guesses, best first: ten, or `most`. Empty when no word of the bank fits. */
  suggest(position: Position, options?: { readonly most?: number }): Suggestion[];
  /** The first word of `suggest`, without the work of ranking the others. */
  choose(position: Position): string | undefined;
  /** The figures for any five letters as the next guess. Undefined when no word of the bank fits. */
  rate(position: Position, guess: string): Rating | undefined;
  /**
   * The guesses still to come on average, the next one included, when `guess` is played next and
   * the search plays the rest. Without a guess, it is the figure for `best`'s own choice, which a
   * guess that gives up the six-guess guarantee can beat. A lost game counts as ten guesses more
   * than were played. It is `NaN` when no word of the bank fits.
   */
  expectedTurns(position: Position, guess?: string): number;
}

/** The solver for a game of any number of boards. */
export function createGameSolver(options: GameSolverOptions): solving.GameSolver {
  const solver = solving.createGameSolver(checkOptions(options));
  return {
    // The solver keeps its lists of candidates, so a program gets copies that it may sort.
    boards: (position) =>
      solver
        .boards(checkGamePosition(position))
        .map((board) => ({ ...board, candidates: [...board.candidates] })),
    suggest: (position, limit) => solver.suggest(checkGamePosition(position), checkLimit(limit)),
    choose: (position) => solver.choose(checkGamePosition(position)),
    rate: (position, guess) => solver.rate(checkGamePosition(position), checkWord(guess, 'guess')),
  };
}

/** The same solver for Wordle alone. It takes one board's rows, and keeps to the word bank. */
export function createSolver(options: solving.SolverOptions): Solver {
  const checked = { ...checkOptions(options), game: WORDLE };
  const solver = solving.createGameSolver(checked);
  let bestSolver: solving.GameSolver | undefined;
  return {
    pattern: (position) => solver.boards(asGamePosition(position))[0]!.pattern,
    candidates: (position) => [...solver.boards(asGamePosition(position))[0]!.candidates],
    suggest: (position, limit) => solver.suggest(asGamePosition(position), checkLimit(limit)),
    choose: (position) => solver.choose(asGamePosition(position)),
    rate: (position, guess) => solver.rate(asGamePosition(position), checkWord(guess, 'guess')),
    expectedTurns(position, guess) {
      const word = optional(checkWord, guess, 'guess');
      if (word) return solver.rate(asGamePosition(position), word)?.expectedTurns ?? NaN;
      bestSolver ??= solving.createGameSolver({ ...checked, strategy: 'best', opener: undefined });
      return bestSolver.suggest(asGamePosition(position), { most: 1 })[0]?.expectedTurns ?? NaN;
    },
  };
}

function asGamePosition(value: unknown): GamePosition {
  const position = checkObject(value, 'position');
  const rows = checkRows(position.rows, 'rows');
  const earlier = optional(checkRows, position.earlierRows, 'earlierRows') ?? [];
  return {
    // After a win this solver still suggests the winning word, as the next attempt would need it.
    ...(isSolved(rows)
      ? { boards: [[]], earlierBoards: [[...earlier, ...rows]] }
      : { boards: [rows], earlierBoards: [earlier] }),
    ...checkSideClues(position),
    spellingsTried: Infinity,
  };
}

export function checkOptions(value: GameSolverOptions): solving.GameSolverOptions {
  const { game, lexicon, history, date, strategy, hard, common, opener, seed } = checkObject(
    value,
    'options',
  );
  return {
    game: checkGame(game),
    lexicon: checkLexicon(lexicon),
    history: optional(listOf(checkUsedWord), history, 'history'),
    date: optional(checkDate, date, 'date'),
    strategy: optional(checkStrategy, strategy, 'strategy'),
    hard: Boolean(hard),
    common: Boolean(common),
    opener: optional(checkWord, opener || undefined, 'opener'),
    seed: optional(String, seed, 'seed'),
  };
}

function checkStrategy(value: unknown): StrategyName | CustomStrategy {
  if (typeof value === 'function') return value as CustomStrategy;
  return parseStrategyName(String(value), 'a function');
}

function checkLimit(options: { readonly most?: number } | undefined): { most: number } {
  const most = optional(checkInteger, options?.most, 'most') ?? MOST_SUGGESTIONS;
  if (most < 1) throw wrong('most', most, 'at least 1');
  return { most };
}

export function checkLexicon(value: unknown): Lexicon {
  const lexicon = value as Lexicon | undefined;
  if (!lexicon?.words || !lexicon.classic || !lexicon.commonness || !lexicon.offensive) {
    throw wrong('lexicon', value, 'the result of loadLexicon()');
  }
  // The solvers remember their work by the lexicon, so a sound one has to stay the same object.
  if (Array.isArray(lexicon.words) && lexicon.words.every(isWord)) return lexicon;
  return { ...lexicon, words: [...new Set(checkWords(lexicon.words, 'lexicon.words'))].sort() };
}

function checkUsedWord(value: unknown, name: string): UsedWord {
  if (typeof value === 'string') return { word: checkWord(value, name) };
  const { word, date } = checkObject(value, name);
  return {
    word: checkWord(word, `${name}.word`),
    date: optional(checkDate, date, `${name}.date`),
  };
}

function checkGamePosition(value: unknown): GamePosition {
  const { boards, earlierBoards, ...rest } = checkObject(value, 'position');
  return {
    boards: checkBoards(boards, 'boards'),
    earlierBoards: optional(checkBoards, earlierBoards, 'earlierBoards'),
    ...checkSideClues(rest),
  };
}

function checkSideClues({ facts, rejected }: Record<string, unknown>) {
  return {
    facts: optional(checkFacts, facts, 'facts'),
    rejected: optional(checkWords, rejected, 'rejected'),
  };
}
