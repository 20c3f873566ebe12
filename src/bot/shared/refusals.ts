import type { Lexicon } from '../../solver/lexicon';
import { failure, finalFailure, type Failure } from './failure';
import type { Refusal } from './protocol';

/** A page with a small dictionary refuses a few words of the bank, but never this many in a row. */
const MAX_REFUSALS_IN_A_ROW = 10;
const MIN_REFUSALS_TO_JUDGE = 5;
const MAX_REFUSALS_IN_A_RUN = 2 * MAX_REFUSALS_IN_A_ROW;
/** One refusal may be an accident. So many of a kind are the page's rule. */
const MIN_REFUSALS_OF_A_KIND = 2;

/** The words that the page has refused in this run. */
export class Refusals {
  private readonly reasons = new Map<string, Refusal>();
  private sinceLastRow: string[] = [];
  private missingLetters: string[] = [];
  /** What this load of the page may have had against the words that it refused. */
  private objections: { isRare: boolean; breaksHardMode: boolean }[] = [];
  private wordsOfTheBank = 0;
  private hasTakenAWord = false;
  /** How many of them were spellings from outside the bank. */
  spellings = 0;

  constructor(private readonly lexicon: Lexicon) {}

  /** A word with a letter that cannot be typed counts as refused. */
  get words(): string[] {
    const untypable = this.missingLetters.flatMap((letter) =>
      this.lexicon.words.filter((word) => word.includes(letter)),
    );
    return [...this.reasons.keys(), ...untypable];
  }

  /**
   * Whether the page has refused a word of the bank, and taken none since. Such a page may be
   * refusing everything, the answer included. Refused spellings alone are to be expected.
   */
  get isSuspect(): boolean {
    return this.sinceLastRow.some((word) => this.isInBank(word));
  }

  /** The words that the page called unknown, and can be believed about. They go on record. */
  get unknownWords(): string[] {
    const doubted = this.isSuspect ? this.sinceLastRow : [];
    return [...this.reasons.keys()].filter(
      (word) => this.reasons.get(word) === 'unknown word' && !doubted.includes(word),
    );
  }

  /** The failure that so many refusals amount to, if any. */
  get failure(): Failure | undefined {
    const what = 'the page refuses one word after another';
    if (this.wordsOfTheBank >= MAX_REFUSALS_IN_A_RUN) return finalFailure('page-changed', what);
    const inARow = this.sinceLastRow.filter((word) => this.isInBank(word)).length;
    // A new visit can cure a page that has stopped taking words, but not one that never took any.
    return inARow >= MAX_REFUSALS_IN_A_ROW && this.hasTakenAWord
      ? failure('page-changed', what)
      : undefined;
  }

  /** Whether the page has refused several words of the bank, classic ones too, and never taken one. */
  get isEveryWordRefused(): boolean {
    return !this.hasTakenAWord && this.wordsOfTheBank >= MIN_REFUSALS_TO_JUDGE;
  }

  get hasSignOfHardMode(): boolean {
    return this.objections.some(({ breaksHardMode }) => breaksHardMode);
  }

  /** Whether the page has made a rule of refusing words like this one. `isLegal` is by hard mode's rule. */
  rulesOut(word: string, isLegal: boolean): boolean {
    const isClassic = this.lexicon.classic.has(word);
    const alike = this.objections.filter(
      ({ isRare, breaksHardMode }) => !(isRare && isClassic) && !(breaksHardMode && isLegal),
    );
    return alike.length >= MIN_REFUSALS_OF_A_KIND;
  }

  recordMissingLetter(letter: string): void {
    this.missingLetters.push(letter);
  }

  recordRefusal(word: string, reason: Refusal, breaksHardMode: boolean): void {
    const isRare = reason !== 'hard mode' && !this.lexicon.classic.has(word);
    if (isRare || breaksHardMode) this.objections.push({ isRare, breaksHardMode });
    this.reasons.set(word, reason);
    this.sinceLastRow.push(word);
    if (this.isInBank(word)) this.wordsOfTheBank++;
    else this.spellings++;
  }

  recordRow(): void {
    this.hasTakenAWord = true;
    this.sinceLastRow = [];
  }

  /** Words that a suspect page refused get another chance on the next. */
  recordLoad(): void {
    if (this.isSuspect) for (const word of this.sinceLastRow) this.reasons.delete(word);
    this.sinceLastRow = [];
    this.missingLetters = [];
    this.objections = [];
  }

  private isInBank(word: string): boolean {
    return this.lexicon.words.includes(word);
  }
}
