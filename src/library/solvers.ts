import { isSolved } from '../game/boards';
import type { Fact, Row } from '../game/colours';
import { WORDLE, type Game } from '../game/games';
import { parseOpener } from '../game/parse';
import type { Candidate, UsedWord } from '../solver/prior';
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
  checkDate,
  checkGame,
  checkInteger,
  checkLexicon,
  checkObject,
  checksFor,
  listOf,
  optional,
  parsedBy,
  wrong,
  type WithWords,
} from './checks';
import * as solving from '../solver/solver';

export type GameSolverOptions = WithWords<solving.SolverOptions>;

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
  /** The figures for any word as the next guess. Undefined when no word of the bank fits. */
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
  const checked = checkOptions(options);
  const solver = solving.createGameSolver(checked);
  const { game } = checked;
  const { checkWord } = checksFor(game);
  return {
    // The solver keeps its lists of candidates, so a program gets copies that it may sort.
    boards: (position) =>
      solver
        .boards(checkGamePosition(position, game))
        .map((board) => ({ ...board, candidates: [...board.candidates] })),
    suggest: (position, limit) =>
      solver.suggest(checkGamePosition(position, game), checkLimit(limit)),
    choose: (position) => solver.choose(checkGamePosition(position, game)),
    rate: (position, guess) =>
      solver.rate(checkGamePosition(position, game), checkWord(guess, 'guess')),
  };
}

/** The same solver for one board, of Wordle or of a game with its own words. It tries no spellings. */
export function createSolver(options: GameSolverOptions): Solver {
  const given = checkOptions(options);
  const game = given.game.words ? given.game : WORDLE;
  const checked = { ...given, game };
  const { checkWord } = checksFor(game);
  const solver = solving.createGameSolver(checked);
  let bestSolver: solving.GameSolver | undefined;
  return {
    pattern: (position) => solver.boards(asGamePosition(position, game))[0]!.pattern,
    candidates: (position) => [...solver.boards(asGamePosition(position, game))[0]!.candidates],
    suggest: (position, limit) => solver.suggest(asGamePosition(position, game), checkLimit(limit)),
    choose: (position) => solver.choose(asGamePosition(position, game)),
    rate: (position, guess) =>
      solver.rate(asGamePosition(position, game), checkWord(guess, 'guess')),
    expectedTurns(position, guess) {
      const word = optional(checkWord, guess, 'guess');
      if (word) return solver.rate(asGamePosition(position, game), word)?.expectedTurns ?? NaN;
      bestSolver ??= solving.createGameSolver({ ...checked, strategy: 'best', opener: undefined });
      return (
        bestSolver.suggest(asGamePosition(position, game), { most: 1 })[0]?.expectedTurns ?? NaN
      );
    },
  };
}

function asGamePosition(value: unknown, game: Game): GamePosition {
  const { checkRows } = checksFor(game);
  const position = checkObject(value, 'position');
  const rows = checkRows(position.rows, 'rows');
  const earlier = optional(checkRows, position.earlierRows, 'earlierRows') ?? [];
  return {
    // After a win this solver still suggests the winning word, as the next attempt would need it.
    ...(isSolved(rows)
      ? { boards: [[]], earlierBoards: [[...earlier, ...rows]] }
      : { boards: [rows], earlierBoards: [earlier] }),
    ...checkSideClues(position, game),
    spellingsTried: Infinity,
  };
}

export function checkOptions(value: GameSolverOptions): solving.GameSolverOptions {
  const { lexicon, history, date, strategy, hard, common, opener, seed } = checkObject(
    value,
    'options',
  );
  const game = checkGame(value.game);
  const { checkWords } = checksFor(game);
  return {
    game,
    lexicon: checkLexicon(lexicon, game),
    history: optional(listOf(checkUsedWord), history, 'history'),
    date: optional(checkDate, date, 'date'),
    strategy: optional(checkStrategy, strategy, 'strategy'),
    hard: Boolean(hard),
    common: Boolean(common),
    opener: optional(
      parsedBy((text) => parseOpener(text, game)),
      (Array.isArray(opener) ? checkWords(opener, 'opener').join() : opener) || undefined,
      'opener',
    ),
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

function checkUsedWord(value: unknown, name: string): UsedWord {
  const { checkWord } = checksFor(WORDLE);
  if (typeof value === 'string') return { word: checkWord(value, name) };
  const { word, date } = checkObject(value, name);
  return {
    word: checkWord(word, `${name}.word`),
    date: optional(checkDate, date, `${name}.date`),
  };
}

function checkGamePosition(value: unknown, game: Game): GamePosition {
  const { checkBoards } = checksFor(game);
  const { boards, earlierBoards, ...rest } = checkObject(value, 'position');
  return {
    boards: checkBoards(boards, 'boards'),
    earlierBoards: optional(checkBoards, earlierBoards, 'earlierBoards'),
    ...checkSideClues(rest, game),
  };
}

function checkSideClues({ facts, rejected }: Record<string, unknown>, game: Game) {
  const { checkFacts, checkWords } = checksFor(game);
  return {
    facts: optional(checkFacts, facts, 'facts'),
    rejected: optional(checkWords, rejected, 'rejected'),
  };
}
