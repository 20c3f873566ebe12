import { WORD_LENGTH } from '../../game/colours';
import { ORDINALS } from '../../game/hard-mode';
import { classes } from '../parts/classes';
import { usePalette } from '../parts/palette';
import { coloursIn, tileLabel } from '../parts/tiles';
import type { useArrowKeys } from '../parts/use-arrow-keys';
import type { Place } from './sheet';
import type { Entry } from './use-entry';

/** The tile that contradicts the others. The element `#contradiction` says how. */
export interface Culprit {
  readonly board: number;
  readonly row?: number | undefined;
  readonly position?: number | undefined;
}

/** What all the rows of tiles share. */
export interface Colouring {
  entry: Entry;
  culprit: Culprit | undefined;
  /** The rows that show, in the order in which the arrow keys pass through them. */
  places: readonly Place[];
  cell: ReturnType<typeof useArrowKeys>['cell'];
}

/** One board's tiles for one guess. A tap gives a tile its next colour. */
export function ColourRow({ entry, culprit, places, cell, place }: Colouring & { place: Place }) {
  const inPalette = usePalette();
  const isHere = (other: Partial<Culprit> | undefined) =>
    other?.board === place.board && other.row === place.row;
  const line = places.findIndex(isHere);
  const { guess, colours } = entry.boards[place.board]![place.row]!;

  return (
    <span
      class="tiles"
      role="group"
      aria-label={`Colours of ${guess}`}
      tabIndex={-1}
      data-board={place.board}
      data-row={place.row}
      data-line={line}
    >
      {coloursIn(colours).map((colour, position) => {
        const isCulprit = isHere(culprit) && culprit?.position === position;
        const label = inPalette(tileLabel(colour, guess[position]));
        return (
          <button
            type="button"
            class={classes('tile', isCulprit && 'culprit')}
            data-colour={colour}
            aria-label={`${ORDINALS[position]} letter, ${label}`}
            aria-describedby={isCulprit ? 'contradiction' : undefined}
            onClick={() => entry.cycle(place, position)}
            {...cell(line * WORD_LENGTH + position)}
          >
            {guess[position]}
          </button>
        );
      })}
    </span>
  );
}
