import { isWord, type Colour, type Row } from '../game/colours';

export interface Tile {
  readonly element: HTMLElement;
  /** Lower case, or empty. */
  readonly letter: string;
  readonly colour: Colour | undefined;
  /** Differs whenever the tile's colouring does. */
  readonly paint: string;
}

export interface Board {
  readonly rows: readonly (readonly Tile[])[];
  /** Whether a tile is in the middle of an animation. */
  readonly isMoving: boolean;
  /** Whether the known markup was there. If not, the board was found by its looks. */
  readonly isRecognised: boolean;
}

export function lettersOf(tiles: readonly Tile[] = []): string {
  return tiles.map((tile) => tile.letter).join('');
}

export function tileElements(board: Board): HTMLElement[] {
  return board.rows.flat().map((tile) => tile.element);
}

/** The rows from the top that have five letters and five colours. */
export function colouredRows(board: Board | undefined): Row[] {
  const rows: Row[] = [];
  for (const tiles of board?.rows ?? []) {
    const guess = lettersOf(tiles);
    if (!isWord(guess) || tiles.some((tile) => !tile.colour)) break;
    rows.push({ guess, colours: tiles.map((tile) => tile.colour).join('') });
  }
  return rows;
}
