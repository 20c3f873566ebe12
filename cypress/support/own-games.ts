import type { Game } from '../../src/game/games';

/**
 * The games from game files that the run is to play. A spec names its tests before any task can
 * run, so they come in `expose`, the part of the configuration that Cypress 16 keeps for this.
 */
export function ownGames(): Game[] {
  return (Cypress.config() as unknown as { expose: { ownGames: Game[] } }).expose.ownGames;
}
