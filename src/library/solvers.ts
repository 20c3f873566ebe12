import { isWord } from '../game/colours';
import * as anyGame from '../solver/game-solver';
import type { Lexicon } from '../solver/lexicon';
import type { UsedWord } from '../solver/prior';
import * as oneBoard from '../solver/solver';
import {
  checkBoards,
  checkDate,
  checkFacts,
  checkGame,
  checkObject,
  checkRows,
  checkWord,
  checkWords,
  listOf,
  optional,
  wrong,
  type GameChoice,
} from './checks';

export interface GameSolverOptions extends oneBoard.SolverOptions {
  /** Wordle by default. */
  readonly game?: GameChoice | undefined;
}

/** The solver for Wordle. */
export function createSolver(options: oneBoard.SolverOptions): oneBoard.Solver {
  const solver = oneBoard.createSolver(checkOptions(options));
  return {
    pattern: (position) => solver.pattern(checkPosition(position)),
    candidates: (position) => solver.candidates(checkPosition(position)),
    suggest: (position) => solver.suggest(checkPosition(position)),
    choose: (position) => solver.choose(checkPosition(position)),
    rate: (position, guess) => solver.rate(checkPosition(position), checkWord(guess, 'guess')),
    expectedTurns: (position, guess) =>
      solver.expectedTurns(checkPosition(position), optional(checkWord, guess, 'guess')),
  };
}

/** The solver for a game of any number of boards. */
export function createGameSolver(options: GameSolverOptions): anyGame.GameSolver {
  const solver = anyGame.createGameSolver(checkOptions(options));
  return {
    boards: (position) => solver.boards(checkGamePosition(position)),
    suggest: (position) => solver.suggest(checkGamePosition(position)),
    choose: (position) => solver.choose(checkGamePosition(position)),
    rate: (position, guess) => solver.rate(checkGamePosition(position), checkWord(guess, 'guess')),
  };
}

/** The solvers check `strategy` themselves. */
export function checkOptions(value: GameSolverOptions): anyGame.GameSolverOptions {
  const { game, lexicon, history, date, strategy, hard, common, opener, seed } = checkObject(
    value,
    'options',
  );
  const name = typeof strategy === 'string' ? strategy.toLowerCase() : strategy;
  return {
    game: checkGame(game),
    lexicon: checkLexicon(lexicon),
    history: optional(listOf(checkUsedWord), history, 'history'),
    date: optional(checkDate, date, 'date'),
    strategy: (name ?? undefined) as GameSolverOptions['strategy'],
    hard: Boolean(hard),
    common: Boolean(common),
    opener: optional(checkWord, opener || undefined, 'opener'),
    seed: optional(String, seed, 'seed'),
  };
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

function checkPosition(value: unknown): oneBoard.Position {
  const { rows, earlierRows, ...rest } = checkObject(value, 'position');
  return {
    rows: checkRows(rows, 'rows'),
    earlierRows: optional(checkRows, earlierRows, 'earlierRows'),
    ...checkSideClues(rest),
  };
}

function checkGamePosition(value: unknown): anyGame.GamePosition {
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
