import { ALPHABET, coloursOf, WORD_LENGTH } from '../game/colours';

// Five colours fit in a byte as a number in base 3, the first position lowest.
const DIGITS = 'byg';
export const CODE_COUNT = 3 ** WORD_LENGTH;
export const ALL_GREEN_CODE = CODE_COUNT - 1;

function encodeColours(colours: string): number {
  return [...colours].reduceRight((code, colour) => code * 3 + DIGITS.indexOf(colour), 0);
}

export function decodeColours(code: number): string {
  let colours = '';
  for (let rest = code; colours.length < WORD_LENGTH; rest = Math.floor(rest / 3)) {
    colours += DIGITS[rest % 3];
  }
  return colours;
}

/** The positions that a letter holds in a word are one bit each. */
const PLACINGS = 2 ** WORD_LENGTH;

/**
 * Colours one guess against a whole list of answers, in microseconds.
 *
 * A letter's colours depend only on where it stands in the guess and in the answer, so a code is
 * the sum of one part for each letter that the two share. A letter in given positions has the same
 * parts against the list whatever word it is in. A row is therefore the sum of at most five stored
 * rows, and no sum passes 242, so four bytes can be added at a time.
 */
export class ColourRows {
  /** The bytes in a row: one for each answer, rounded up to a multiple of four. */
  readonly rowLength: number;
  private readonly placings: Uint8Array[];
  private readonly parts = new Map<number, Int32Array>();
  private readonly nothing: Int32Array;

  constructor(answers: readonly string[]) {
    this.rowLength = Math.ceil(answers.length / 4) * 4;
    this.nothing = new Int32Array(this.rowLength / 4);
    this.placings = [...ALPHABET].map(() => new Uint8Array(this.rowLength));
    answers.forEach((word, index) => {
      for (let position = 0; position < WORD_LENGTH; position++) {
        this.placings[letterAt(word, position)]![index]! |= 1 << position;
      }
    });
  }

  /** Fills a row with the guess's colour code against each answer. */
  fill(row: Uint8Array, word: string): void {
    const sums = new Int32Array(row.buffer, row.byteOffset, this.rowLength / 4);
    const first = this.partAt(word, 0);
    const second = this.partAt(word, 1);
    const third = this.partAt(word, 2);
    const fourth = this.partAt(word, 3);
    const fifth = this.partAt(word, 4);
    for (let at = 0; at < sums.length; at++) {
      sums[at] = first[at]! + second[at]! + third[at]! + fourth[at]! + fifth[at]!;
    }
  }

  /** The part of the letter at a position. A repeated letter's is all given at its first. */
  private partAt(word: string, position: number): Int32Array {
    if (word.indexOf(word[position]!) < position) return this.nothing;
    const letter = letterAt(word, position);
    let placing = 0;
    for (let at = position; at < WORD_LENGTH; at++) {
      if (word[at] === word[position]) placing |= 1 << at;
    }
    const key = letter * PLACINGS + placing;
    let part = this.parts.get(key);
    if (!part) this.parts.set(key, (part = this.partOf(letter, placing)));
    return part;
  }

  private partOf(letter: number, placing: number): Int32Array {
    const codes = new Uint8Array(PLACINGS).map((_, inAnswer) => letterCode(placing, inAnswer));
    const listed = this.placings[letter]!;
    const part = new Uint8Array(this.rowLength);
    for (let index = 0; index < part.length; index++) part[index] = codes[listed[index]!]!;
    return new Int32Array(part.buffer);
  }
}

/** A letter's place in the alphabet, from 0. */
export function letterAt(word: string, position: number): number {
  return word.charCodeAt(position) - ALPHABET.charCodeAt(0);
}

const letterCodes: number[] = [];

/** The code for one letter alone, given where it stands in the guess and in the answer. */
function letterCode(inGuess: number, inAnswer: number): number {
  const spell = (placing: number, blank: string) =>
    Array.from({ length: WORD_LENGTH }, (_, at) => ((placing >> at) & 1 ? 'a' : blank)).join('');
  return (letterCodes[inGuess * PLACINGS + inAnswer] ??= encodeColours(
    coloursOf(spell(inGuess, 'b'), spell(inAnswer, 'c')),
  ));
}
