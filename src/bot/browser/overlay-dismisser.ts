import type { View } from '../../page/board-reader';
import { shown } from '../../page/dom';
import { framesAround } from '../../page/frames';
import { knownWayOn } from '../../page/known-screens';
import { showsBotCheck } from '../../page/overlays/bot-check';
import { coversOf, showsAdvertisement } from '../../page/overlays/covers';
import { isStillAppearing, wayBy, waysPast, type Way } from '../../page/overlays/ways-past';
import type { Site } from '../../page/sites/site';
import { failure, type Failure } from '../shared/failure';
import type { Visit } from '../shared/protocol';
import { click, pressKey } from './input';
import { changeTimer } from './waiting';

/** A control that is still there after this many presses no longer holds the game up. */
const MOST_PRESSES = 4;
/** The page may take this long to answer a press. */
const PAUSES_BETWEEN_PRESSES = 2;
/** How long a better way is waited for, when there is reason to expect one. */
const PAUSES_FOR_A_BETTER_WAY = 6;

/** Gets things out of the way of the boards, one press at a time, whenever they turn up. */
export class OverlayDismisser {
  /** The names of the ways that were taken past overlays which the site's description lacks. */
  readonly waysTaken = new Set<string>();
  private readonly presses = new Map<Element, { count: number; at: number }>();
  private readonly botCheckShownFor = changeTimer();
  private readonly waysUnchangedFor = changeTimer();
  private lastTry = { ways: [] as Way[], index: 0, at: 0 };

  constructor(
    private readonly site: Site | undefined,
    private readonly visit: Pick<Visit, 'timing' | 'waysToAvoid'>,
    private readonly onFirstPress: (way: Way) => void,
  ) {}

  /** `isStuck` is for when keys do not arrive though nothing covers the boards: all is searched then. */
  clearWay(documents: Document[], view: View | undefined, isStuck: boolean): boolean | Failure {
    const { site } = this;
    for (const document of documents) {
      if (shown(document, site?.puzzleError).length > 0) {
        return failure('no-puzzle', 'the page loaded, but shows its error screen');
      }
      const control = site && knownWayOn(site, document, view !== undefined);
      if (control && this.press(wayBy(control)) <= MOST_PRESSES) return false;
      if (showsAdvertisement(document)) return false;
    }
    const overlays =
      view && !isStuck
        ? overlaysOn(view, documents[0]!)
        : documents.map((each) => each.documentElement);

    // Nothing is pressed on a bot check. One that does not pass by itself is a refusal.
    const isBotCheck = showsBotCheck(overlays);
    if (this.botCheckShownFor(isBotCheck) > this.visit.timing.botCheck && isBotCheck) {
      return failure('blocked', 'the page shows a bot check in place of the game');
    }
    return !isBotCheck && this.tryNextWay(overlays);
  }

  /** Presses a control, unless the page may still be answering the last press. Gives the count. */
  press(way: Required<Way>): number {
    const { count, at } = this.presses.get(way.control) ?? { count: 0, at: 0 };
    if (Date.now() - at < PAUSES_BETWEEN_PRESSES * this.visit.timing.pause) return count;
    if (count === 0) this.onFirstPress(way);
    this.presses.set(way.control, { count: count + 1, at: Date.now() });
    click(way.control);
    return count + 1;
  }

  /** The way is clear once every control has been tried. A toast has none, so it never blocks typing. */
  private tryNextWay(overlays: readonly Element[]): boolean {
    const { timing, waysToAvoid } = this.visit;
    const hasFailed = (way: Way) => waysToAvoid.includes(way.name);
    const ways = overlays.length > 0 ? waysPast(overlays) : [];
    ways.sort((first, second) => Number(hasFailed(first)) - Number(hasFailed(second)));
    const unchangedFor = this.waysUnchangedFor(ways.map((way) => way.name));
    const isClear = ways.every(({ control }) => !control || this.presses.has(control));
    if (ways.length === 0 || Date.now() - this.lastTry.at < timing.pause) return isClear;

    const isSameOverlay = ways.every((way, at) => way.control === this.lastTry.ways[at]?.control);
    const index = isSameOverlay ? (this.lastTry.index + 1) % ways.length : 0;
    const way = ways[index]!;
    if (unchangedFor < this.waitBefore(way, overlays)) return isClear;

    this.lastTry = { ways, index, at: Date.now() };
    this.take(way, overlays);
    return isClear;
  }

  /** Escape can hide a box without telling the game, so a control that may yet show is waited for. */
  private waitBefore(way: Way, overlays: readonly Element[]): number {
    const { timing, waysToAvoid } = this.visit;
    const hasFailed = waysToAvoid.includes(way.name);
    const forABetterWay = PAUSES_FOR_A_BETTER_WAY * timing.pause;
    if (way.control) return hasFailed ? forABetterWay : 0;
    if (hasFailed) return timing.escapeAgain;
    return isStillAppearing(overlays) ? forABetterWay : timing.pause;
  }

  private take(way: Way, overlays: readonly Element[]): void {
    const { name, control } = way;
    if (control) {
      this.press({ name, control });
    } else {
      if (!this.waysTaken.has(name)) this.onFirstPress(way);
      for (const document of new Set(overlays.map((each) => each.ownerDocument))) {
        pressKey(document, 'Escape');
      }
    }
    this.waysTaken.add(name);
  }
}

/** What lies over the first board, or over a frame that holds it. */
export function overlaysOn(view: View, top: Document): Element[] {
  const tiles = view.grids[0]!.flat().map((tile) => tile.element);
  const frames = framesAround(view.document, top).map((frame) => [frame]);
  return [tiles, ...frames].flatMap(coversOf);
}
