import { emptyBoards, guessesOf, isSolved, isWon, type Boards } from '../../game/boards';
import { hardModeRule } from '../../game/hard-mode';
import { withoutPaints, type PaintedBoards } from '../../game/palette';
import { continues, scoreOf, type DayRecord } from '../../record/day-record';
import type { DayRecorder } from '../../record/node/day-recorder';
import type { Lexicon } from '../../solver/lexicon';
import { MOST_SPELLINGS } from '../../solver/non-bank-words';
import type { Player } from '../../solver/player';
import { bestReading, type Reading } from '../../solver/reading';
import { failure, finalFailure, type Cause, type Failure } from '../shared/failure';
import type {
  FailedAttempt,
  Guess,
  LookAgain,
  Opening,
  Photograph,
  Reply,
  SecondLook,
} from '../shared/protocol';
import { Refusals } from '../shared/refusals';
import { checkAddress } from './explanation';
import type { Narrator } from './narrator';

/** An answer outside the bank is rarer than a misreading, on a page that takes this many non-words. */
const MOST_SPELLINGS_TAKEN = 2;

type Step = Omit<Guess, 'timeLeft'> | Omit<LookAgain, 'timeLeft'> | Photograph | Failure;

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
  /** This attempt's rows as they are on record. */
  private boards: Boards;
  /** The rows of each of this run's attempts, as the browser saw them. */
  private readonly seen: PaintedBoards[] = [];
  private reading: Reading;
  private needsSecondLook = false;
  /** The day before any attempt whose reading is in doubt. */
  private soundDay: DayRecord;
  private hard: boolean;
  private isUnknownPage = false;

  constructor(
    readonly recorder: DayRecorder,
    private readonly options: DayOptions,
    private readonly narrator: Narrator,
  ) {
    this.refusals = new Refusals(options.lexicon);
    this.boards = emptyBoards(recorder.day.game);
    this.reading = { boards: this.boards, fits: 'words' };
    this.soundDay = recorder.day;
    this.hard = options.hard;
  }

  recordOpening({ boards, hard }: Opening): void {
    if (this.options.hard && !hard) {
      this.narrator.warn("The page's hard mode could not be switched on. The bot obeys it anyway.");
    }
    this.hard = hard || this.options.hard;
    this.refusals.recordLoad();
    if (!this.isInDoubt) this.soundDay = this.recorder.day;
    this.isUnknownPage ||= boards.flat().some((row) => row.paints);
    this.seen.push(boards);
    this.read(boards, { mayLookAgain: true });
    this.recorder.openAttempt(withoutPaints(this.reading.boards));
    this.boards = emptyBoards(this.recorder.day.game);
    this.recordReading();
  }

  recordGuess({ word, boards, refusal, missingLetter, markup }: Reply): void {
    this.isUnknownPage = markup !== 'known';
    if (refusal) {
      this.narrator.refusal(word, refusal);
      this.refusals.recordRefusal(word, refusal, missingLetter);
      // A page in hard mode may not say so, but it shows in which words it refuses.
      const isIllegal = this.recorder.day.game.hasHardMode && hardModeRule(boards[0]!)(word);
      this.hard ||= refusal === 'hard mode' || (refusal === 'no reason given' && !!isIllegal);
    } else {
      this.refusals.recordRow();
    }
    if (!refusal) this.read(boards, { mayLookAgain: true });
    this.recordReading();
  }

  recordSecondLook({ boards }: SecondLook): void {
    this.read(boards, { mayLookAgain: false });
    this.recordReading();
  }

  /** Spelling out an answer takes many refusals, unless the reading itself is in doubt. */
  get expectsRefusals(): boolean {
    return !this.refusals.isSuspect && !this.isInDoubt;
  }

  /** A failure as it looks from all that the day has shown. A loss may be retried even in doubt. */
  realCauseOf(failed: FailedAttempt): FailedAttempt {
    const { cause, isFinal, lastTurning } = failed;
    if (cause === 'page-changed' && this.refusals.isEveryWordRefused && !failed.survey?.cover) {
      const { game } = this.recorder.day;
      const what = `the page refuses every ${game.words ? 'word of the list' : 'English word'}`;
      const advice = checkAddress(game);
      return { ...failure(cause, what), advice, lastTurning, isFinal: !lastTurning };
    }
    const isAtAnEnd = cause === 'page-changed' || (cause === 'lost' && isFinal);
    return isAtAnEnd && this.isInDoubt ? this.senseless() : failed;
  }

  /** Keeps a lost game, but no row that may have been misread. */
  giveUp(cause: Cause): void {
    if (this.isInDoubt) this.recorder.revertTo(this.soundDay);
    else if (cause === 'lost') this.recorder.save();
  }

  nextMove(): Step {
    const { game, outcome, attempts } = this.recorder.day;
    const { boards, fits } = this.reading;
    if (this.needsSecondLook) return { kind: 'look again', boards };
    if (fits === 'nothing' || (this.isInDoubt && this.spellingsTaken >= MOST_SPELLINGS_TAKEN)) {
      return this.senseless();
    }
    if (isWon(boards)) return { kind: 'photograph', isPainting: false, boards };

    // The day is won, and only its picture is missing. The win is typed again, and not counted.
    if (outcome === 'won') {
      const otherPuzzle = finalFailure('no-puzzle', 'the words that won this day no longer win');
      return this.follow(guessesOf(attempts.find(isWon)!)) ?? otherPuzzle;
    }
    if (this.options.painting.length > 0) {
      return this.follow(this.options.painting) ?? { kind: 'photograph', isPainting: true, boards };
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
    const basis = this.narrator.wordsLeft(boards);
    return { kind: 'guess', word, boards: this.reading.boards, basis };
  }

  /** The next of some words in a fixed order: a picture to paint, or a win to replay. */
  private follow(script: readonly string[]): Omit<Guess, 'timeLeft'> | Failure | undefined {
    const word = script[guessesOf(this.boards).length];
    if (!word) return undefined;
    if (!this.refusals.words.includes(word))
      return { kind: 'guess', word, boards: this.reading.boards, basis: '' };
    return finalFailure('page-changed', 'the page refused a word of the picture');
  }

  private noWordLeft(): Failure {
    if (this.refusals.isSuspect)
      return failure('page-changed', 'the page refuses every word that fits');
    if (this.recorder.day.game.words)
      return finalFailure('lost', 'no word of the list that can be typed fits');
    const what = `the answer is not in the word bank, nor among up to ${MOST_SPELLINGS} likely spellings`;
    return finalFailure('lost', what);
  }

  /** Whether the colours may be wrong: no letters fit them, or no word does and they were read by looks. */
  private get isInDoubt(): boolean {
    const { fits } = this.reading;
    return fits === 'nothing' || (fits === 'spellings' && this.isUnknownPage);
  }

  private get spellingsTaken(): number {
    const open = this.reading.boards.filter((rows) => !isSolved(rows));
    return guessesOf(open).filter((word) => !this.options.lexicon.words.includes(word)).length;
  }

  private senseless(): Failure {
    const why = this.reading.fits === 'nothing' ? 'contradict each other' : 'fit no word';
    const what = `the tiles' colours ${why} however they are read, so these rows are not recorded`;
    const advice = 'The answer may be missing from the list; check the "words" of the game file.';
    const isListed = this.recorder.day.game.words && this.reading.fits !== 'nothing';
    return { ...finalFailure('page-changed', what), ...(isListed && { advice }) };
  }

  private read(boards: PaintedBoards, { mayLookAgain }: { mayLookAgain: boolean }): void {
    this.seen.splice(-1, 1, boards);
    this.reading = bestReading(this.recorder.day.game, this.options.lexicon, this.seen);
    this.needsSecondLook = mayLookAgain && this.isInDoubt;
    if (this.needsSecondLook) this.narrator.say('  No word fits those colours. Looking again');
  }

  private recordReading(): void {
    if (this.needsSecondLook) return;
    const boards = withoutPaints(this.reading.boards);
    const isRevised = !continues(boards, this.boards);
    if (isRevised) this.narrator.say('  The colours make more sense when they are read like this:');
    this.narrator.rows(boards, isRevised ? 0 : guessesOf(this.boards).length);
    if (this.reading.fits === 'nothing') return;
    this.boards = boards;
    const { strategy } = this.options;
    const details = { strategy, hard: this.hard, rejected: this.refusals.unknownWords };
    this.recorder.recordBoards(boards, details, { isInDoubt: this.isInDoubt });
  }
}
