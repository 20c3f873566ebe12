import { loadStrategy } from '../../files/load-strategy';
import { loadLexicon } from '../../files/package-files';
import type { GameSolverOptions } from '../../solver/solver';

/** The solver's options as plain data, which can be sent to a thread. */
export interface ThreadOptions extends Omit<GameSolverOptions, 'lexicon' | 'strategy'> {
  /** A strategy's name, or the path of its file. */
  readonly strategy: string;
}

export async function solverOptionsOf(threadOptions: ThreadOptions): Promise<GameSolverOptions> {
  return {
    ...threadOptions,
    lexicon: loadLexicon(),
    strategy: await loadStrategy(threadOptions.strategy),
  };
}
