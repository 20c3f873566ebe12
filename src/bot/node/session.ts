import { rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../common/errors';
import { formatNumber } from '../../common/wording';
import { writeAtomically } from '../../files/write-file';
import { puzzleNumber } from '../../game/calendar';
import { readResults } from '../../record/node/results';
import { scoreText } from '../../record/score-text';
import { toStored } from '../../record/stored-day';
import { StrategyError } from '../../solver/strategies/custom';
import { finalFailure, type Cause } from '../shared/failure';
import type { FailedAttempt, GiveUp, Move, Opening, Reply, Report } from '../shared/protocol';
import { MOST_ATTEMPTS, type Timing } from '../shared/timing';
import type { DayInPlay } from './day-in-play';
import { failureMessage } from './failure-message';
import { Narrator, type Log } from './narrator';
import { openDay, type SessionSettings } from './open-day';
import { RetryPolicy } from './retry-policy';

/** A page that reloads by itself, and forgets its rows each time, is not played for ever. */
const MOST_LOADS = 3 * MOST_ATTEMPTS;

/** How one game ended. */
export interface Ending {
  readonly game: string;
  readonly headline: string;
  /** As its file has it. */
  readonly day?: ReturnType<typeof toStored> | undefined;
  readonly picture?: string;
  readonly failure?: { readonly cause: Cause; readonly message: string };
}

/** One game, from its first visit to its ending. It outlives the browser's retries and reloads. */
export class Session {
  ending: Ending | undefined;
  private readonly narrator: Narrator;
  private readonly policy: RetryPolicy;
  private readonly failureFolder: string;
  private inPlay: DayInPlay | undefined;
  private screenshot: Buffer | undefined;
  private loads = 0;

  constructor(
    private readonly settings: SessionSettings,
    private readonly timing: Timing,
    log: Log,
  ) {
    this.narrator = new Narrator(settings, log);
    this.policy = new RetryPolicy(timing);
    this.failureFolder = path.join(settings.failureFolder, settings.game.folder);
    for (const name of ['page.html', 'page.png']) {
      rmSync(path.join(this.failureFolder, name), { force: true });
    }
    this.narrator.say(`Opening ${settings.url}`);
  }

  async beginAttempt(unreported?: FailedAttempt): Promise<Move> {
    if (unreported) this.report(unreported);
    if (this.ending?.failure) return { kind: 'stop', message: this.ending.failure.message };
    await sleep(this.policy.backoff);
    const { url, hard, game, timeZone } = this.settings;
    const { timeLeft, waysToAvoid } = this.policy;
    const { showsLetters } = this.narrator;
    const { timing } = this;
    return {
      kind: 'visit',
      url,
      hard: hard && game.hasHardMode,
      showsLetters,
      timeZone,
      timing,
      waysToAvoid,
      timeLeft,
    };
  }

  /** Takes down what happened, and gives the next move. A fault in our own code is thrown as it is. */
  report(report: Report): Move {
    try {
      if (report.kind === 'failure') return this.recordFailure(report);
      if (report.kind === 'photographed') return this.finish();
      if (report.kind === 'opening') this.recordOpening(report);
      else this.recordGuess(report);
      return this.nextMove();
    } catch (error) {
      if (!(error instanceof InputError) || this.ending) throw error;
      const isSpoiler = error instanceof StrategyError && !this.narrator.showsLetters;
      return this.recordFailure(
        finalFailure('local-error', isSpoiler ? error.problem : error.message),
      );
    }
  }

  /** Takes a screenshot in: the failed page, or the boards. Gives the path that it will have. */
  keepScreenshot(screenshot: Buffer): string {
    this.screenshot = screenshot;
    if (!this.ending) return this.inPlay!.scorebook.pictureFile;
    const file = path.join(this.failureFolder, 'page.png');
    writeAtomically(file, screenshot);
    return file;
  }

  keepHtml(html: string): void {
    writeAtomically(path.join(this.failureFolder, 'page.html'), html);
  }

  private recordOpening(opening: Opening): void {
    const { date } = opening;
    const { game, strategy } = this.settings;
    this.loads++;
    this.narrator.say(
      `${game.name} ${formatNumber(puzzleNumber(game, date))}, ${date}, strategy ${strategy}`,
    );
    if (this.inPlay?.scorebook.day.date !== date)
      this.inPlay = openDay(this.settings, date, this.narrator);
    this.inPlay.recordOpening(opening);
  }

  private recordGuess(reply: Reply): void {
    if (reply.markup === 'changed') {
      this.narrator.warn(
        "The page's markup has changed, so the board was read by its looks. See docs/troubleshooting.md.",
      );
    }
    this.inPlay!.recordGuess(reply);
    if (reply.refusal) this.policy.recordRefusal({ isExpected: !this.inPlay!.refusals.isSuspect });
    else this.policy.recordRow();
  }

  private nextMove(): Move {
    const move =
      this.loads > MOST_LOADS
        ? finalFailure('page-changed', 'the page keeps reloading')
        : this.inPlay!.nextMove();
    if (move.kind === 'failure') return this.recordFailure(move);
    return move.kind === 'guess' ? { ...move, timeLeft: this.policy.timeLeft } : move;
  }

  private recordFailure(failure: FailedAttempt): GiveUp {
    const { cause, what } = failure;
    if (this.policy.recordFailure(failure)) {
      this.narrator.say(`Trying again from the start (${cause}: ${what})`);
      return { kind: 'retry', message: `${cause}: ${what}` };
    }
    const { game } = this.settings;
    const message = failureMessage(failure, game);
    if (cause === 'lost') this.inPlay?.scorebook.save();
    this.end({ headline: `${game.name} failed. ${message}`, failure: { cause, message } });
    return { kind: 'stop', message };
  }

  private finish(): Move {
    const { scorebook } = this.inPlay!;
    for (const warning of scorebook.filePicture(this.screenshot!)) this.narrator.warn(warning);
    const { day, pictureFile: picture } = scorebook;
    const result = day.outcome === 'won' ? `won: ${scoreText(day)}` : 'painted';
    this.end({ headline: `${day.game.name} ${formatNumber(day.number)} ${result}`, picture });
    return { kind: 'done' };
  }

  private end(ending: Omit<Ending, 'game' | 'day'>): void {
    const { game } = this.settings;
    const { scorebook, wordsLeft } = this.inPlay ?? {};
    const day = scorebook?.day;
    const days = scorebook?.isLive ? readResults(scorebook.folder, game).days : undefined;
    this.ending = { ...ending, game: game.id, day: day && toStored(day) };
    this.narrator.conclude({ headline: ending.headline, day, days, wordsLeft });
  }
}
