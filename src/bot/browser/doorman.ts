import type { Board } from '../../page/board';
import { knownWayOn, showsAdvertisement, showsPuzzleError } from '../../page/known-screens';
import { coversOf, showsBotCheck, waysPast } from '../../page/unknown-overlays';
import { Failure } from '../shared/failure';
import { click, pressKey } from './input';
import { stillness, type Patience } from './waiting';

/** A control that is still there after this many presses no longer holds the game up. */
const MOST_PRESSES = 4;

/** Gets things out of the way of the board, one press at a time, whenever they turn up. */
export class Doorman {
  private readonly presses = new Map<Element, { count: number; at: number }>();
  private readonly botCheckFor = stillness();
  private lastTry = { ways: [] as (Element | 'Escape')[], turn: 0, at: 0 };

  constructor(private readonly patience: Patience) {}

  /**
   * Takes one step towards the board, and says whether the way is clear. `isStuck` is for when keys
   * do not arrive although nothing covers the board: then the whole page is searched.
   */
  clearWay(document: Document, board: Board | undefined, isStuck = false): boolean {
    if (showsPuzzleError(document)) {
      throw new Failure('no-puzzle', 'the page loaded, but shows its error screen');
    }
    const wayOn = knownWayOn(document);
    if (wayOn) {
      this.press(wayOn);
      if (this.countOf(wayOn) <= MOST_PRESSES) return false;
    }
    if (showsAdvertisement(document)) {
      this.patience.renew();
      return false;
    }
    const overlays = board && !isStuck ? coversOf(board) : [document.documentElement];
    return !this.facesBotCheck(overlays) && this.tryWaysPast(document, overlays);
  }

  /** Presses a control, unless the page may still be answering the last press on it. */
  press(control: Element): void {
    const last = this.presses.get(control);
    if (last && Date.now() - last.at < 2 * this.patience.timing.quiet) return;
    if (!last) this.patience.renew();
    this.presses.set(control, { count: this.countOf(control) + 1, at: Date.now() });
    click(control);
  }

  countOf(control: Element): number {
    return this.presses.get(control)?.count ?? 0;
  }

  /** Nothing is pressed on a bot check. One that does not pass by itself is a refusal. */
  private facesBotCheck(overlays: readonly Element[]): boolean {
    const isShown = showsBotCheck(overlays);
    const duration = this.botCheckFor(String(isShown));
    if (isShown && duration > this.patience.timing.patience / 5) {
      throw new Failure('blocked', 'the page shows a bot check in place of the game');
    }
    return isShown;
  }

  /** Tries the ways past an overlay in turn. A message has none but Escape, and holds nothing up. */
  private tryWaysPast(document: Document, overlays: readonly Element[]): boolean {
    if (overlays.length === 0) return true;
    const ways = waysPast(overlays);
    const isClear = ways.every((way) => way === 'Escape' || this.countOf(way) > 0);
    if (Date.now() - this.lastTry.at < this.patience.timing.quiet) return isClear;

    const isSameOverlay = ways.every((way, index) => way === this.lastTry.ways[index]);
    const turn = isSameOverlay ? this.lastTry.turn + 1 : 0;
    this.lastTry = { ways, turn, at: Date.now() };
    const way = ways[turn % ways.length]!;
    if (way === 'Escape') pressKey(document, way);
    else this.press(way);
    return isClear;
  }
}
