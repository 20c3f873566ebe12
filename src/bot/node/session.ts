import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeAtomically } from '../../files/write-atomically';
import { puzzleNumber, today } from '../../game/calendar';
import { WORDLE } from '../../game/games';
import { rowsOf, type DayRecord } from '../../record/day';
import { scoreText } from '../../record/day-text';
import { pictureFile } from '../../record/results';
import { DayInPlay } from './day-in-play';
import { Failure, type Cause } from '../shared/failure';
import { Narrator, type Log } from './narrator';
import {
  TIMING,
  type Evidence,
  type Move,
  type Opening,
  type Plan,
  type Reply,
  type Setback,
} from '../shared/protocol';
import type { Settings } from './settings';

/** How a run ended, for `fivegreen play`. */
export interface Report {
  readonly day?: DayRecord | undefined;
  readonly picture?: string;
  readonly failure?: { readonly cause: Cause; readonly message: string };
}

/**
 * The Node side of a run. The spec calls its methods as Cypress tasks, and since it outlives
 * retries and reloads, everything that has to be remembered is here.
 */
export class Session {
  private readonly narrator: Narrator;
  private inPlay: DayInPlay | undefined;
  private giveUpAt: number | undefined;
  private faults = 0;
  private pause = 0;

  constructor(
    private readonly settings: Settings,
    log: Log = console.log,
    private readonly timing = TIMING,
  ) {
    this.narrator = new Narrator(settings, log);
  }

  /** Works out the likely first guess. It saves nothing and says nothing. */
  thinkAhead(): void {
    const silent = new Narrator(this.settings, () => undefined);
    try {
      new DayInPlay(today(), this.settings, silent).nextWord();
    } catch {
      // Whatever is wrong comes up again in the game, where it is reported.
    }
  }

  async beginAttempt(): Promise<Plan> {
    const { hard, failureFolder } = this.settings;
    const { url } = this.settings.games[0]!;
    const spoilers = this.settings.spoilers !== 'off';
    if (this.giveUpAt === undefined) {
      rmSync(failureFolder, { recursive: true, force: true });
      this.narrator.say(`Opening ${url}`);
    }
    this.giveUpAt ??= this.deadline();
    await sleep(this.pause);
    this.pause = 0;
    return { url, hard, spoilers, timing: this.timing, giveUpAt: this.giveUpAt };
  }

  openBoard(opening: Opening): void {
    const { date } = opening;
    this.narrator.say(
      `Puzzle ${puzzleNumber(WORDLE, date)}, ${date}, strategy ${this.settings.strategy}`,
    );
    if (this.inPlay?.date !== date) this.inPlay = new DayInPlay(date, this.settings, this.narrator);
    this.inPlay.openBoard(opening);
  }

  nextMove(): Move {
    try {
      const word = this.inPlay!.nextWord();
      return word ? { kind: 'guess', word, giveUpAt: this.giveUpAt! } : { kind: 'finished' };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return { kind: 'failed', cause: error.cause, what: error.what, isFinal: error.isFinal };
    }
  }

  hear(reply: Reply): void {
    if (!reply.isRecognised) {
      this.narrator.warn(
        "The page's markup has changed, so the board was read by its looks. See docs/troubleshooting.md.",
      );
    }
    // A board that has yet to colour a row may be refusing everything, which is no progress.
    if (reply.rows.length > 0) this.giveUpAt = this.deadline();
    this.inPlay!.hear(reply);
  }

  finish(picture: string): void {
    const { scorebook } = this.inPlay!;
    for (const problem of scorebook.close(readFileSync(picture))) this.narrator.warn(problem);
    const { day } = scorebook;
    const score = day.outcome === 'won' ? `won: ${scoreText(day)}` : 'painted';
    this.narrator.conclude(`Puzzle ${day.number} ${score}`, rowsOf(day));
    this.report({ day, picture: pictureFile(scorebook.folder, 'latest') });
  }

  suffer({ cause, message, isLast }: Setback): void {
    if (!isLast) {
      if (cause !== 'lost') this.pause = this.timing.backoff * 2 ** this.faults++;
      return this.narrator.say(`Trying again on a fresh board (${message.split('. ')[0]})`);
    }
    if (cause === 'lost') this.inPlay?.scorebook.save();
    const day = this.inPlay?.scorebook.day;
    this.narrator.conclude(message, day ? rowsOf(day) : []);
    this.report({ day, failure: { cause, message } });
  }

  keepEvidence({ html, picture }: Evidence): void {
    const { failureFolder } = this.settings;
    writeAtomically(path.join(failureFolder, 'page.html'), html);
    writeAtomically(path.join(failureFolder, 'page.png'), readFileSync(picture));
  }

  private deadline(): number {
    return Date.now() + this.timing.limit;
  }

  private report(report: Report): void {
    const { reportFile } = this.settings;
    if (reportFile) writeAtomically(reportFile, JSON.stringify(report));
  }
}
