import { emptyBoards, guessesOf, isWon, miscolouredRows, type Boards } from '../../game/boards';
import { continues, scoreOf, type DayRecord } from '../../record/day-record';
import type { DayRecorder } from '../../record/node/day-recorder';
import type { BoardState } from '../../solver/turn';
import { finalFailure, type Cause } from '../shared/failure';
import { GameInPlay, type GameOptions, type Step } from '../shared/game-in-play';
import type { FailedAttempt, Opening, Reply, SecondLook } from '../shared/protocol';
import { checkAddress } from './explanation';
import type { Narrator } from './narrator';

interface DayOptions extends GameOptions {
  /** The strategy's name, for the record. */
  readonly strategy: string;
  /** The words of a picture to paint, or none. */
  readonly painting: readonly string[];
}

/** One day's puzzle over all of a run's attempts, which is logged and recorded as it is played. */
export class DayInPlay extends GameInPlay<DayOptions> {
  /** For each guess of the day, how many words were left before it. Earlier runs' are unknown. */
  readonly wordsLeft: (number | undefined)[] = [];
  /** This attempt's rows as they are on record. */
  private recorded: Boards;
  /** The day before any attempt whose reading is in doubt. */
  private lastTrustedDay: DayRecord;

  constructor(
    readonly recorder: DayRecorder,
    options: DayOptions,
    private readonly narrator: Narrator,
  ) {
    super(options);
    this.recorded = emptyBoards(options.game);
    this.lastTrustedDay = recorder.day;
  }

  override record(report: Opening | Reply | SecondLook): void {
    const { narrator, recorder } = this;
    if (report.kind === 'opening' && !this.isInDoubt) this.lastTrustedDay = recorder.day;
    super.record(report);
    if (report.kind === 'opening') {
      if (this.options.hard && !report.hard)
        narrator.warn("The page's hard mode could not be switched on. The bot obeys it anyway.");
      recorder.openAttempt(this.boards);
      this.recorded = emptyBoards(this.options.game);
    }
    if (report.kind === 'reply' && report.refusal) narrator.refusal(report.word, report.refusal);
    if (this.needsSecondLook) narrator.say('  No word fits those colours. Looking again');
    else this.saveRows();
  }

  /** Spelling out an answer takes many refusals, unless the reading itself is in doubt. */
  get expectsRefusals(): boolean {
    return !this.refusals.isSuspect && !this.isInDoubt;
  }

  /** A failure as it looks from all that the day has shown. A loss may be retried even in doubt. */
  realCauseOf(failed: FailedAttempt): FailedAttempt {
    const { cause, isFinal } = failed;
    if (cause === 'page-changed' && this.refusals.isEveryWordRefused && !failed.survey?.cover) {
      const { game } = this.options;
      const what = `the page refuses every ${game.words ? 'word of the list' : 'English word'}`;
      return { ...finalFailure(cause, what), advice: checkAddress(game) };
    }
    const isAtAnEnd = cause === 'page-changed' || (cause === 'lost' && isFinal);
    if (!isAtAnEnd || !this.isInDoubt) return failed;
    const unreadable = this.unreadableColoursFailure();
    return { ...unreadable, what: `${unreadable.what}, so these rows are not recorded` };
  }

  /** Keeps the rows that were played, but none that may have been misread. */
  giveUp(cause: Cause): void {
    if (this.isInDoubt) this.recorder.revertTo(this.lastTrustedDay);
    else if (cause !== 'local-error') this.recorder.save();
  }

  protected override nextGuess(): Step {
    const { day, earlierAttempts } = this.recorder;
    const { painting } = this.options;
    // The day is won, and only its picture is missing. The win is typed again, and not counted.
    if (day.outcome === 'won') {
      const otherPuzzle = finalFailure('no-puzzle', 'the words that won this day no longer win');
      return this.follow(guessesOf(day.attempts.find(isWon)!)) ?? otherPuzzle;
    }
    if (painting.length > 0) {
      const { boards } = this.reading;
      return this.follow(painting) ?? { kind: 'photograph', isPainting: true, boards };
    }
    return super.nextGuess({ earlierAttempts, rejected: day.rejected ?? [] });
  }

  protected describe(boards: readonly BoardState[]): string {
    const counts = boards.map(({ solved, candidates }) => (solved ? 0 : candidates.length));
    this.wordsLeft[scoreOf(this.recorder.day)] = counts.reduce((sum, count) => sum + count);
    return this.narrator.wordsLeft(boards);
  }

  /** The next of some words in a fixed order: a picture to paint, or a win to replay. */
  private follow(script: readonly string[]): Step | undefined {
    const word = script[guessesOf(this.boards).length];
    if (!word) return undefined;
    if (!this.refusals.words.includes(word))
      return { kind: 'guess', word, boards: this.reading.boards, basis: '' };
    return finalFailure('page-changed', 'the page refused a word of the picture');
  }

  private saveRows(): void {
    const { boards, narrator } = this;
    const isRevised = !continues(boards, this.recorded);
    if (isRevised) narrator.say('  The colours make more sense when they are read like this:');
    narrator.rows(boards, isRevised ? 0 : guessesOf(this.recorded).length);
    if (this.reading.fits === 'nothing') return;
    this.recorded = boards;
    const [wrong] = isWon(boards) ? miscolouredRows(boards) : [];
    if (wrong)
      narrator.warn(
        `The page colours repeated letters wrongly, as in row ${wrong.turn + 1}. The record keeps its colours.`,
      );
    const { strategy } = this.options;
    const details = { strategy, hard: this.hard, rejected: this.refusals.unknownWords };
    this.recorder.recordBoards(boards, details, { isInDoubt: this.isInDoubt });
  }
}
