import { arrive } from '../bot/browser/arrive';
import { hideLetters } from '../bot/browser/camera';
import { GamePage } from '../bot/browser/game-page';
import { surveyOf } from '../bot/browser/survey';
import { Typist } from '../bot/browser/typist';
import { isFailure, type Failure } from '../bot/shared/failure';
import type { Guess, LookAgain, Opening, Press, Visit } from '../bot/shared/protocol';
import type { Survey } from '../bot/shared/survey';
import type { Game } from '../game/games';
import { CommandLog } from './command-log';
import { rejectConsent } from './consent';

/** One visit to a game's page. Its steps show in the command log, and each gives a report. */
export class Attempt {
  readonly page: GamePage;
  /** How many rows the board had when it was first seen. */
  rowsAtFirst: number | undefined;
  private readonly log: CommandLog;
  private typist: Typist | undefined;

  constructor(window: Window, game: Game, visit: Visit, onPress?: (press: Press) => void) {
    this.log = new CommandLog(game, visit.showsLetters, () =>
      this.hideSpoilers('photographsLetters'),
    );
    this.page = new GamePage(window, game, visit, {
      onPress: (press, element) => {
        onPress?.(press);
        this.log.press(press, element);
      },
      rejectConsent: () => rejectConsent(window, this.page.documents()),
    });
  }

  /** For `alert()` and `confirm()`. A question may be about consent, so the answer is no. */
  readonly onDialog = (): false => {
    this.page.onAlert?.();
    return false;
  };

  async open(): Promise<Opening | Failure> {
    const arrival = await arrive(this.page);
    this.log.endPress();
    if (isFailure(arrival)) return arrival;
    this.rowsAtFirst ??= this.rowsDrawn();
    this.typist = new Typist(this.page, arrival);
    return arrival.opening;
  }

  async make(move: Guess | LookAgain) {
    this.page.startStep(move.timeLeft);
    if (move.kind === 'look again') return this.typist!.lookAgain(move.boards);
    const endLine = this.log.guess(move);
    const report = await this.typist!.enter(move.word, move.boards);
    endLine(report);
    return report;
  }

  rowsDrawn(): number {
    return this.page.view()?.grids[0]!.length ?? 0;
  }

  survey(): Survey {
    const { page } = this;
    const { hasPlayed } = page.dismisser;
    const survey = surveyOf(page.with(page.view()), hasPlayed);
    // A box that comes during a game can name its answer.
    return hasPlayed && !page.visit.showsLetters ? { ...survey, text: undefined } : survey;
  }

  /** Hides the page's letters, unless this setting allows them. */
  hideSpoilers(setting: 'showsLetters' | 'photographsLetters'): void {
    if (!this.page.visit[setting]) this.page.documents().forEach(hideLetters);
  }
}
