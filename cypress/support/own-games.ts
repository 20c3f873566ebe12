import type { Game } from '../../src/game/games';

/** The games from game files that the run is to play. A spec names its tests before any task can run. */
export function ownGames(): Game[] {
  return Cypress.env('ownGames') as Game[];
}
