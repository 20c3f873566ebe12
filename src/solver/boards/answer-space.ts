import { ColourRows } from '../colour-rows';
import type { Candidate } from '../strategies/strategy';

/** The words that a board can still have, as their numbers in an `AnswerSpace`. */
export interface WordSet {
  readonly words: Int32Array;
  /** How many of `words` count. A playout narrows a set in place. */
  size: number;
  weight: number;
}

/** One way that the answers could be: the number of a word for each open board. */
export type Deal = readonly number[];

/** What is expected to follow a guess. A miss is a guess that solves no board. */
export interface Outcome {
  /** The misses on average, as far as there are turns for them. */
  readonly misses: number;
  readonly lossChance: number;
}

/** The answers that a search considers for the open boards, numbered, and their colours. */
export class AnswerSpace {
  readonly words: readonly string[];
  readonly weights: Float64Array;
  readonly sets: readonly Readonly<WordSet>[];
  /** The sizes of the sets, added up. */
  readonly size: number;
  private readonly rows: ColourRows;
  private readonly scratch: Uint8Array;
  private readonly codesOfWords: (Uint8Array | undefined)[];

  /** Boards that got the same guesses have the same words or none in common, so one weight serves. */
  constructor(boards: readonly (readonly Candidate[])[]) {
    const chances = new Map(boards.flat().map(({ word, probability }) => [word, probability]));
    this.words = [...chances.keys()];
    this.weights = Float64Array.from(chances.values());
    const numbers = new Map(this.words.map((word, number) => [word, number]));
    this.sets = boards.map((candidates) => {
      const words = Int32Array.from(candidates, ({ word }) => numbers.get(word)!);
      const weight = words.reduce((sum, word) => sum + this.weights[word]!, 0);
      return { words, size: words.length, weight };
    });
    this.size = boards.reduce((sum, candidates) => sum + candidates.length, 0);
    this.rows = new ColourRows(this.words);
    this.scratch = new Uint8Array(this.rows.rowLength);
    this.codesOfWords = this.words.map(() => undefined);
  }

  /** A guess's colour code against each word. The next call overwrites them. */
  codesOf(guess: string): Uint8Array {
    this.rows.fill(this.scratch, guess);
    return this.scratch;
  }

  /** The same for one of the space's own words. These are kept. */
  codesOfWord(word: number): Uint8Array {
    let codes = this.codesOfWords[word];
    if (!codes) {
      codes = this.codesOfWords[word] = new Uint8Array(this.rows.rowLength);
      this.rows.fill(codes, this.words[word]!);
    }
    return codes;
  }
}
