import { OCTORDLE } from '../../game/games';
import type { Site, TileState } from './site';

const OPEN_ROW = '.board-row:is([aria-label*="current guess" i], :has(.current-guess))';
const LETTER = '.letter-content';

export const OCTORDLE_SITE: Site = {
  game: OCTORDLE,
  board: '.board[id^="board-"]',
  row: '.board-row',
  tile: '.letter',
  letter: LETTER,
  stateOf,

  dismissSelectors: ['[role="dialog"] button[aria-label="Close"]'],
  makesDetours: true,
};

/** Grey has no class. It is any letter that is neither green nor yellow, outside the open row. */
function stateOf(tile: HTMLElement): TileState {
  if (!tile.querySelector(LETTER)?.textContent.trim() || tile.closest(OPEN_ROW))
    return 'uncoloured';
  if (tile.matches('.exact-match')) return 'g';
  return tile.matches('.word-match') ? 'y' : 'b';
}
