import { loadStrategy } from '../../files/load-strategy';
import { loadLexicon } from '../../files/wordlists';
import type { GameSolverOptions } from '../../solver/game-solver';

/** The solver's options as plain data, which can be sent to a thread. */
export interface Player extends Omit<GameSolverOptions, 'lexicon' | 'strategy'> {
  /** A strategy's name, or the path of its file. */
  readonly strategy: string;
}

export async function solverOptionsOf(player: Player): Promise<GameSolverOptions> {
  return { ...player, lexicon: loadLexicon(), strategy: await loadStrategy(player.strategy) };
}
