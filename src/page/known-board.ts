import { WORD_LENGTH } from '../game/colours';
import { WORDLE } from '../game/games';
import type { Board, Tile } from './board';
import { SELECTORS, TILE_STATES } from './selectors';

/** The board by the live page's markup, or nothing if any part of that is not as expected. */
export function readKnownBoard(document: Document): Board | undefined {
  const rows = [...document.querySelectorAll(SELECTORS.row)]
    .filter((row) => !row.closest(SELECTORS.dialog))
    .map((row) => [...row.querySelectorAll<HTMLElement>(SELECTORS.tile)]);
  const tiles = rows.flat();
  const isAsExpected =
    rows.length === WORDLE.turns &&
    rows.every((row) => row.length === WORD_LENGTH) &&
    tiles.every(({ dataset }) => (dataset.state ?? '') in TILE_STATES && dataset.animation);
  if (!isAsExpected) return undefined;
  return {
    rows: rows.map((row) => row.map(readTile)),
    isMoving: tiles.some((tile) => tile.dataset.animation?.startsWith('flip')),
    isRecognised: true,
  };
}

function readTile(element: HTMLElement): Tile {
  const colour = TILE_STATES[element.dataset.state as keyof typeof TILE_STATES];
  return { element, letter: element.textContent.trim().toLowerCase(), colour, paint: colour ?? '' };
}
