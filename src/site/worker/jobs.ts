import history from 'virtual:past-answers';
import wordlists from 'virtual:wordlists';
import type { Row } from '../../game/colours';
import { draw } from '../../analysis/draw';
import { parseLexicon } from '../../solver/lexicon';
import { reviewGame } from '../../analysis/review';
import { createSolver, type Solver } from '../../solver/solver';
import type { StrategyName } from '../../solver/strategies/names';

const lexicon = parseLexicon(wordlists);
const solvers = new Map<string, Solver>();

interface Settings {
  /** The puzzle's date. The solver ignores the answers of that day and later ones. */
  readonly date: string;
  readonly hard?: boolean;
  readonly strategy?: StrategyName;
}

interface Game extends Settings {
  readonly rows: readonly Row[];
}

function solverFor(settings: Settings): Solver {
  const key = JSON.stringify(settings);
  if (!solvers.has(key)) solvers.set(key, createSolver({ lexicon, history, ...settings }));
  return solvers.get(key)!;
}

function candidates({ rows, date, most }: Game & { readonly most: number }) {
  const solver = solverFor({ date });
  const fitting = solver.candidates({ rows });
  return {
    pattern: solver.pattern({ rows }).source,
    count: fitting.length,
    likeliest: fitting.slice(0, most),
    outsideBank: rows.map((row) => row.guess).filter((guess) => !lexicon.words.includes(guess)),
  };
}

/** All that the pages ask of the solver. These run in a web worker: see `useJob`. */
export const jobs = {
  candidates,

  suggest: ({ rows, ...settings }: Game) => solverFor(settings).suggest({ rows }),

  review: ({ rows, ...settings }: Game) => reviewGame(solverFor(settings), rows),

  /** What was known after each row. */
  replay: ({ rows, date }: Game) =>
    rows.map((_, turn) => candidates({ rows: rows.slice(0, turn + 1), date, most: 0 })),

  draw: ({ picture, ...options }: { picture: readonly string[]; answer: string; seed: string }) =>
    draw(picture, { lexicon, ...options }),
};
