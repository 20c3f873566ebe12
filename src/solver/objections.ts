import {
  COLOUR_NAMES,
  foundLetters,
  isWin,
  WORD_LENGTH,
  type Colour,
  type Row,
} from '../game/colours';
import { knowledgeFrom } from './pattern';

/** Why a tile of the row `seen` cannot be right. `others` has a gap where that row stands. */
export function reasonAgainst(
  others: readonly (Row | undefined)[],
  seen: Row,
  position: number,
): string {
  const { guess, colours } = seen;
  const letter = guess[position]!;
  const hasLaterYellow = [...guess].some(
    (other, at) => at > position && other === letter && colours[at] === 'y',
  );
  if (colours[position] === 'b' && hasLaterYellow) {
    return `a later ${letter.toUpperCase()} is yellow, and yellows go out from the left`;
  }
  const win = others.findIndex(isWin);
  if (win >= 0) return `row ${win + 1} shows that the word is ${others[win]!.guess.toUpperCase()}`;
  for (const [index, row] of others.entries()) {
    const objection = row && objectionOf(row, seen, position);
    if (objection) return `row ${index + 1} ${objection}`;
  }
  return 'the letters found would not all have a place';
}

/** What another row says against a tile, where it does so directly. */
function objectionOf(other: Row, seen: Row, position: number): string | undefined {
  const letter = seen.guess[position]!;
  const { fewest, most } = knowledgeFrom([other]);
  const found = foundLetters(seen).get(letter) ?? 0;
  const [least, limit] = [fewest.get(letter) ?? 0, most.get(letter) ?? WORD_LENGTH];
  const isGreen = seen.colours[position] === 'g';
  const [letterThere, colourThere] = [other.guess[position]!, other.colours[position] as Colour];

  if (found > limit) {
    return `shows that the word has ${limit > 0 ? 'only ' : ''}${copiesOf(letter, limit)}`;
  }
  if (letterThere === letter ? isGreen !== (colourThere === 'g') : isGreen && colourThere === 'g') {
    return `has a ${COLOUR_NAMES[colourThere]} ${letterThere.toUpperCase()} there`;
  }
  if (seen.colours[position] === 'b' && found < least) {
    return least > 1
      ? `shows that the word has at least ${copiesOf(letter, least)}`
      : `shows that the word contains ${letter.toUpperCase()}`;
  }
  return undefined;
}

/** `no E`, `one E`, `two Es`. */
export function copiesOf(letter: string, copies: number): string {
  const number = ['no', 'one', 'two', 'three', 'four', 'five'][copies];
  return `${number} ${letter.toUpperCase()}${copies > 1 ? 's' : ''}`;
}
