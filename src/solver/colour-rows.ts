// A row's colours are one number in base 3, the first position lowest. Up to five fit in a byte.
const DIGITS = 'byg';

export type Codes = Uint8Array | Uint16Array;

/** How many codes words of a length can have. The last is that of all green. */
export function codeCount(length: number): number {
  return 3 ** length;
}

export function decodeColours(code: number, length: number): string {
  let colours = '';
  for (let rest = code; colours.length < length; rest = Math.floor(rest / 3)) {
    colours += DIGITS[rest % 3];
  }
  return colours;
}

/**
 * Colours one guess against a whole list of answers in microseconds, or a list of guesses against
 * one answer.
 *
 * A letter's colours depend only on where it stands in the guess and in the answer, so a code is
 * the sum of one part for each letter that the two share. A letter in given positions has the same
 * parts against the list whatever word it is in. A row is therefore the sum of a few stored rows,
 * and no sum passes the code of all green, so four bytes can be added at a time.
 */
export class ColourRows {
  /** The codes in a row: one for each word, rounded up to a multiple of four. */
  readonly rowLength: number;
  readonly allGreen: number;
  private readonly wordLength: number;
  /** By letter: the positions that it holds in each word, which are one bit each. */
  private readonly placings = new Map<number, Uint16Array>();
  private readonly parts = new Map<number, Int32Array>();
  private readonly nothing: Int32Array;

  /** `words` must not be empty. */
  constructor(
    words: readonly string[],
    private readonly role: 'answers' | 'guesses' = 'answers',
  ) {
    this.wordLength = words[0]!.length;
    this.allGreen = codeCount(this.wordLength) - 1;
    this.rowLength = Math.ceil(words.length / 4) * 4;
    this.nothing = new Int32Array(this.newRows().buffer);
    words.forEach((word, index) => {
      for (let position = 0; position < word.length; position++) {
        const letter = word.charCodeAt(position);
        let listed = this.placings.get(letter);
        if (!listed) this.placings.set(letter, (listed = new Uint16Array(this.rowLength)));
        listed[index]! |= 1 << position;
      }
    });
  }

  /** Room for so many rows, one after another. */
  newRows(count = 1): Codes {
    return new (this.allGreen < 256 ? Uint8Array : Uint16Array)(count * this.rowLength);
  }

  /** Fills a row with the colour code of the word against each of the list's. */
  fill(row: Codes, word: string): void {
    const sums = new Int32Array(row.buffer, row.byteOffset, this.nothing.length);
    const first = this.partAt(word, 0);
    const second = this.partAt(word, 1);
    const third = this.partAt(word, 2);
    const fourth = this.partAt(word, 3);
    const fifth = this.partAt(word, 4);
    for (let at = 0; at < sums.length; at++) {
      sums[at] = first[at]! + second[at]! + third[at]! + fourth[at]! + fifth[at]!;
    }
    for (let position = 5; position < word.length; position++) {
      const part = this.partAt(word, position);
      for (let at = 0; at < sums.length; at++) sums[at]! += part[at]!;
    }
  }

  /** The part of the letter at a position. A repeated letter's is all given at its first. */
  private partAt(word: string, position: number): Int32Array {
    if (position >= word.length || word.indexOf(word[position]!) < position) return this.nothing;
    const letter = word.charCodeAt(position);
    let placing = 0;
    for (let at = position; at < word.length; at++) {
      if (word[at] === word[position]) placing |= 1 << at;
    }
    const key = (letter << word.length) + placing;
    let part = this.parts.get(key);
    if (!part) this.parts.set(key, (part = this.partOf(letter, placing)));
    return part;
  }

  private partOf(letter: number, placing: number): Int32Array {
    const listed = this.placings.get(letter);
    if (!listed) return this.nothing;
    const codes = new Uint16Array(2 ** this.wordLength).map((_, other) =>
      this.role === 'answers' ? letterCode(placing, other) : letterCode(other, placing),
    );
    const part = this.newRows();
    for (let index = 0; index < part.length; index++) part[index] = codes[listed[index]!]!;
    return new Int32Array(part.buffer);
  }
}

/** The code for one letter alone, given where it stands in the guess and in the answer. */
function letterCode(inGuess: number, inAnswer: number): number {
  let spare = inAnswer & ~inGuess;
  let code = 0;
  for (let bit = 1, place = 1; bit <= inGuess; bit *= 2, place *= 3) {
    if (inGuess & inAnswer & bit) {
      code += 2 * place;
    } else if (inGuess & bit && spare) {
      code += place;
      // Each yellow uses up one of the answer's spare copies.
      spare &= spare - 1;
    }
  }
  return code;
}
