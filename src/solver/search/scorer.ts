// What the search asks of its hot loop. `Kernel` does it for five letters, and `PlainScorer` for any.
import { memoised } from '../../common/memoised';
import type { Codes } from '../colour-rows';
import { familiarFirst, type Lexicon } from '../lexicon';

/** The kernel takes this many guesses at a time. */
export const LANES = 16;
/** The kernel multiplies 16-bit weights, so each set's weights are scaled to add up to this. */
export const WEIGHT_SCALE = 65_535;

export interface Scorer {
  /** The effort spent so far, in steps of about a nanosecond. It is the same on every machine. */
  work: number;
  /** The table of colours: for each answer, a row with a code for each column. */
  codes(): Codes;
  /** Up to `width` of the guesses: those that split the answers most evenly, the best first. */
  shortlist(
    answers: readonly number[],
    weights: Float64Array,
    guesses: ArrayLike<number>,
    costs: RankCosts,
    width: number,
  ): number[];
}

/**
 * What an answer costs a guess, by the number of earlier answers in its group. The costs are from
 * 0 to 255, and never fall as that number rises.
 */
export type RankCosts = Uint8ClampedArray;

/** The first sixteen ranks have a cost each. After them, each run of sixteen shares its middle's. */
export function rankCosts(costOf: (rank: number) => number): RankCosts {
  const low = Array.from({ length: LANES }, (_, rank) => costOf(rank));
  const high = low.map((_, run) => (run === 0 ? 0 : costOf((run + 0.5) * LANES)));
  return Uint8ClampedArray.from([...low, ...high]);
}

/** Words as the columns of a table of colours. The search knows a guess by its column. */
export class Columns {
  /** The codes in a row: the number of words, rounded up to whole vectors. */
  readonly rowLength: number;
  private readonly numbers = new Map<string, number>();

  /** Of two equal guesses, the search prefers the one that comes first here. */
  constructor(readonly words: readonly string[]) {
    this.rowLength = Math.ceil(words.length / LANES) * LANES;
    words.forEach((word, column) => this.numbers.set(word, column));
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

/** A column for every word of the bank, familiar words first. */
export const columnsOf = memoised((lexicon: Lexicon) => new Columns(familiarFirst(lexicon)));
