// Many pages colour the copies of a repeated letter wrongly, most often with every misplaced copy
// yellow. They all get three things right: the greens, that no other tile is in its place, and
// whether the word has a letter at all. Rows that are read loosely are trusted for those alone.
import type { Fact, Row } from '../game/colours';

/** All that rows show, whatever the page's rule for repeated letters. */
export function looseFacts(rows: readonly Row[]): Fact[] {
  return rows.flatMap((row) =>
    [...row.guess].map((letter, position): Fact => {
      if (row.colours[position] === 'g') return { colour: 'g', letter, position };
      const isAbsent = /^b+$/.test(coloursOfCopies(row, letter));
      return isAbsent ? { colour: 'b', letter, isAbsent } : { colour: 'y', letter, position };
    }),
  );
}

/**
 * Whether rows look like those of a page that makes every misplaced copy yellow: some copy is
 * yellow, and none is grey beside a coloured one. A word with that letter twice is less likely.
 */
export function showsEveryCopyYellow(rows: readonly Row[]): boolean {
  const repeats = rows
    .flatMap((row) => [...row.guess].map((letter) => coloursOfCopies(row, letter)))
    .filter((colours) => colours.length > 1 && /[gy]/.test(colours));
  return repeats.join().includes('y') && !repeats.join().includes('b');
}

/** Every page gives such a word the right colours. */
export function hasNoRepeats(word: string): boolean {
  return new Set(word).size === word.length;
}

export function coloursOfCopies({ guess, colours }: Row, letter: string): string {
  return [...colours].filter((_, position) => guess[position] === letter).join('');
}
