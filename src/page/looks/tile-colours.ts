// Which tiles are painted, and the colour that each one's paint usually stands for.
import type { Colour } from '../../game/colours';
import { colourIn, hueOf, isSameShade, palettesFor, type Paint } from '../../game/palette';
import type { Face } from './face';

type Look = Omit<Face, 'element'>;

export interface TileColour {
  /** Null for a tile that looks like an empty one. */
  readonly paint: Paint | null;
  readonly colour: Colour | undefined;
}

/** The rows are those of all boards. `blank` is the look of an empty tile. */
export function tileColours(rows: readonly (readonly Look[])[], blank: Look): TileColour[][] {
  const plain = [blank.background, sharedBackground(rows, blank)].map(String);
  const paints = rows.map((row) =>
    row.map((tile) => {
      // An empty tile has no colour, however its cursor blinks.
      if (tile.letter === '') return null;
      const mark = plain.includes(String(tile.background)) ? brightMark(tile, blank) : undefined;
      return (
        mark ?? (String(tile.background) === String(blank.background) ? null : tile.background)
      );
    }),
  );
  const [usual] = palettesFor(paints.flat());
  return paints.map((row) => {
    // A row that is all red may have been refused. In one with any colour, an unpainted tile is a grey.
    const isAllRed = row.every((paint) => paint && hueOf(paint) === 'red');
    const isRevealed = row.some((paint) => colourIn(usual!, paint) !== 'b');
    return row.map((paint) => ({
      paint,
      colour: !isAllRed && (paint || isRevealed) ? colourIn(usual!, paint) : undefined,
    }));
  });
}

/** A border or a letter in a bright paint that an empty tile does not have. */
function brightMark({ marks, background }: Look, blank: Look): Paint | undefined {
  return marks.find(
    (mark, at) =>
      hueOf(mark) !== 'grey' &&
      !isSameShade(mark, blank.marks[at]!) &&
      !isSameShade(mark, background),
  );
}

/** The background of every letter, on a page that shows its colours in the marks alone. */
function sharedBackground(rows: readonly (readonly Look[])[], blank: Look): Paint | undefined {
  const lettered = rows.flat().filter((tile) => tile.letter !== '');
  const marks = lettered.map((tile) => String(brightMark(tile, blank)));
  const isShared = new Set(lettered.map((tile) => String(tile.background))).size === 1;
  const isFull = rows.some((row) => row.every((tile) => tile.letter !== ''));
  return isFull && isShared && new Set(marks).size > 1 ? lettered[0]!.background : undefined;
}
