import { ALL_GREEN_CODE, CODE_COUNT, ColourRows } from '../colour-rows';
import type { AvoidanceTier } from '../lexicon';
import { Kernel, type Columns, type RankCosts } from './kernel';

/** What looking up one answer's colours and placing it in a group cost, in steps of the kernel. */
const LOOK_UP_WORK = 15;
const SPLIT_WORK = 45;

/** Some of a table's answers, as row numbers in rising order. */
export type Answers = readonly number[];

/** A column number, or the word itself if it has no column. */
export type Guess = number | string;

/** Guesses, as column numbers. */
export type Guesses = ArrayLike<number>;

/** The answers that give a guess the same colours. */
export interface Group {
  readonly code: number;
  readonly answers: Answers;
}

/** The colours of every guess against the answers of one question, and no others. */
export class ColourTable {
  readonly all: Answers;
  private readonly kernel: Kernel;
  private readonly columnOfAnswer: number[];
  private readonly tiers: number[];
  private readonly lookedUp: Uint8Array;
  private readonly groupOfCode = new Int16Array(CODE_COUNT).fill(-1);
  private colourRows: ColourRows | undefined;

  /** An answer can be guessed only if it is one of the columns too. */
  constructor(
    readonly columns: Columns,
    readonly answerWords: readonly string[],
    tierOf: AvoidanceTier = () => 0,
  ) {
    this.all = answerWords.map((_, answer) => answer);
    this.kernel = new Kernel(columns, answerWords);
    this.columnOfAnswer = answerWords.map((word) => columns.numberOf(word)!);
    this.tiers = answerWords.map((word) => tierOf(word));
    this.lookedUp = new Uint8Array(answerWords.length);
  }

  /** The effort spent so far, in steps of about a nanosecond. */
  get work(): number {
    return this.kernel.work;
  }

  wordOf(guess: number): string {
    return this.columns.words[guess]!;
  }

  /** The answers that may be guessed in the hope of a win: those of the lowest avoidance tier. */
  possibleAnswers(answers: Answers): number[] {
    const { tiers, columnOfAnswer } = this;
    const least = answers.reduce((low, answer) => Math.min(low, tiers[answer]!), Infinity);
    return answers
      .filter((answer) => tiers[answer] === least)
      .map((answer) => columnOfAnswer[answer]!);
  }

  /** Up to `width` of the guesses: those that split the answers most evenly, the best first. */
  shortlist(
    answers: Answers,
    weights: Float64Array,
    guesses: Guesses,
    costs: RankCosts,
    width: number,
  ): number[] {
    return this.kernel.shortlist(answers, weights, guesses, costs, width);
  }

  /** The guess's colour code against each answer in turn. The next call writes over them. */
  codesOf(answers: Answers, guess: Guess): Uint8Array {
    const { lookedUp } = this;
    const { rowLength } = this.columns;
    // A word without a column has a row of its own, with a code for each answer.
    const hasColumn = typeof guess === 'number';
    const codes = hasColumn ? this.kernel.codes() : this.codesOfWord(guess);
    const stride = hasColumn ? rowLength : 1;
    const offset = hasColumn ? guess : 0;
    for (let at = 0; at < answers.length; at++)
      lookedUp[at] = codes[answers[at]! * stride + offset]!;
    this.kernel.work += answers.length * LOOK_UP_WORK;
    return lookedUp;
  }

  /** The groups that a guess leaves to be solved. */
  split(answers: Answers, guess: Guess): Group[] {
    const { groupOfCode } = this;
    const codes = this.codesOf(answers, guess);
    const groups: { code: number; answers: number[] }[] = [];
    for (let at = 0; at < answers.length; at++) {
      const code = codes[at]!;
      if (code === ALL_GREEN_CODE) continue;
      if (groupOfCode[code]! >= 0) groups[groupOfCode[code]!]!.answers.push(answers[at]!);
      else groupOfCode[code] = groups.push({ code, answers: [answers[at]!] }) - 1;
    }
    for (const { code } of groups) groupOfCode[code] = -1;
    this.kernel.work += answers.length * SPLIT_WORK;
    return groups;
  }

  private codesOfWord(word: string): Uint8Array {
    this.colourRows ??= new ColourRows(this.answerWords);
    const codes = new Uint8Array(this.colourRows.rowLength);
    this.colourRows.fill(codes, word);
    return codes;
  }
}

/** A key for a map, the same for the same answers and turns. */
export function keyOf(answers: Answers, turns: number): string {
  return String.fromCharCode(turns, ...answers);
}
