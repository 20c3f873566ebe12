import { arrive } from '../../src/bot/browser/arrive';
import { GamePage } from '../../src/bot/browser/game-page';
import { hideLetters } from '../../src/bot/browser/camera';
import { Typist } from '../../src/bot/browser/typist';
import { isFailure, type Failure } from '../../src/bot/shared/failure';
import type { Guess, Opening, Reply, Visit } from '../../src/bot/shared/protocol';
import type { Boards } from '../../src/game/boards';
import type { Game } from '../../src/game/games';
import { CommandLog } from './command-log';
import { failureOfResponse } from './visit';

/** One visit to a game's page. Its steps show in the command log, and each gives a report. */
export class Attempt {
  readonly page: GamePage;
  /** The rows that the page last showed. */
  boards: Boards = [];
  private readonly log: CommandLog;
  private typist: Typist | undefined;

  constructor(window: Window, game: Game, visit: Visit) {
    this.log = new CommandLog(visit.showsLetters, () => this.hideSpoilers());
    this.page = new GamePage(window, game, visit, (action) => this.log.dismiss(action));
  }

  async open(): Promise<Opening | Failure> {
    const arrival = failureOfResponse(this.page.documents()[0]) ?? (await arrive(this.page));
    this.log.endOverlay();
    if (isFailure(arrival)) return arrival;
    this.typist = new Typist(this.page, arrival);
    this.boards = arrival.opening.boards;
    return arrival.opening;
  }

  async enter(guess: Guess): Promise<Reply | Opening | Failure> {
    const endLine = this.log.guess(guess);
    this.page.startStep(guess.timeLeft);
    const report = await this.typist!.enter(guess.word);
    if (!isFailure(report)) this.boards = report.boards;
    endLine(report);
    return report;
  }

  hideSpoilers(): void {
    if (!this.page.visit.showsLetters) this.page.documents().forEach(hideLetters);
  }
}
