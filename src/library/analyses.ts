import * as v from 'valibot';
import { createAdviser } from '../analysis/adviser';
import { findWords, parseSearchPattern, type WordQuery } from '../analysis/find';
import { InputError } from '../common/errors';
import { checked, fields, list, optional, parsedBy } from '../common/schema';
import type { Boards } from '../game/boards';
import type { Row } from '../game/colours';
import type { Game } from '../game/games';
import { parseGrid } from '../game/grid';
import { parseLetters, parseWord } from '../game/parse';
import { replay } from '../game/replay';
import type { PastAnswer } from '../solver/prior';
import { checkOptions, solverEntries } from './options';
import { date, gameIn, schemasFor, seed, type WithWords } from './schemas';
import type { GameSolverOptions } from './solvers';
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
  const game = gameIn(options);
  const schemas = schemasFor(game);
  const { guesses, rows, answer, ...settings } = checkOptions(options, game, {
    ...solverEntries(game),
    guesses: optional(schemas.words),
    rows: optional(schemas.rows),
    boards: optional(schemas.boards),
    answer: optional(schemas.word),
    answers: optional(schemas.words),
  });
  const answers = answer ? [answer] : settings.answers;
  const boards =
    settings.boards ??
    (rows && [rows]) ??
    (guesses?.length ? replay(game, guesses, answers ?? guesses.slice(-1)) : undefined);
  if (!boards)
    throw new InputError('guesses is missing; give the guesses, the rows or the boards of a game.');
  return reviewing.review(createAdviser(settings), boards, { answers });
}

/** The guesses that paint a picture, given as rows such as `bgggb` or as a pasted share text. */
export function draw(
  picture: string | readonly string[],
  options: DrawOptions,
): drawing.PaintedRow[] {
  const game = gameIn(options);
  const { word, colours } = schemasFor(game);
  const grid = Array.isArray(picture) ? list(colours) : parsedBy((text) => parseGrid(text, game));
  return drawing.draw(
    checked(grid, picture, 'picture'),
    checkOptions(options, game, { answer: word, seed: optional(seed) }),
  );
}

/** The words that fit a pattern, have some letters and lack others, in alphabetical order. */
export function find(options: WithWords<WordQuery>): string[] {
  const game = gameIn(options);
  const letters = optional(parsedBy((text) => parseLetters(text, game)));
  const pattern = optional(parsedBy((text) => parseSearchPattern(text, game)));
  const query = checkOptions(options, game, { pattern, has: letters, not: letters });
  return [...findWords(query.lexicon.words, query)];
}

/** Plays each puzzle as the bot would, and counts the guesses. */
export function bench(options: BenchOptions): benching.BenchResult {
  const game = gameIn(options);
  const { puzzles, onProgress, ...settings } = checkOptions(options, game, {
    ...solverEntries(game),
    puzzles: list(puzzleOf(game)),
    onProgress: optional(v.function('a function')),
  });
  return benching.bench(settings, puzzles, onProgress);
}

function puzzleOf(game: Game): v.GenericSchema<unknown, benching.Puzzle> {
  const { word, words } = schemasFor(game);
  const day = optional(date);
  return v.lazy((value) => {
    if (typeof value === 'string')
      return parsedBy((text) => ({ answers: [parseWord(text, game)] }));
    if (Array.isArray(value))
      return v.pipe(
        words,
        v.transform((answers) => ({ answers })),
      );
    return v.pipe(
      Object(value).answers ? fields({ date: day, answers: words }) : fields({ date: day, word }),
      v.transform((puzzle) => ({
        answers: 'word' in puzzle ? [puzzle.word] : puzzle.answers,
        ...(puzzle.date && { date: puzzle.date }),
      })),
    );
  });
}
