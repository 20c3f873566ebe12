import { isSolved, type Boards } from '../game/boards';
import { isWord, type Colour, type Row } from '../game/colours';

export interface Tile {
  readonly element: HTMLElement;
  /** Lower case, or empty. */
  readonly letter: string;
  readonly colour: Colour | undefined;
  /** Differs whenever the tile's colouring does. */
  readonly paint: string;
}

/** One board's tiles, row by row. */
export type Grid = readonly (readonly Tile[])[];

/** What one look at the page shows of the game. */
export interface View {
  readonly reader: BoardReader;
  readonly document: Document;
  /** One for each board, in reading order. */
  readonly grids: readonly Grid[];
  /** Whether a tile is in the middle of an animation. */
  readonly isMoving: boolean;
}

/**
 * Reads the boards, either by a site's markup or by their looks. The two differ in how soon they
 * can be believed. They say so in pauses: spells in which the tiles do not change.
 */
export interface BoardReader {
  readonly form: 'markup' | 'looks';
  /** Whether a refused word always gets a message, so that silence means a lost key. */
  readonly announcesRefusals: boolean;
  /** Returns undefined unless all of the game's boards are there. */
  read(document: Document): View | undefined;
  /** How many pauses show that a restored game has finished replaying its rows. */
  pausesAfterLoad(grids: readonly Grid[]): number;
  /** How many pauses show that these tiles, painted like this at Enter, have their final colours. */
  pausesAfterEnter(tiles: readonly Tile[], paintsAtEnter: readonly string[]): number;
}

/** Enough for a page that reveals its tiles one by one, on timers. */
export const PAUSES_WHEN_IN_DOUBT = 3;

export function lettersOf(tiles: readonly Tile[] = []): string {
  return tiles.map((tile) => tile.letter).join('');
}

export function tileElements({ grids }: View): HTMLElement[] {
  return grids.flat(2).map((tile) => tile.element);
}

/** Returns undefined unless the tiles have five letters and five colours. */
export function rowOfTiles(tiles: readonly Tile[]): Row | undefined {
  const guess = lettersOf(tiles);
  if (!isWord(guess) || tiles.some((tile) => !tile.colour)) return undefined;
  return { guess, colours: tiles.map((tile) => tile.colour).join('') };
}

/** Each board's played rows, from the top down to its win. */
export function boardsIn({ grids }: View): Boards {
  return grids.map((grid) => {
    const rows: Row[] = [];
    for (const row of grid.map(rowOfTiles)) {
      if (!row || isSolved(rows)) break;
      rows.push(row);
    }
    return rows;
  });
}
