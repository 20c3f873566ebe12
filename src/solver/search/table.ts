import { coloursOf } from '../../game/colours';
import { ALL_GREEN_CODE, CODE_COUNT, encodeColours } from '../colour-rows';
import type { Lexicon } from '../lexicon';
import { columnsOf, type Columns } from './columns';
import { Kernel, type RankCosts } from './kernel';

/** What placing one answer in a group costs, in steps of the kernel. */
const SPLIT_WORK = 60;

/** Some of a table's answers, as row numbers in rising order. */
export type Answers = readonly number[];

/** Guesses, as column numbers. */
export type Guesses = ArrayLike<number>;

/** The answers that give a guess the same colours. */
export interface Group {
  readonly code: number;
  readonly answers: Answers;
}

/** The colours of every guess against the answers of one question, and no others. */
export class Table {
  readonly all: Answers;
  private readonly columns: Columns;
  private readonly kernel: Kernel;
  private readonly columnOfAnswer: number[];
  private readonly groupOfCode = new Int16Array(CODE_COUNT).fill(-1);

  /** `withheld` words are guessed only when nothing else can be the answer. */
  constructor(
    lexicon: Lexicon,
    readonly answerWords: readonly string[],
    private readonly withheld: ReadonlySet<string> = lexicon.offensive,
  ) {
    this.columns = columnsOf(lexicon);
    this.all = answerWords.map((_, answer) => answer);
    this.columnOfAnswer = answerWords.map((word) => this.columns.numberOf.get(word)!);
    const { rows } = this.columns;
    this.kernel = new Kernel(answerWords.length, rows.rowLength);
    answerWords.forEach((word, answer) => {
      rows.fill(this.kernel.codes.subarray(answer * rows.rowLength), word);
    });
  }

  /** The effort spent so far, in steps of about a nanosecond. */
  get work(): number {
    return this.kernel.work;
  }

  wordOf(guess: number): string {
    return this.columns.words[guess]!;
  }

  guessOf(word: string): number | undefined {
    return this.columns.numberOf.get(word);
  }

  /** The words that can be played just to learn something, familiar ones first. */
  probesAmong(words: readonly string[]): Int32Array {
    const isProbe = new Uint8Array(this.columns.words.length);
    for (const word of words) {
      const guess = this.guessOf(word);
      if (guess !== undefined && !this.withheld.has(word)) isProbe[guess] = 1;
    }
    const probes: number[] = [];
    isProbe.forEach((is, guess) => is && probes.push(guess));
    return Int32Array.from(probes);
  }

  /** The answers that may be guessed in the hope of a win. */
  hopefuls(answers: Answers): number[] {
    const polite = answers.filter((answer) => !this.withheld.has(this.answerWords[answer]!));
    return (polite.length > 0 ? polite : answers).map((answer) => this.columnOfAnswer[answer]!);
  }

  /** Up to `width` of the guesses: those that crowd the answers least, the best first. */
  shortlist(
    answers: Answers,
    weights: Float64Array,
    guesses: Guesses,
    costs: RankCosts,
    width: number,
  ): number[] {
    return this.kernel.shortlist(answers, weights, guesses, costs, width);
  }

  /** The groups that a guess leaves to be solved. A word need not be in the lexicon. */
  split(answers: Answers, guess: number | string): Group[] {
    const { groupOfCode } = this;
    const { codes } = this.kernel;
    const { rowLength } = this.columns.rows;
    const groups: { code: number; answers: number[] }[] = [];
    for (const answer of answers) {
      const code =
        typeof guess === 'number'
          ? codes[answer * rowLength + guess]!
          : encodeColours(coloursOf(guess, this.answerWords[answer]!));
      if (code === ALL_GREEN_CODE) continue;
      if (groupOfCode[code]! >= 0) groups[groupOfCode[code]!]!.answers.push(answer);
      else groupOfCode[code] = groups.push({ code, answers: [answer] }) - 1;
    }
    for (const { code } of groups) groupOfCode[code] = -1;
    this.kernel.work += answers.length * SPLIT_WORK;
    return groups;
  }
}

/** A key for a map, the same for the same answers and turns. */
export function keyOf(answers: Answers, turns: number): string {
  return String.fromCharCode(turns, ...answers);
}
