// The WebAssembly kernel, which is unrolled for words of five letters, and the views of its input.
import { memoised } from '../../common/memoised';
import { KERNEL_BASE64 } from './kernel-binary';
import { Columns, LANES, WEIGHT_SCALE, type RankCosts, type Scorer } from './scorer';

const WORD_LENGTH = 5;

/** What `assembly/kernel.ts` exports. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  firstFreeAddress(): number;
  fillRow(...addressesAndLetters: number[]): void;
  shortlist(...addressesAndCounts: number[]): number;
}

/** The working space that the kernel needs for each answer. */
const SCRATCH_BYTES = LANES + 4;
const PAGE_BYTES = 65_536;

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

/** The kernel keeps 0 and 255 for itself. This stands for any letter that no guess has. */
const UNUSED_LETTER = 254;

interface Letters {
  /** Five rows: every word's first letter, then every word's second, and so on. */
  readonly letters: Uint8Array;
  /** Each letter's number from 1, by its character code. */
  readonly numbers: Uint8Array;
  readonly count: number;
}

const lettersOf = memoised(({ words, rowLength }: Columns): Letters => {
  const [letters, numbers] = [new Uint8Array(WORD_LENGTH * rowLength), new Uint8Array(2 ** 16)];
  let count = 0;
  words.forEach((word, column) => {
    for (let position = 0; position < WORD_LENGTH; position++) {
      letters[position * rowLength + column] = numbers[word.charCodeAt(position)] ||= ++count;
    }
  });
  return { letters, numbers, count };
});

/** Whether the kernel can take these words. It has a byte for each letter, less three. */
export function fitsKernel(columns: Columns, length: number): boolean {
  return length === WORD_LENGTH && lettersOf(columns).count < UNUSED_LETTER;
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
export class Kernel implements Scorer {
  work = 0;
  private readonly wasm = (instance ??= instantiate());

  constructor(
    private readonly columns: Columns,
    private readonly answerWords: readonly string[],
  ) {}

  /** It holds only until another kernel is used. */
  codes(): Uint8Array {
    return this.ownMemory().codes;
  }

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
    const { rowLength } = this.columns;
    const { letters, numbers } = lettersOf(this.columns);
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
      const answer = Array.from(word, (letter) => numbers[letter.charCodeAt(0)] || UNUSED_LETTER);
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
