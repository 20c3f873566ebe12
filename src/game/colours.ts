/** Green, yellow or grey ("black"). */
export type Colour = 'g' | 'y' | 'b';

export const COLOUR_NAMES: Record<Colour, string> = { g: 'green', y: 'yellow', b: 'grey' };

/** A guess and the colours that it got, as in `{ guess: 'flock', colours: 'bggyb' }`. */
export interface Row {
  readonly guess: string;
  readonly colours: string;
}

/**
 * One thing known without a whole row. Positions count from 0. A grey letter that is also given as
 * green or yellow has no further copy, unless it is said to be absent altogether.
 */
export type Fact =
  | { readonly colour: 'g' | 'y'; readonly letter: string; readonly position: number }
  | { readonly colour: 'b'; readonly letter: string; readonly isAbsent?: boolean };

export function isAllGreen(colours: string): boolean {
  return /^g+$/.test(colours);
}

export function isWin(row: Row | undefined): boolean {
  return row !== undefined && isAllGreen(row.colours);
}

/** The colours of a guess: greens first, then yellows from the left while unmatched copies remain. */
export function coloursOf(guess: string, answer: string): string {
  const unmatched = [...answer].filter((letter, position) => letter !== guess[position]);
  let colours = '';
  for (let position = 0; position < guess.length; position++) {
    const letter = guess[position]!;
    if (letter === answer[position]) {
      colours += 'g';
    } else if (unmatched.includes(letter)) {
      unmatched.splice(unmatched.indexOf(letter), 1);
      colours += 'y';
    } else {
      colours += 'b';
    }
  }
  return colours;
}

/** The row that a guess makes against an answer. */
export function rowOf(guess: string, answer: string): Row {
  return { guess, colours: coloursOf(guess, answer) };
}

/** How many copies of each letter a row shows as green or yellow. */
export function foundLetters({ guess, colours }: Row): Map<string, number> {
  const found = new Map<string, number>();
  [...guess].forEach((letter, position) => {
    if (colours[position] !== 'b') found.set(letter, (found.get(letter) ?? 0) + 1);
  });
  return found;
}
