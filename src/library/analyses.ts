import { createAdviser } from '../analysis/adviser';
import { findWords, parseSearchPattern, type WordQuery } from '../analysis/find';
import type { Boards } from '../game/boards';
import type { Row } from '../game/colours';
import type { Game } from '../game/games';
import { parseGrid } from '../game/grid';
import { parseLetters } from '../game/parse';
import { replay } from '../game/replay';
import type { PastAnswer } from '../solver/prior';
import {
  checkDate,
  checkGame,
  checkLexicon,
  checkObject,
  checksFor,
  listOf,
  optional,
  parsedBy,
  wrong,
  type WithWords,
} from './checks';
import { checkOptions, type GameSolverOptions } from './solvers';
import * as benching from '../analysis/bench';
import * as drawing from '../analysis/draw';
import * as reviewing from '../analysis/review';

/** A game is given by one of `guesses`, `rows` and `boards`. */
export interface ReviewOptions extends GameSolverOptions {
  readonly guesses?: readonly string[] | undefined;
  readonly rows?: readonly Row[] | undefined;
  readonly boards?: Boards | undefined;
  /** The answer of a game with one board. With `guesses`, it is the last one by default. */
  readonly answer?: string | undefined;
  /** One answer for each board. */
  readonly answers?: readonly string[] | undefined;
}

export interface BenchOptions extends GameSolverOptions {
  /** Each is an answer, a past answer with its date, or the answers of all of a game's boards. */
  readonly puzzles: readonly (string | PastAnswer | readonly string[] | benching.Puzzle)[];
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

export type DrawOptions = WithWords<drawing.DrawOptions>;

/** Grades a game, finished or not. */
export function review(options: ReviewOptions): reviewing.Review {
  const settings = checkOptions(options);
  const { checkWord, checkWords, checkRows, checkBoards } = checksFor(settings.game);
  const guesses = optional(checkWords, options.guesses, 'guesses');
  const rows = optional(checkRows, options.rows, 'rows');
  const answer = optional(checkWord, options.answer, 'answer');
  const answers = answer ? [answer] : optional(checkWords, options.answers, 'answers');
  const boards =
    optional(checkBoards, options.boards, 'boards') ??
    (rows && [rows]) ??
    (guesses?.length ? replay(settings.game, guesses, answers ?? guesses.slice(-1)) : undefined);
  if (!boards) throw wrong('guesses', undefined, 'the guesses, the rows or the boards of a game');
  return reviewing.review(createAdviser(settings), boards, { answers });
}

/** The guesses that paint a picture, given as rows such as `bgggb` or as a pasted share text. */
export function draw(
  picture: string | readonly string[],
  options: DrawOptions,
): drawing.PaintedRow[] {
  const game = checkGame(options?.game);
  const { checkWord, checkColours } = checksFor(game);
  const checkPicture = Array.isArray(picture)
    ? listOf(checkColours)
    : parsedBy((text) => parseGrid(text, game));
  const rows = checkPicture(picture, 'picture');
  const { lexicon, answer, seed } = checkObject(options, 'options');
  return drawing.draw(rows, {
    game,
    lexicon: checkLexicon(lexicon, game),
    answer: checkWord(answer, 'answer'),
    seed: optional(String, seed, 'seed'),
  });
}

/** The words that fit a pattern, have some letters and lack others, in alphabetical order. */
export function find(options: WithWords<WordQuery>): string[] {
  const { lexicon, pattern, has, not } = checkObject(options, 'options');
  const game = checkGame(options.game);
  const checkLetters = parsedBy((text) => parseLetters(text, game));
  const query = {
    pattern: optional(
      parsedBy((text) => parseSearchPattern(text, game)),
      pattern,
      'pattern',
    ),
    has: optional(checkLetters, has, 'has'),
    not: optional(checkLetters, not, 'not'),
  };
  return [...findWords(checkLexicon(lexicon, game).words, query)];
}

/** Plays each puzzle as the bot would, and counts the guesses. */
export function bench(options: BenchOptions): benching.BenchResult {
  const settings = checkOptions(options);
  const { puzzles, onProgress } = options;
  if (onProgress && typeof onProgress !== 'function') {
    throw wrong('onProgress', onProgress, 'a function');
  }
  const checkPuzzles = listOf((value, name) => checkPuzzle(value, name, settings.game));
  return benching.bench(settings, checkPuzzles(puzzles, 'puzzles'), onProgress);
}

function checkPuzzle(value: unknown, name: string, game: Game): benching.Puzzle {
  const { checkWord, checkWords } = checksFor(game);
  if (typeof value === 'string') return { answers: [checkWord(value, name)] };
  if (Array.isArray(value)) return { answers: checkWords(value, name) };
  const puzzle = checkObject(value, name);
  const date = optional(checkDate, puzzle.date, `${name}.date`);
  const answers = optional(checkWords, puzzle.answers, `${name}.answers`) ?? [
    checkWord(puzzle.word, `${name}.word`),
  ];
  return { answers, ...(date && { date }) };
}
