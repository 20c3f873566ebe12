import { foundLetters, type Row } from './colours';

export const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th'] as const;

/**
 * Hard mode's rule for the guess after these rows: greens stay in place, and each letter appears at
 * least as often as it was green or yellow in the previous row. The returned function gives the
 * complaint about a guess, or nothing when the guess is legal.
 */
export function hardModeRule(rows: readonly Row[]): (guess: string) => string | undefined {
  const previous = rows.at(-1);
  if (!previous) return () => undefined;
  const greens = [...previous.guess]
    .map((letter, position) => ({ letter, position }))
    .filter(({ position }) => previous.colours[position] === 'g');
  const needed = [...foundLetters(previous)];

  return (guess) => {
    const moved = greens.find(({ letter, position }) => guess[position] !== letter);
    if (moved) return `${ORDINALS[moved.position]} letter must be ${moved.letter.toUpperCase()}`;
    const missing = needed.find(([letter, copies]) => guess.split(letter).length <= copies);
    return missing && `Guess must contain ${missing[0].toUpperCase()}`;
  };
}
