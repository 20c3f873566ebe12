import type { Row } from '../../game/colours';
import { knowledgeFrom } from '../../solver/pattern';

/** A guess with the colours that earlier rows already promise, which saves tapping them again. */
export function newRow(guess: string, earlier: readonly Row[]): Row {
  const letters = [...guess];
  const { fewest: unplaced } = knowledgeFrom(earlier);
  const place = (letter: string) => {
    const copies = unplaced.get(letter) ?? 0;
    unplaced.set(letter, copies - 1);
    return copies > 0;
  };
  const isGreen = letters.map(
    (letter, position) =>
      earlier.some((row) => row.guess[position] === letter && row.colours[position] === 'g') &&
      place(letter),
  );
  const colours = letters.map((letter, position) =>
    isGreen[position] ? 'g' : place(letter) ? 'y' : 'b',
  );
  return { guess, colours: colours.join('') };
}
