import { emptyBoards, guessesOf, isWon, type Boards } from '../../game/boards';
import { hardModeRule } from '../../game/hard-mode';
import { scoreOf } from '../../record/day-record';
import type { DayRecorder } from '../../record/node/day-recorder';
import type { Lexicon } from '../../solver/lexicon';
import { MOST_SPELLINGS } from '../../solver/non-bank-words';
import type { Player } from '../../solver/player';
import { failure, finalFailure, type Failure } from '../shared/failure';
import type { Guess, Opening, Photograph, Refusal, Reply } from '../shared/protocol';
import type { Narrator } from './narrator';

/** What a day is played with. */
interface DayOptions {
  readonly lexicon: Lexicon;
  /** The page may turn out to be in hard mode, so the mode is chosen at each guess. */
  readonly playerIn: (hard: boolean) => Player;
  /** The strategy's name, for the record. */
  readonly strategy: string;
  readonly hard: boolean;
  /** The words of a picture to paint, or none. */
  readonly painting: readonly string[];
}

/** What one run knows of one day's puzzle, over all its attempts. */
export class DayInPlay {
  readonly refusals: Refusals;
  /** For each guess of the day, how many words were left before it. Earlier runs' are unknown. */
  readonly wordsLeft: (number | undefined)[] = [];
  private boards: Boards;
  private hard: boolean;
  private isUnknownPage = false;

  constructor(
    readonly recorder: DayRecorder,
    private readonly options: DayOptions,
    private readonly narrator: Narrator,
  ) {
    this.refusals = new Refusals(options.lexicon);
    this.boards = emptyBoards(recorder.day.game);
    this.hard = options.hard;
  }

  recordOpening({ boards, hard }: Opening): void {
    if (this.options.hard && !hard) {
      this.narrator.warn("The page's hard mode could not be switched on. The bot obeys it anyway.");
    }
    this.hard = hard || this.options.hard;
    this.refusals.recordLoad();
    this.recorder.openAttempt(boards);
    this.boards = emptyBoards(this.recorder.day.game);
    this.recordBoards(boards);
  }

  recordGuess({ word, boards, refusal, markup }: Reply): void {
    this.isUnknownPage = markup !== 'known';
    if (refusal) {
      this.narrator.refusal(word, refusal);
      this.refusals.recordRefusal(word, refusal);
      // A page in hard mode may not say so, but it shows in which words it refuses.
      const isIllegal = this.recorder.day.game.hasHardMode && hardModeRule(boards[0]!)(word);
      this.hard ||= refusal === 'hard mode' || (refusal === 'no reason given' && !!isIllegal);
    } else {
      this.refusals.recordRow();
    }
    this.recordBoards(boards);
  }

  nextMove(): Omit<Guess, 'timeLeft'> | Photograph | Failure {
    const { game, outcome, attempts } = this.recorder.day;
    if (isWon(this.boards)) return { kind: 'photograph', isPainting: false };

    // The day is won, and only its picture is missing. The win is typed again, and not counted.
    if (outcome === 'won') {
      const otherPuzzle = finalFailure('no-puzzle', 'the words that won this day no longer win');
      return this.follow(guessesOf(attempts.find(isWon)!)) ?? otherPuzzle;
    }
    if (this.options.painting.length > 0) {
      return this.follow(this.options.painting) ?? { kind: 'photograph', isPainting: true };
    }
    if (guessesOf(this.boards).length >= game.turns) {
      return failure('lost', `${game.turns} guesses were not enough`);
    }
    return this.refusals.failure ?? this.choose() ?? this.noWordLeft();
  }

  private choose(): Omit<Guess, 'timeLeft'> | undefined {
    const { day, earlierAttempts } = this.recorder;
    const seen = {
      boards: this.boards,
      earlierAttempts,
      rejected: [...new Set([...(day.rejected ?? []), ...this.refusals.words])],
      spellingsTried: this.refusals.spellings,
      isUnknownPage: this.isUnknownPage,
    };
    const player = this.options.playerIn(this.hard);
    const word = player.choose(seen);
    if (!word) return undefined;
    const boards = player.boards(seen);
    const open = boards.filter(({ solved }) => !solved);
    this.wordsLeft[scoreOf(day)] = open.reduce((sum, { candidates }) => sum + candidates.length, 0);
    return { kind: 'guess', word, basis: this.narrator.wordsLeft(boards) };
  }

  /** The next of some words in a fixed order: a picture to paint, or a win to replay. */
  private follow(script: readonly string[]): Omit<Guess, 'timeLeft'> | Failure | undefined {
    const word = script[guessesOf(this.boards).length];
    if (!word) return undefined;
    if (!this.refusals.words.includes(word)) return { kind: 'guess', word, basis: '' };
    return finalFailure('page-changed', 'the page refused a word of the picture');
  }

  private noWordLeft(): Failure {
    if (this.refusals.isSuspect)
      return failure('page-changed', 'the page refuses every word that fits');
    const what = `the answer is not in the word bank, nor among up to ${MOST_SPELLINGS} likely spellings`;
    return finalFailure('lost', what);
  }

  private recordBoards(boards: Boards): void {
    const turnsSeen = guessesOf(this.boards).length;
    this.boards = boards;
    const { strategy } = this.options;
    this.recorder.recordBoards(boards, {
      strategy,
      hard: this.hard,
      rejected: this.refusals.unknownWords,
    });
    this.narrator.rows(boards, turnsSeen);
  }
}

/** A page with a small dictionary refuses a few words of the bank, but never this many in a row. */
const MOST_IN_A_ROW = 10;
const MOST_IN_A_RUN = 2 * MOST_IN_A_ROW;

/** The words that the page has refused in this run. */
class Refusals {
  private readonly reasons = new Map<string, Refusal>();
  private sinceLastRow: string[] = [];
  private wordsOfTheBank = 0;
  /** How many of them were spellings from outside the bank. */
  spellings = 0;

  constructor(private readonly lexicon: Lexicon) {}

  get words(): string[] {
    return [...this.reasons.keys()];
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
    return this.words.filter(
      (word) => this.reasons.get(word) === 'unknown word' && !doubted.includes(word),
    );
  }

  /** The failure that so many refusals amount to, if any. */
  get failure(): Failure | undefined {
    const what = 'the page refuses one word after another';
    if (this.wordsOfTheBank >= MOST_IN_A_RUN) return finalFailure('page-changed', what);
    const inARow = this.sinceLastRow.filter((word) => this.isInBank(word)).length;
    return inARow >= MOST_IN_A_ROW ? failure('page-changed', what) : undefined;
  }

  recordRefusal(word: string, reason: Refusal): void {
    this.reasons.set(word, reason);
    this.sinceLastRow.push(word);
    if (this.isInBank(word)) this.wordsOfTheBank++;
    else this.spellings++;
  }

  recordRow(): void {
    this.sinceLastRow = [];
  }

  /** Words that a suspect page refused get another chance on the next. */
  recordLoad(): void {
    if (this.isSuspect) for (const word of this.sinceLastRow) this.reasons.delete(word);
    this.sinceLastRow = [];
  }

  private isInBank(word: string): boolean {
    return this.lexicon.words.includes(word);
  }
}
