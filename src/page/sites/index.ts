import type { Game } from '../../game/games';
import { OCTORDLE_SITE } from './octordle';
import { QUORDLE_SITE } from './quordle';
import type { Site } from './site';
import { WORDLE_SITE } from './wordle';

const SITES = [WORDLE_SITE, QUORDLE_SITE, OCTORDLE_SITE];

/** Returns undefined for a game whose markup is unknown. Its boards are read by their looks. */
export function siteOf(game: Game): Site | undefined {
  return SITES.find((site) => site.game.id === game.id);
}
