import { isSolved } from '../game/boards';
import type { Colour } from '../game/colours';
import type { Rgb, ObservedBoards, ObservedRow } from '../game/palette';

export interface Tile {
  readonly element: HTMLElement;
  /** Lower case, or empty. */
  readonly letter: string;
  readonly colour: Colour | undefined;
  /** For a tile that is read by its looks: the RGB value that its colour was taken from, if any. */
  readonly rgb?: Rgb | null;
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
 * can be believed.
 */
export interface BoardReader {
  readonly form: 'markup' | 'looks';
  /** Whether a refused word always gets a message, so that silence means a lost key. */
  readonly announcesRefusals: boolean;
  /** Returns undefined unless all of the game's boards are there. */
  read(document: Document): View | undefined;
  /** The time that shows that a restored game has finished replaying its rows. */
  settleTimeAfterLoad(grids: readonly Grid[]): SettleTime;
  /** The time that shows that these tiles, coloured like this at Enter, have their final colours. */
  settleTimeAfterEnter(tiles: readonly Tile[], colouringsAtEnter: readonly string[]): SettleTime;
}

/** How long the tiles have to stay the same, before they are believed. */
export type SettleTime = 'none' | 'short' | 'long';

export function lettersOf(tiles: readonly Pick<Tile, 'letter'>[] = []): string {
  return tiles.map((tile) => tile.letter).join('');
}

/** A text that differs whenever the tile's colouring does. */
export function colouringOf({ rgb, colour }: Tile): string {
  return String(rgb === undefined ? colour : rgb);
}

export function tileElements({ grids }: View): HTMLElement[] {
  return grids.flat(2).map((tile) => tile.element);
}

/** Whether each of a row's tiles has one letter. */
export function isFull(tiles: readonly Pick<Tile, 'letter'>[] = []): boolean {
  return tiles.length > 0 && tiles.every(({ letter }) => letter.length === 1);
}

/** Returns undefined unless each tile has a letter and a colour. */
export function rowOfTiles(tiles: readonly Tile[]): ObservedRow | undefined {
  const guess = lettersOf(tiles);
  if (!isFull(tiles) || tiles.some((tile) => !tile.colour)) return undefined;
  const colours = tiles.map((tile) => tile.colour).join('');
  const rgbs = tiles.flatMap(({ rgb }) => (rgb === undefined ? [] : [rgb]));
  return { guess, colours, ...(rgbs.length > 0 && { rgbs }) };
}

/** Each board's played rows, from the top down to its win. */
export function boardsIn({ grids }: View): ObservedBoards {
  return grids.map((grid) => {
    const rows: ObservedRow[] = [];
    for (const row of grid.map(rowOfTiles)) {
      if (!row || isSolved(rows)) break;
      rows.push(row);
    }
    return rows;
  });
}
