// The WebAssembly kernel, which is unrolled for words of five letters, and the views of its input.
import { WORD_LENGTH } from '../../game/colours';
import { familiarFirst, type Lexicon } from '../lexicon';
import { KERNEL_BASE64 } from './kernel-binary';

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

/** What `assembly/kernel.ts` exports. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  firstFreeAddress(): number;
  fillRow(...addressesAndLetters: number[]): void;
  shortlist(...addressesAndCounts: number[]): number;
}

/**
 * What an answer costs a guess, by the number of earlier answers in its group. The costs are from
 * 0 to 255, and never fall as that number rises.
 */
export type RankCosts = Uint8ClampedArray;

/** The working space that the kernel needs for each answer. */
const SCRATCH_BYTES = LANES + 4;
const PAGE_BYTES = 65_536;
/** The kernel multiplies 16-bit weights, so each set's weights are scaled to add up to this. */
const WEIGHT_SCALE = 65_535;

/** The first sixteen ranks have a cost each. After them, each run of sixteen shares its middle's. */
export function rankCosts(costOf: (rank: number) => number): RankCosts {
  const low = Array.from({ length: LANES }, (_, rank) => costOf(rank));
  const high = low.map((_, run) => (run === 0 ? 0 : costOf((run + 0.5) * LANES)));
  return Uint8ClampedArray.from([...low, ...high]);
}

/** Views of the parts of the memory that one kernel uses. */
interface MemoryViews {
  /** A row of colour codes for each answer, one after another. */
  readonly codes: Uint8Array;
  readonly costs: Uint8Array;
  /** Two numbers an answer: the address of its row, and its weight. */
  readonly answers: Uint32Array;
  readonly guesses: Int32Array;
  readonly scratch: Uint8Array;
  /** Two numbers a guess: its column, and its score. */
  readonly best: Uint32Array;
}

let instance: Exports | undefined;
/** The kernel whose table is in the memory now. */
let owner: { readonly kernel: Kernel; readonly views: MemoryViews } | undefined;

function instantiate(): Exports {
  const binary = Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0));
  return new WebAssembly.Instance(new WebAssembly.Module(binary)).exports as unknown as Exports;
}

/**
 * A table of colours in WebAssembly's memory, and the hot loop that reads it.
 *
 * All kernels share one memory, since fresh pages cost more than most searches. It has one owner at
 * a time. A kernel that has lost it takes it back and fills its table again before any use.
 */
export class Kernel {
  /** Steps of the hot loop so far. It measures effort the same on every machine. */
  work = 0;
  private readonly wasm = (instance ??= instantiate());

  constructor(
    private readonly columns: Columns,
    private readonly answerWords: readonly string[],
  ) {}

  /** The table, a row for each answer. It holds only until another kernel is used. */
  codes(): Uint8Array {
    return this.ownMemory().codes;
  }

  /** Up to `width` of the guesses: those that split the answers most evenly, the best first. */
  shortlist(
    answers: readonly number[],
    weights: Float64Array,
    guesses: ArrayLike<number>,
    costs: RankCosts,
    width: number,
  ): number[] {
    const length = Math.min(width, guesses.length);
    if (length === 0) return [];
    const memory = this.ownMemory();
    const total = answers.reduce((sum, answer) => sum + weights[answer]!, 0);
    const firstRow = memory.codes.byteOffset;
    answers.forEach((answer, index) => {
      memory.answers[index * 2] = firstRow + answer * this.columns.rowLength;
      memory.answers[index * 2 + 1] = Math.ceil((weights[answer]! / total) * WEIGHT_SCALE);
    });
    memory.guesses.set(guesses);
    memory.guesses.fill(0, guesses.length, guesses.length + LANES);
    memory.costs.set(costs);
    this.work += this.wasm.shortlist(
      memory.answers.byteOffset,
      answers.length,
      memory.guesses.byteOffset,
      guesses.length,
      memory.costs.byteOffset,
      memory.scratch.byteOffset,
      memory.best.byteOffset,
      length,
    );
    const shortlist: number[] = [];
    for (let place = 0; place < length; place++) shortlist.push(memory.best[place * 2]!);
    return shortlist;
  }

  private ownMemory(): MemoryViews {
    if (owner?.kernel !== this) owner = { kernel: this, views: this.load() };
    return owner.views;
  }

  private load(): MemoryViews {
    const { wasm, answerWords } = this;
    const { rowLength, letters } = this.columns;
    const rows = answerWords.length;
    let end = wasm.firstFreeAddress();
    const reserve = (bytes: number) => (end = Math.ceil(end / LANES) * LANES + bytes) - bytes;
    const costs = reserve(2 * LANES);
    const answers = reserve(rows * 8);
    const guesses = reserve(rowLength * 4);
    const scratch = reserve(rows * SCRATCH_BYTES);
    const best = reserve(rowLength * 8);
    const lettersAddress = reserve(WORD_LENGTH * rowLength);
    const codes = reserve(rows * rowLength);
    const missing = end - wasm.memory.buffer.byteLength;
    if (missing > 0) wasm.memory.grow(Math.ceil(missing / PAGE_BYTES));

    const { buffer } = wasm.memory;
    new Uint8Array(buffer).set(letters, lettersAddress);
    answerWords.forEach((word, row) => {
      const answer = Array.from(word, (letter) => letter.charCodeAt(0));
      wasm.fillRow(codes + row * rowLength, rowLength, lettersAddress, ...answer);
    });
    return {
      codes: new Uint8Array(buffer, codes, rows * rowLength),
      costs: new Uint8Array(buffer, costs, 2 * LANES),
      answers: new Uint32Array(buffer, answers, rows * 2),
      guesses: new Int32Array(buffer, guesses, rowLength),
      scratch: new Uint8Array(buffer, scratch, rows * SCRATCH_BYTES),
      best: new Uint32Array(buffer, best, rowLength * 2),
    };
  }
}
