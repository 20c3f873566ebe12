import { coloursOf, type Colour, type Row } from '../game/colours';

/** A place on a board, counting from 0. */
export interface Tile {
  readonly row: number;
  readonly position: number;
}

/** A tile that may have been entered in the wrong colour. */
export interface Slip extends Tile {
  /** The colour that it would really have had. */
  readonly colour: Colour;
  readonly corrected: readonly Row[];
  /** The words that fit the corrected rows. */
  readonly fitting: readonly string[];
}

/** Every way in which one tile could be wrong, the latest row first. */
export function slipsIn(rows: readonly Row[], words: readonly string[]): Slip[] {
  const gives = (word: string, { guess, colours }: Row) => coloursOf(guess, word) === colours;
  // Only a word that disagrees with a single row can fit once a single tile is corrected.
  const nearly = words.filter((word) => {
    const wrong = rows.findIndex((row) => !gives(word, row));
    return rows.slice(wrong + 1).every((row) => gives(word, row));
  });
  const slips = rows.flatMap(({ guess, colours }, row) =>
    [...colours].flatMap((entered, position) =>
      (['b', 'y', 'g'] as const)
        .filter((colour) => colour !== entered)
        .map((colour) => {
          const changed = colours.slice(0, position) + colour + colours.slice(position + 1);
          const corrected = rows.with(row, { guess, colours: changed });
          const fitting = nearly.filter((word) => corrected.every((each) => gives(word, each)));
          return { row, position, colour, corrected, fitting };
        }),
    ),
  );
  return slips.sort((one, other) => other.row - one.row);
}
