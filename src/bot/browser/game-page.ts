import type { Game } from '../../game/games';
import type { View } from '../../page/board-reader';
import type { PageCopy } from '../../page/page-copy';
import { documentsIn } from '../../page/dom';
import { advertisementIn } from '../../page/overlays';
import { siteOf } from '../../page/sites';
import type { Site } from '../../page/sites/site';
import type { Page } from '../../page/snapshot';
import { viewOf } from '../../page/view';
import { failure, type Failure } from '../shared/failure';
import type { Visit } from '../shared/protocol';
import { Dismisser, type Driver, type KeyboardState } from './dismisser';
import { Deadline, watch } from './waiting';

/** One attempt's hold on the page. It reads afresh each time, so it outlasts a redraw or a reload. */
export class GamePage {
  readonly site: Site | undefined;
  readonly dismisser: Dismisser;
  /** The words that the bot has typed here. */
  readonly typed = new Set<string>();
  /** Where the letters show as they are typed, on a page that draws a row only once it is sent. */
  draft: Element | undefined;
  /** It is called while the page is in `alert()` or the like, which it may leave by clearing its board. */
  onAlert: (() => void) | undefined;
  /** The page as it showed its win, in case it takes the boards away. */
  copyOfWin: PageCopy | undefined;
  private deadline: Deadline;

  constructor(
    private readonly window: Window,
    readonly game: Game,
    readonly visit: Visit,
    driver: Driver,
  ) {
    this.site = siteOf(game);
    this.deadline = new Deadline(visit.timeLeft, visit.timing.stall);
    this.dismisser = new Dismisser(visit.timing, driver, () => this.deadline.noteProgress());
  }

  /** The page's own document, and then its frames'. None while the page is at another site. */
  documents(): Document[] {
    return this.isAway ? [] : documentsIn(this.window.document);
  }

  view(): View | undefined {
    return viewOf(this.documents(), this.game, this);
  }

  /** All that a snapshot is taken of. */
  with(view: View | undefined): Page {
    return { documents: this.documents(), view, game: this.game, press: this.visit.press };
  }

  /** Takes one step towards the boards, and says whether the way is clear. */
  clearWay(view: View | undefined, keyboardState: KeyboardState = 'none'): boolean | Failure {
    return this.dismisser.step(this.with(view), keyboardState);
  }

  startStep(timeLeft: number): void {
    this.deadline = new Deadline(timeLeft, this.visit.timing.stall);
  }

  /** Waits until `look` finds something. `complaint` says what it means if the step's time runs out. */
  async until<Found>(
    complaint: string,
    look: () => Found | Failure | false | undefined,
  ): Promise<Found | Failure> {
    const found = await watch(() => {
      if (this.site?.makesDetours && this.isAway) this.deadline.noteProgress();
      return this.deadline.hasPassed ? this.whyTimeRanOut(complaint) : look();
    }, Infinity);
    return found!;
  }

  /** The browser gives a window of another origin no prototype. */
  private get isAway(): boolean {
    return Object.getPrototypeOf(this.window) === null;
  }

  private whyTimeRanOut(complaint: string): Failure {
    if (this.documents().some(advertisementIn)) {
      return failure('advertisement', 'an advertisement never let the bot through to the game');
    }
    return failure('page-changed', this.isAway ? 'the page went off to another site' : complaint);
  }
}
