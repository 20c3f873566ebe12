import { KERNEL_BASE64 } from './kernel-binary';

/** What `assembly/kernel.ts` exports. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  firstFreeAddress(): number;
  shortlist(...addressesAndCounts: number[]): number;
}

/** What an answer costs a guess, from 0 to 255, by the number of earlier answers in its group. */
export type RankCosts = Uint8ClampedArray;

const LANES = 16;
const PAGE_BYTES = 65_536;
/** The kernel multiplies 16-bit weights, so each set's weights are scaled to add up to this. */
const WEIGHT_SCALE = 65_535;

/** The first sixteen ranks have a cost each. After them, each run of sixteen shares its middle's. */
export function rankCosts(costOf: (rank: number) => number): RankCosts {
  const low = Array.from({ length: LANES }, (_, rank) => costOf(rank));
  const high = low.map((_, run) => (run === 0 ? 0 : costOf((run + 0.5) * LANES)));
  return Uint8ClampedArray.from([...low, ...high]);
}

let instance: Exports | undefined;
let newestCodes: Uint8Array | undefined;

function instantiate(): Exports {
  const binary = Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0));
  return new WebAssembly.Instance(new WebAssembly.Module(binary)).exports as unknown as Exports;
}

/**
 * Room for a table of colours in WebAssembly's memory, and the hot loop that reads it. The memory
 * is reused, since fresh pages cost more than most searches: only the newest kernel can be used.
 */
export class Kernel {
  /** A row of colour codes for each answer, one after another. */
  readonly codes: Uint8Array;
  /** Steps of the hot loop so far. It measures effort the same on every machine. */
  work = 0;
  private readonly wasm = (instance ??= instantiate());
  private readonly costs: Uint8Array;
  /** Two numbers an answer: the address of its row, and its weight. */
  private readonly answers: Uint32Array;
  private readonly guesses: Int32Array;
  private readonly scratchAddress: number;
  /** Two numbers a guess: its column, and its score. */
  private readonly best: Uint32Array;

  constructor(
    rows: number,
    private readonly columns: number,
  ) {
    let end = this.wasm.firstFreeAddress();
    const reserve = (bytes: number) => (end = Math.ceil(end / LANES) * LANES + bytes) - bytes;
    const costs = reserve(2 * LANES);
    const answers = reserve(rows * 8);
    const guesses = reserve(columns * 4);
    this.scratchAddress = reserve(rows * 2 * LANES);
    const best = reserve(columns * 8);
    const codes = reserve(rows * columns);

    const { memory } = this.wasm;
    const missing = end - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
    this.costs = new Uint8Array(memory.buffer, costs, 2 * LANES);
    this.answers = new Uint32Array(memory.buffer, answers, rows * 2);
    this.guesses = new Int32Array(memory.buffer, guesses, columns);
    this.best = new Uint32Array(memory.buffer, best, columns * 2);
    this.codes = new Uint8Array(memory.buffer, codes, rows * columns);
    newestCodes = this.codes;
  }

  /** Up to `width` of the guesses: those that crowd the answers least, the best first. */
  shortlist(
    answers: readonly number[],
    weights: Float64Array,
    guesses: ArrayLike<number>,
    costs: RankCosts,
    width: number,
  ): number[] {
    if (this.codes !== newestCodes) throw new Error('A newer table has replaced this one.');
    const length = Math.min(width, guesses.length);
    if (length === 0) return [];
    const total = answers.reduce((sum, answer) => sum + weights[answer]!, 0);
    const firstRow = this.codes.byteOffset;
    answers.forEach((answer, index) => {
      this.answers[index * 2] = firstRow + answer * this.columns;
      this.answers[index * 2 + 1] = Math.ceil((weights[answer]! / total) * WEIGHT_SCALE);
    });
    this.guesses.set(guesses);
    this.guesses.fill(0, guesses.length, guesses.length + LANES);
    this.costs.set(costs);
    this.work += this.wasm.shortlist(
      this.answers.byteOffset,
      answers.length,
      this.guesses.byteOffset,
      guesses.length,
      this.costs.byteOffset,
      this.scratchAddress,
      this.best.byteOffset,
      length,
    );
    const shortlist: number[] = [];
    for (let place = 0; place < length; place++) shortlist.push(this.best[place * 2]!);
    return shortlist;
  }
}
