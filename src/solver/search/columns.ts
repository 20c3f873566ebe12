import { WORD_LENGTH } from '../../game/colours';
import { familiarFirst, type Lexicon } from '../lexicon';

/** The kernel takes this many guesses at a time. */
export const LANES = 16;

/** Words as the columns of a table of colours. The search knows a guess by its column. */
export class Columns {
  /** The bytes in a row: the number of words, rounded up to whole vectors. */
  readonly rowLength: number;
  /** Five rows: every word's first letter, then every word's second, and so on. */
  readonly letters: Uint8Array;
  private readonly numbers = new Map<string, number>();

  /** Of two equal guesses, the search prefers the one that comes first here. */
  constructor(readonly words: readonly string[]) {
    const rowLength = Math.ceil(words.length / LANES) * LANES;
    const letters = new Uint8Array(WORD_LENGTH * rowLength);
    words.forEach((word, column) => {
      this.numbers.set(word, column);
      for (let position = 0; position < WORD_LENGTH; position++) {
        letters[position * rowLength + column] = word.charCodeAt(position);
      }
    });
    this.rowLength = rowLength;
    this.letters = letters;
  }

  numberOf(word: string): number | undefined {
    return this.numbers.get(word);
  }

  /** The columns of those of the words that have one. */
  numbersOf(words: readonly string[]): Int32Array {
    const numbers = words.map((word) => this.numbers.get(word) ?? -1);
    return new Int32Array(numbers.filter((column) => column >= 0));
  }
}

const known = new WeakMap<Lexicon, Columns>();

/** A column for every word of the bank, familiar words first. */
export function columnsOf(lexicon: Lexicon): Columns {
  if (!known.has(lexicon)) known.set(lexicon, new Columns(familiarFirst(lexicon)));
  return known.get(lexicon)!;
}
