import { WORD_LENGTH, type Colour } from '../../game/colours';
import { ORDINALS } from '../../game/hard-mode';
import type { PaintedRow } from '../../analysis/draw';
import { classes } from '../parts/classes';
import { usePalette } from '../parts/palette';
import { coloursIn, recoloured, tileLabel } from '../parts/tiles';
import { useArrowKeys } from '../parts/use-arrow-keys';

interface CanvasProps {
  picture: readonly string[];
  /** The green row that ends the game early. */
  win: number | undefined;
  /** Shorter than the picture when a green row ends the game early. */
  painted: readonly PaintedRow[];
  brush: Colour;
  onChange: (picture: readonly string[]) => void;
}

/** The picture, with the words that paint it written in its tiles. */
export function Canvas({ picture, win, painted, brush, onChange }: CanvasProps) {
  const inPalette = usePalette();
  const arrows = useArrowKeys(WORD_LENGTH, picture.length * WORD_LENGTH);

  function tileAt(index: number, position: number, colour: Colour) {
    const paint = (next: Colour) =>
      onChange(picture.with(index, recoloured(picture[index]!, position, next)));
    // A click that began on another tile never arrives, so a drag paints the tiles it crosses.
    const drag = (event: PointerEvent) => {
      if (event.pointerType === 'mouse' && event.buttons === 1) paint(brush);
    };
    const letter = painted[index]?.word?.[position];
    return (
      <button
        type="button"
        class="tile"
        data-colour={colour}
        aria-label={`${ORDINALS[position]} tile, ${inPalette(tileLabel(colour, letter))}`}
        onClick={() => paint(colour === brush ? 'b' : brush)}
        onPointerEnter={drag}
        onPointerLeave={drag}
        {...arrows.cell(index * WORD_LENGTH + position)}
      >
        {painted[index]?.word === null ? '?' : letter}
      </button>
    );
  }

  return (
    <div class="board canvas" onKeyDown={arrows.onKeyDown}>
      {picture.map((colours, index) => {
        const isImpossible = painted[index]?.word === null;
        return (
          <div
            class={classes(
              'row',
              isImpossible && 'impossible',
              index > (win ?? index) && 'unplayed',
            )}
            role="group"
            aria-label={`Row ${index + 1}${isImpossible ? ', which no word paints' : ''}`}
          >
            <span class="tiles">
              {coloursIn(colours).map((colour, position) => tileAt(index, position, colour))}
            </span>
          </div>
        );
      })}
    </div>
  );
}
