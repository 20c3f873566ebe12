import type { Fact, Row } from '../../game/colours';
import { knowledgeFrom } from '../../solver/pattern';

/** A guess with the colours that are known already, which saves tapping them again. */
export function newRow(guess: string, earlier: readonly Row[], facts: readonly Fact[] = []): Row {
  const letters = [...guess];
  const { allowed, fewest: unplaced } = knowledgeFrom(guess.length, earlier, facts);
  const place = (letter: string) => {
    const copies = unplaced.get(letter) ?? 0;
    unplaced.set(letter, copies - 1);
    return copies > 0;
  };
  const isGreen = letters.map(
    (letter, position) =>
      allowed[position]!.size === 1 && allowed[position]!.has(letter) && place(letter),
  );
  const colours = letters.map((letter, position) =>
    isGreen[position] ? 'g' : place(letter) ? 'y' : 'b',
  );
  return { guess, colours: colours.join('') };
}
