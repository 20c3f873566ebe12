import type { View } from '../../page/board-reader';
import { framesAround, shown } from '../../page/dom';
import {
  actionOn,
  coversOf,
  dismissActions,
  isStillAppearing,
  showsAdvertisement,
  showsBotCheck,
  type DismissAction,
} from '../../page/overlays';
import { knownDismissControl, type Site } from '../../page/sites/site';
import { failure, type Failure } from '../shared/failure';
import type { Visit } from '../shared/protocol';
import { click, pressKey } from './input';
import { changeTimer } from './waiting';

/** A control that is still there after this many presses no longer holds the game up. */
const MOST_PRESSES = 4;
/** The page may take this long to answer a press. */
const PAUSES_BETWEEN_PRESSES = 2;
/** How long a better action is waited for, when there is reason to expect one. */
const PAUSES_FOR_A_BETTER_ACTION = 6;

/** Gets things out of the way of the boards, one press at a time, whenever they turn up. */
export class OverlayDismisser {
  /** The names of the actions that were taken on overlays which the site's description lacks. */
  readonly actionsTaken = new Set<string>();
  private readonly presses = new Map<Element, { count: number; at: number }>();
  private readonly botCheckShownFor = changeTimer();
  private readonly actionsUnchangedFor = changeTimer();
  private lastTry = { actions: [] as DismissAction[], index: 0, at: 0 };

  constructor(
    private readonly site: Site | undefined,
    private readonly visit: Pick<Visit, 'timing' | 'actionsToAvoid'>,
    private readonly onFirstPress: (action: DismissAction) => void,
  ) {}

  /** `isStuck` is for when keys do not arrive though nothing covers the boards: all is searched then. */
  dismissOverlays(
    documents: Document[],
    view: View | undefined,
    isStuck: boolean,
  ): boolean | Failure {
    const { site } = this;
    for (const document of documents) {
      if (shown(document, site?.puzzleError).length > 0) {
        return failure('no-puzzle', 'the page loaded, but shows its error screen');
      }
      const control = site && knownDismissControl(site, document, view !== undefined);
      if (control && this.press(actionOn(control)) <= MOST_PRESSES) return false;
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
    return !isBotCheck && this.tryNextAction(overlays);
  }

  /** Presses a control, unless the page may still be answering the last press. Returns the count. */
  press(action: Required<DismissAction>): number {
    const { count, at } = this.presses.get(action.control) ?? { count: 0, at: 0 };
    if (Date.now() - at < PAUSES_BETWEEN_PRESSES * this.visit.timing.pause) return count;
    if (count === 0) this.onFirstPress(action);
    this.presses.set(action.control, { count: count + 1, at: Date.now() });
    click(action.control);
    return count + 1;
  }

  /** The boards count as clear once every control has been tried. A toast has none, so it never blocks typing. */
  private tryNextAction(overlays: readonly Element[]): boolean {
    const { timing, actionsToAvoid } = this.visit;
    const hasFailed = (action: DismissAction) => actionsToAvoid.includes(action.name);
    const actions = overlays.length > 0 ? dismissActions(overlays) : [];
    actions.sort((first, second) => Number(hasFailed(first)) - Number(hasFailed(second)));
    const unchangedFor = this.actionsUnchangedFor(actions.map((action) => action.name));
    const isClear = actions.every(({ control }) => !control || this.presses.has(control));
    if (actions.length === 0 || Date.now() - this.lastTry.at < timing.pause) return isClear;

    const isSameOverlay = actions.every(
      (action, at) => action.control === this.lastTry.actions[at]?.control,
    );
    const index = isSameOverlay ? (this.lastTry.index + 1) % actions.length : 0;
    const action = actions[index]!;
    if (unchangedFor < this.waitBefore(action, overlays)) return isClear;

    this.lastTry = { actions, index, at: Date.now() };
    this.take(action, overlays);
    return isClear;
  }

  /** Escape can hide a box without telling the game, so a control that may yet show is waited for. */
  private waitBefore(action: DismissAction, overlays: readonly Element[]): number {
    const { timing, actionsToAvoid } = this.visit;
    const hasFailed = actionsToAvoid.includes(action.name);
    const forABetterAction = PAUSES_FOR_A_BETTER_ACTION * timing.pause;
    if (action.control) return hasFailed ? forABetterAction : 0;
    if (hasFailed) return timing.escapeAgain;
    return isStillAppearing(overlays) ? forABetterAction : timing.pause;
  }

  private take(action: DismissAction, overlays: readonly Element[]): void {
    const { name, control } = action;
    if (control) {
      this.press({ name, control });
    } else {
      if (!this.actionsTaken.has(name)) this.onFirstPress(action);
      for (const document of new Set(overlays.map((each) => each.ownerDocument))) {
        pressKey(document, 'Escape');
      }
    }
    this.actionsTaken.add(name);
  }
}

/** What lies over the first board, or over a frame that holds it. */
export function overlaysOn(view: View, top: Document): Element[] {
  const tiles = view.grids[0]!.flat().map((tile) => tile.element);
  const frames = framesAround(view.document, top).map((frame) => [frame]);
  return [tiles, ...frames].flatMap(coversOf);
}
