import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import {
  bench,
  summarise,
  type BenchGame,
  type BenchResult,
  type OnProgress,
  type Puzzle,
} from '../../analysis/bench';
import { InputError } from '../../common/errors';
import { lexiconOf } from '../../files/game-lexicon';
import { loadStrategy } from '../../files/load-strategy';
import { packageRoot } from '../../files/package-files';
import { emptyBoards } from '../../game/boards';
import { coloursOf } from '../../game/colours';
import { createGameSolver, type GameSolverOptions } from '../../solver/solver';

/** Starting a thread costs about as much as playing this many games. */
const MIN_GAMES_PER_THREAD = 5;

/** The result of `bench`, with the games shared among all the cores. */
export async function benchOnEveryCore(
  threadOptions: ThreadOptions,
  puzzles: readonly Puzzle[],
  onProgress: OnProgress,
): Promise<BenchResult> {
  const options = await solverOptionsOf(threadOptions);
  const count = Math.min(availableParallelism(), Math.floor(puzzles.length / MIN_GAMES_PER_THREAD));
  if (count <= 1) return bench(options, puzzles, onProgress);

  const batches = batchesOf(puzzles, options);
  const games: BenchGame[] = [];
  let done = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    const stopped = new AbortController();
    worker.once('exit', () => stopped.abort());
    const replies = on(worker, 'message', { signal: stopped.signal });
    for (let batch = batches.shift(); batch; batch = batches.shift()) {
      worker.postMessage(batch.map((index) => puzzles[index]));
      for (const index of batch) {
        [games[index]] = (await replies.next()).value as [BenchGame];
        onProgress(++done, puzzles.length);
      }
    }
  }

  const script = path.join(packageRoot, 'dist/cli/worker.js');
  const workers = Array.from(
    { length: count },
    () => new Worker(script, { workerData: threadOptions }),
  );
  try {
    await Promise.all(workers.map(keepBusy));
  } catch (error) {
    // An error keeps its name on the way out of a thread, but not its class.
    const isInputError = error instanceof Error && error.name === InputError.name;
    throw isInputError ? new InputError(error.message) : error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return summarise(threadOptions.game, games);
}

/**
 * The puzzles' indexes in batches, the largest first. Puzzles of one day whose first rows are the
 * same stay together, so that their second guess is worked out only once.
 */
function batchesOf(puzzles: readonly Puzzle[], options: GameSolverOptions): number[][] {
  const opener = createGameSolver(options).choose({ boards: emptyBoards(options.game) })!;
  const batches = new Map<string, number[]>();
  puzzles.forEach(({ answers, date }, index) => {
    const key = date ?? answers.map((answer) => coloursOf(opener, answer)).join();
    if (!batches.has(key)) batches.set(key, []);
    batches.get(key)!.push(index);
  });
  return [...batches.values()].sort((first, second) => second.length - first.length);
}

/** The solver's options as plain data, which can be sent to a thread. */
export interface ThreadOptions extends Omit<GameSolverOptions, 'lexicon' | 'strategy'> {
  /** A strategy's name, or the path of its file. */
  readonly strategy: string;
}

export async function solverOptionsOf(threadOptions: ThreadOptions): Promise<GameSolverOptions> {
  return {
    ...threadOptions,
    lexicon: lexiconOf(threadOptions.game),
    strategy: await loadStrategy(threadOptions.strategy),
  };
}
