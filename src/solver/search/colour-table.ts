import { codeCount, ColourRows, type Codes } from '../colour-rows';
import type { AvoidanceTier } from '../lexicon';
import { fitsKernel, Kernel } from './kernel';
import { PlainScorer } from './plain-scorer';
import { Columns, type RankCosts, type Scorer } from './scorer';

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
  readonly allGreen: number;
  private readonly scorer: Scorer;
  private readonly columnOfAnswer: number[];
  private readonly tiers: number[];
  private readonly lookedUp: Uint16Array;
  private readonly groupOfCode: Int16Array;
  private colourRows: ColourRows | undefined;

  /** An answer can be guessed only if it is one of the columns too. */
  constructor(
    readonly columns: Columns,
    readonly answerWords: readonly string[],
    tierOf: AvoidanceTier = () => 0,
  ) {
    this.all = answerWords.map((_, answer) => answer);
    const { length } = answerWords[0]!;
    this.scorer = new (fitsKernel(columns, length) ? Kernel : PlainScorer)(columns, answerWords);
    this.allGreen = codeCount(length) - 1;
    this.groupOfCode = new Int16Array(codeCount(length)).fill(-1);
    this.columnOfAnswer = answerWords.map((word) => columns.numberOf(word)!);
    this.tiers = answerWords.map((word) => tierOf(word));
    this.lookedUp = new Uint16Array(answerWords.length);
  }

  /** The effort spent so far, in steps of about a nanosecond. */
  get work(): number {
    return this.scorer.work;
  }

  wordOf(guess: number): string {
    return this.columns.words[guess]!;
  }

  /** The answers that may be guessed in the hope of a win: those of the lowest avoidance tier. */
  possibleAnswers(answers: Answers): number[] {
    const { tiers, columnOfAnswer } = this;
    const min = answers.reduce((low, answer) => Math.min(low, tiers[answer]!), Infinity);
    return answers
      .filter((answer) => tiers[answer] === min)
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
    return this.scorer.shortlist(answers, weights, guesses, costs, width);
  }

  /** The guess's colour code against each answer in turn. The next call writes over them. */
  codesOf(answers: Answers, guess: Guess): Uint16Array {
    const { lookedUp } = this;
    const { rowLength } = this.columns;
    // A word without a column has a row of its own, with a code for each answer.
    const hasColumn = typeof guess === 'number';
    const codes = hasColumn ? this.scorer.codes() : this.codesOfWord(guess);
    const stride = hasColumn ? rowLength : 1;
    const offset = hasColumn ? guess : 0;
    for (let at = 0; at < answers.length; at++)
      lookedUp[at] = codes[answers[at]! * stride + offset]!;
    this.scorer.work += answers.length * LOOK_UP_WORK;
    return lookedUp;
  }

  /** The groups that a guess leaves to be solved. */
  split(answers: Answers, guess: Guess): Group[] {
    const { groupOfCode, allGreen } = this;
    const codes = this.codesOf(answers, guess);
    const groups: { code: number; answers: number[] }[] = [];
    for (let at = 0; at < answers.length; at++) {
      const code = codes[at]!;
      if (code === allGreen) continue;
      if (groupOfCode[code]! >= 0) groups[groupOfCode[code]!]!.answers.push(answers[at]!);
      else groupOfCode[code] = groups.push({ code, answers: [answers[at]!] }) - 1;
    }
    for (const { code } of groups) groupOfCode[code] = -1;
    this.scorer.work += answers.length * SPLIT_WORK;
    return groups;
  }

  private codesOfWord(word: string): Codes {
    this.colourRows ??= new ColourRows(this.answerWords);
    const codes = this.colourRows.newRows();
    this.colourRows.fill(codes, word);
    return codes;
  }
}

/** A key for a map, the same for the same answers and turns. */
export function keyOf(answers: Answers, turns: number): string {
  return String.fromCharCode(turns, ...answers);
}
