import { arrive } from '../../src/bot/browser/arrive';
import { hideLetters } from '../../src/bot/browser/camera';
import { GamePage } from '../../src/bot/browser/game-page';
import { surveyOf } from '../../src/bot/browser/survey';
import { Typist } from '../../src/bot/browser/typist';
import { isFailure, type Failure } from '../../src/bot/shared/failure';
import type { Guess, LookAgain, Opening, Report, Visit } from '../../src/bot/shared/protocol';
import type { Survey } from '../../src/bot/shared/survey';
import { CommandLog } from '../../src/cypress/command-log';
import type { Game } from '../../src/game/games';
import { failureOfResponse } from './visit';

/** One visit to a game's page. Its steps show in the command log, and each gives a report. */
export class Attempt {
  readonly page: GamePage;
  private readonly log: CommandLog;
  private typist: Typist | undefined;
  private pressesReported = 0;

  constructor(window: Window, game: Game, visit: Visit) {
    this.log = new CommandLog(game, visit.showsLetters, () => this.hideSpoilers());
    this.page = new GamePage(window, game, visit, (action) => this.log.dismiss(action));
  }

  async open(): Promise<Opening | Failure> {
    const arrival = failureOfResponse(this.page.documents()[0]) ?? (await arrive(this.page));
    this.log.endOverlay();
    if (isFailure(arrival)) return arrival;
    this.typist = new Typist(this.page, arrival);
    return arrival.opening;
  }

  async enter(guess: Guess): Promise<Report> {
    const endLine = this.log.guess(guess);
    this.page.startStep(guess.timeLeft);
    const report = await this.typist!.enter(guess.word, guess.boards);
    endLine(report);
    return report;
  }

  lookAgain({ boards, timeLeft }: LookAgain): Promise<Report> {
    this.page.startStep(timeLeft);
    return this.typist!.lookAgain(boards);
  }

  /** The report with all that Node has not heard of yet, and for a failure, what the page shows. */
  withDetails(report: Report): Report {
    const { history, lastTurning } = this.page.dismisser;
    const presses = history.slice(this.pressesReported);
    this.pressesReported = history.length;
    return isFailure(report)
      ? { ...report, presses, lastTurning, survey: this.survey() }
      : { ...report, presses };
  }

  survey(): Survey {
    const { page } = this;
    return surveyOf(page.documents(), page.view(), page.game, page.visit.press);
  }

  hideSpoilers(): void {
    if (!this.page.visit.showsLetters) this.page.documents().forEach(hideLetters);
  }
}
