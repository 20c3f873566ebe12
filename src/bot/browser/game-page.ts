import type { Game } from '../../game/games';
import type { View } from '../../page/board-reader';
import { BoardsCopy } from '../../page/boards-copy';
import { documentsIn } from '../../page/dom';
import { advertisementIn } from '../../page/overlays';
import { siteOf } from '../../page/sites';
import type { Site } from '../../page/sites/site';
import { viewOf } from '../../page/view';
import { failure, type Failure } from '../shared/failure';
import type { Visit } from '../shared/protocol';
import { OverlayDismisser, type DismissAction, type Reach } from './overlay-dismisser';
import { Deadline, watch } from './waiting';

/** One attempt's hold on the page. It reads afresh each time, so it outlasts a redraw or a reload. */
export class GamePage {
  readonly site: Site | undefined;
  readonly dismisser: OverlayDismisser;
  /** The words that the bot has typed here. */
  readonly typed = new Set<string>();
  /** It is called while the page is in `alert()` or the like, which it may leave by clearing its board. */
  onAlert: (() => void) | undefined;
  /** The winning boards as they last looked, in case the page takes them away. */
  boardsCopy: BoardsCopy | undefined;
  private deadline: Deadline;

  /** `onDismiss` is called just before a way past an overlay is first taken. */
  constructor(
    private readonly window: Window,
    readonly game: Game,
    readonly visit: Visit,
    onDismiss: (way: DismissAction) => void,
  ) {
    this.site = siteOf(game);
    this.deadline = new Deadline(visit.timeLeft, visit.timing.stall);
    this.dismisser = new OverlayDismisser(this.site, visit, (way) => {
      this.deadline.noteProgress();
      onDismiss(way);
    });
  }

  /** The page's own document, and then its frames'. None while the page is at another site. */
  documents(): Document[] {
    return this.isAway ? [] : documentsIn(this.window.document);
  }

  view(): View | undefined {
    return viewOf(this.documents(), this.game, this.typed);
  }

  /** Takes one step towards the boards, and says whether the way is clear. */
  dismissOverlays(view = this.view(), reach: Reach = 'covers'): boolean | Failure {
    return this.dismisser.dismissOverlays(this.documents(), view, reach);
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
