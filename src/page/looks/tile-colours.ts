// Which tiles are painted, and the colour that each one's RGB value usually stands for.
import type { Colour } from '../../game/colours';
import { colourIn, hueOf, isSameShade, palettesFor, type Rgb } from '../../game/palette';
import type { VisibleTile } from './visible-tile';

type TileStyle = Omit<VisibleTile, 'element'>;

export interface TileColour {
  /** Null for a tile that looks like an empty one. */
  readonly rgb: Rgb | null;
  readonly colour: Colour | undefined;
}

/** The rows are those of all boards. `blank` is the look of an empty tile. */
export function tileColours(
  rows: readonly (readonly TileStyle[])[],
  blank: TileStyle,
): TileColour[][] {
  const plain = [blank.background, sharedBackground(rows, blank)].map(String);
  const rgbs = rows.map((row) =>
    row.map((tile) => {
      // An empty tile has no colour, however its cursor blinks.
      if (tile.letter === '') return null;
      const mark = plain.includes(String(tile.background)) ? brightMark(tile, blank) : undefined;
      return (
        mark ?? (String(tile.background) === String(blank.background) ? null : tile.background)
      );
    }),
  );
  const [usual] = palettesFor(rgbs.flat());
  return rgbs.map((row) => {
    // A row that is all red may have been refused. In one with any colour, an unpainted tile is a grey.
    const isAllRed = row.every((rgb) => rgb && hueOf(rgb) === 'red');
    const isRevealed = row.some((rgb) => colourIn(usual!, rgb) !== 'b');
    return row.map((rgb) => ({
      rgb,
      colour: !isAllRed && (rgb || isRevealed) ? colourIn(usual!, rgb) : undefined,
    }));
  });
}

/** A border or a letter in a bright RGB value that an empty tile does not have. */
function brightMark({ marks, background }: TileStyle, blank: TileStyle): Rgb | undefined {
  return marks.find(
    (mark, at) =>
      hueOf(mark) !== 'grey' &&
      !isSameShade(mark, blank.marks[at]!) &&
      !isSameShade(mark, background),
  );
}

/** The background of every letter, on a page that shows its colours in the marks alone. */
function sharedBackground(
  rows: readonly (readonly TileStyle[])[],
  blank: TileStyle,
): Rgb | undefined {
  const lettered = rows.flat().filter((tile) => tile.letter !== '');
  const marks = lettered.map((tile) => String(brightMark(tile, blank)));
  const isShared = new Set(lettered.map((tile) => String(tile.background))).size === 1;
  const isFull = rows.some((row) => row.every((tile) => tile.letter !== ''));
  return isFull && isShared && new Set(marks).size > 1 ? lettered[0]!.background : undefined;
}
