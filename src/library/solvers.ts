import * as v from 'valibot';
import { InputError } from '../common/errors';
import { checked, fields, onlyOptions, optional } from '../common/schema';
import type { Fact, Row } from '../game/colours';
import type { Game } from '../game/games';
import type { Candidate } from '../solver/prior';
import * as solving from '../solver/solver';
import { MAX_SUGGESTIONS, type Rating } from '../solver/strategies/strategy';
import { checkOptions, solverEntries } from './options';
import { gameIn, integer, schemasFor, type WithWords } from './schemas';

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
  /**
   * The best guesses, best first: ten, or `most`. Empty when the game is won. If no word of the bank
   * fits, they are words that try the likeliest letters, and likely spellings.
   */
  suggest(position: Position, options?: { readonly most?: number }): solving.GameSuggestion[];
  /** The first word of `suggest`, without the work of ranking the others. */
  choose(position: Position): string | undefined;
  /** The figures for any word as the next guess. Undefined when `suggest` is empty. */
  rate(position: Position, guess: string): Rating | undefined;
  /**
   * The guesses still to come on average, the next one included, when `guess` is played next and
   * the search plays the rest. Without a guess, it is the figure for `best`'s own choice, which a
   * guess that gives up the six-guess guarantee can beat. A lost game counts as ten guesses more
   * than were played. It is `NaN` when `suggest` is empty.
   */
  expectedTurns(position: Position, guess?: string): number;
}

const limit = onlyOptions({
  most: v.nullish(v.pipe(integer, v.minValue(1, 'at least 1')), MAX_SUGGESTIONS),
});

/** The solver for a game of any number of boards. */
export function createGameSolver(options: GameSolverOptions): solving.GameSolver {
  const game = gameIn(options);
  const solver = solving.createGameSolver(checkOptions(options, game, solverEntries(game)));
  const { word, boards } = schemasFor(game);
  const schema = fields({ boards, earlierBoards: optional(boards), ...clueEntries(game) });
  const check = (position: unknown) => checked(schema, position, 'position');
  return {
    // The solver keeps its lists of candidates, so a program gets copies that it may sort.
    boards: (position) =>
      solver.boards(check(position)).map((each) => ({ ...each, candidates: [...each.candidates] })),
    suggest: (position, options) =>
      solver.suggest(check(position), checked(limit, options ?? {}, 'options')),
    choose: (position) => solver.choose(check(position)),
    rate: (position, guess) => solver.rate(check(position), checked(word, guess, 'guess')),
  };
}

/** The same solver for a game of one board. */
export function createSolver(options: GameSolverOptions): Solver {
  const game = gameIn(options);
  if (game.boards > 1) {
    throw new InputError(
      `${game.name} has ${game.boards} boards, and createSolver plays one; use createGameSolver.`,
    );
  }
  const solver = createGameSolver(options);
  const { rows } = schemasFor(game);
  const schema = fields({ rows, earlierRows: optional(rows), ...clueEntries(game) });
  const onOneBoard = (position: unknown) => {
    const { rows, earlierRows = [], ...clues } = checked(schema, position, 'position');
    return { boards: [rows], earlierBoards: [earlierRows], ...clues };
  };
  let best: solving.GameSolver | undefined;
  return {
    pattern: (position) => solver.boards(onOneBoard(position))[0]!.pattern,
    candidates: (position) => [...solver.boards(onOneBoard(position))[0]!.candidates],
    suggest: (position, options) => solver.suggest(onOneBoard(position), options),
    choose: (position) => solver.choose(onOneBoard(position)),
    rate: (position, guess) => solver.rate(onOneBoard(position), guess),
    expectedTurns(position, guess) {
      if (guess) return solver.rate(onOneBoard(position), guess)?.expectedTurns ?? NaN;
      best ??= createGameSolver({ ...options, strategy: 'best', opener: undefined });
      return best.suggest(onOneBoard(position), { most: 1 })[0]?.expectedTurns ?? NaN;
    },
  };
}

function clueEntries(game: Game) {
  const { facts, words } = schemasFor(game);
  return { facts: optional(facts), rejected: optional(words) };
}
