import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../common/errors';
import type { LruCache } from '../../common/lru-cache';
import { formatNumber } from '../../common/wording';
import { lexiconOf } from '../../files/game-lexicon';
import { puzzleTitle, today } from '../../game/calendar';
import { isBuiltIn } from '../../game/games';
import { findHistory } from '../../past-answers/find-history';
import { openDayRecorder } from '../../record/node/day-recorder';
import { showRecord } from '../../record/node/readme';
import { readResults } from '../../record/node/results';
import { scoreText } from '../../record/score-text';
import { toStored } from '../../record/stored-day';
import { Player } from '../../solver/player';
import { fallbackNotes, type SolverOptions } from '../../solver/solver';
import { StrategyError } from '../../solver/strategies/custom';
import { finalFailure, type Cause } from '../shared/failure';
import type {
  FailedAttempt,
  GiveUp,
  Move,
  Opening,
  Press,
  Reply,
  Report,
  Tasks,
} from '../shared/protocol';
import type { Timing } from '../shared/timing';
import { DayInPlay } from './day-in-play';
import { failureMessage } from './explanation';
import { FailureFolder } from './failure-folder';
import { Narrator, type Log } from './narrator';
import { RetryPolicy } from './retry-policy';
import { isLivePage, type GameSettings, type Settings } from './settings';

/** How one game ended. */
export interface GameResult {
  readonly game: string;
  readonly headline: string;
  /** As its file has it. */
  readonly day?: ReturnType<typeof toStored> | undefined;
  readonly picture?: string;
  readonly failure?: { readonly cause: Cause; readonly message: string };
}

/** One game, from its first visit to its ending. It outlives the browser's retries and reloads. */
export class Session {
  ending: GameResult | undefined;
  private readonly narrator: Narrator;
  private readonly policy: RetryPolicy;
  private readonly failureFolder: FailureFolder;
  private inPlay: DayInPlay | undefined;
  private screenshot: Buffer | undefined;
  private hasReport = false;

  constructor(
    private readonly settings: SessionSettings,
    private readonly timing: Timing,
    log: Log,
  ) {
    this.narrator = new Narrator(settings, log);
    this.policy = new RetryPolicy(timing);
    this.failureFolder = new FailureFolder(settings.failureFolder, settings.game);
    this.narrator.say(`Opening ${settings.url}`);
  }

  /** How long the browser has for its next row, in milliseconds. */
  get timeLeft(): number {
    return this.policy.timeLeft;
  }

  async beginAttempt(unreported?: FailedAttempt, fault?: string): Promise<Move> {
    if (unreported) this.report(unreported);
    if (this.ending?.failure) return { kind: 'stop', message: this.ending.failure.message };
    if (fault) this.narrator.say(`Trying again from the start (an error: ${fault})`);
    await sleep(this.policy.backoff);
    const { url, hard, game, timeZone, press } = this.settings;
    const { timeLeft } = this;
    const { showsLetters } = this.narrator;
    const { timing } = this;
    return {
      kind: 'visit',
      url,
      hard: hard && game.hasHardMode,
      showsLetters,
      photographsLetters: this.settings.spoilers !== 'off',
      timeZone,
      timing,
      press: [...press, ...(game.press ?? [])],
      timeLeft,
    };
  }

  logPress(press: Press): void {
    this.narrator.press(press);
    this.policy.recordPress(press);
  }

  /** Takes down what happened, and returns the next move. A fault in our own code is thrown as it is. */
  report(report: Report): Move {
    try {
      if (report.kind === 'failure') return this.recordFailure(report);
      if (report.kind === 'photographed') return this.finish();
      if (report.kind === 'opening') this.recordOpening(report);
      else if (report.kind === 'reply') this.recordGuess(report);
      else this.inPlay!.record(report);
      return this.nextMove();
    } catch (error) {
      if (!(error instanceof InputError) || this.ending) throw error;
      const isSpoiler = error instanceof StrategyError && !this.narrator.showsLetters;
      return this.recordFailure(
        finalFailure('local-error', isSpoiler ? error.problem : error.message),
      );
    }
  }

  /** Takes a screenshot in: the failed page, or the boards. Returns the path that it will have. */
  keepScreenshot(screenshot: Buffer): string {
    this.screenshot = screenshot;
    return this.ending
      ? this.failureFolder.keepPicture(screenshot)
      : this.inPlay!.recorder.pictureFile;
  }

  keepPage({ html, survey }: Parameters<Tasks['keepPage']>[0]): void {
    const { message } = this.ending!.failure!;
    this.failureFolder.keepPage(html, { message, survey, timeline: this.narrator.timeline });
    this.hasReport = true;
    this.narrator.filesWritten();
  }

  /** Ends the game without the browser, which has hung or crashed. */
  abandon(): void {
    if (!this.ending) this.report(finalFailure('unresponsive', 'the browser stopped answering'));
    if (this.ending!.failure && !this.hasReport) this.keepPage({ html: '', survey: undefined });
  }

  private recordOpening(opening: Opening): void {
    const { date } = opening;
    const { game, strategy } = this.settings;
    this.narrator.say(`${puzzleTitle(game, date, formatNumber)}, ${date}, strategy ${strategy}`);
    if (this.inPlay?.recorder.day.date !== date)
      this.inPlay = openDay(this.settings, date, this.narrator);
    this.inPlay.record(opening);
  }

  private recordGuess(reply: Reply): void {
    const { game, url } = this.settings;
    if (reply.form === 'looks' && isBuiltIn(game) && isLivePage(game, url)) {
      this.narrator.warn(
        "The page's markup has changed, so the board was read by its looks. See docs/troubleshooting.md.",
      );
    }
    this.inPlay!.record(reply);
    if (reply.refusal) this.policy.recordRefusal({ isExpected: this.inPlay!.expectsRefusals });
    else this.policy.recordRow(reply.word);
  }

  private nextMove(): Move {
    const move = this.inPlay!.nextMove();
    if (move.kind === 'failure') return this.recordFailure(move);
    return move.kind === 'photograph' ? move : { ...move, timeLeft: this.timeLeft };
  }

  private recordFailure(reported: FailedAttempt): GiveUp {
    const failure = this.inPlay?.realCauseOf(reported) ?? reported;
    const { cause, what } = failure;
    if (this.policy.recordFailure(failure)) {
      this.narrator.say(`Trying again from the start (${cause}: ${what})`);
      return { kind: 'retry', message: `${cause}: ${what}` };
    }
    const { game } = this.settings;
    const message = failureMessage(failure, game);
    this.inPlay?.giveUp(cause);
    this.end({ headline: `${game.name} failed.`, failure: { cause, message } });
    return { kind: 'stop', message };
  }

  private finish(): Move {
    const { recorder } = this.inPlay!;
    for (const warning of recorder.filePicture(this.screenshot!)) this.narrator.warn(warning);
    const { day, pictureFile: picture } = recorder;
    const result = day.outcome === 'won' ? `won: ${scoreText(day)}` : 'painted';
    this.end({ headline: `${puzzleTitle(day.game, day.date, formatNumber)} ${result}`, picture });
    return { kind: 'done' };
  }

  private end(ending: Omit<GameResult, 'game' | 'day'>): void {
    const { game } = this.settings;
    const { recorder, wordsLeft } = this.inPlay ?? {};
    const day = recorder?.day;
    if (this.settings.live && !(recorder?.isLive && ending.picture))
      this.redraw(day?.date ?? today());
    const days = recorder?.isLive ? readResults(recorder.folder, game).days : undefined;
    const explanation = ending.failure?.message;
    const headline = explanation ? `${ending.headline} ${explanation}` : ending.headline;
    this.ending = { ...ending, headline, game: game.id, day: day && toStored(day) };
    this.narrator.conclude({ headline: ending.headline, explanation, day, days, wordsLeft });
  }

  /** Without a new win, the streak may still have ended, or a setting may have changed. */
  private redraw(date: string): void {
    try {
      for (const warning of showRecord(this.settings.out, this.settings, { date }))
        this.narrator.warn(warning);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.narrator.warn(`The README is not up to date. ${error.message}`);
    }
  }
}

/** The settings of one game's run, with the strategy loaded. */
export interface SessionSettings extends Settings, GameSettings {
  readonly loadedStrategy: SolverOptions['strategy'];
  /** A player remembers its guesses, so the first can be worked out while the browser starts. */
  readonly players: LruCache<Player>;
}

/** Gathers what a day needs: its record so far, the past answers and the solver. It writes nothing. */
export function openDay(settings: SessionSettings, date: string, narrator: Narrator): DayInPlay {
  const { game, repository, opener, seed } = settings;
  const { recorder, warnings } = openDayRecorder({
    game,
    date,
    isLive: settings.live,
    out: settings.out,
    practiceFolder: settings.practiceFolder,
    display: settings,
    historyFile: settings.history,
    repository: repository ? { name: repository, id: settings.repositoryId } : undefined,
    run: settings.workflowRun,
  });
  for (const warning of warnings) narrator.warn(warning);

  const lexicon = lexiconOf(game);
  const history = game.usesPastAnswers ? historyFor(settings, narrator) : [];
  const solverOptions = {
    game,
    lexicon,
    history,
    date,
    strategy: settings.loadedStrategy,
    opener,
    seed,
  };
  for (const note of [...(game.source?.notes ?? []), ...fallbackNotes(solverOptions)])
    narrator.warn(note.replace(/^Note: (.)/, (_, first: string) => first.toUpperCase()));
  const options = {
    game,
    lexicon,
    playerIn: (hard: boolean) =>
      settings.players.get(
        JSON.stringify([game.id, date, hard, history]),
        () => new Player({ ...solverOptions, hard }),
      ),
    strategy: path.basename(settings.strategy),
    hard: settings.hard && game.hasHardMode,
    painting: settings.script,
  };
  return new DayInPlay(recorder, options, narrator);
}

function historyFor({ history: file, out, home }: SessionSettings, narrator: Narrator) {
  try {
    const { history, notes } = findHistory({ file, folders: [out, home] });
    for (const note of notes) narrator.warn(note);
    return history;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    narrator.warn(`Playing without past answers. ${error.message}`);
    return [];
  }
}
