import type { View } from '../../page/board-reader';
import { controlOf, controlsIn, isStillAppearing, type Control } from '../../page/controls';
import { isPressable, isShown, shown } from '../../page/dom';
import { advertisementIn, overlaysOn, showsBotCheck } from '../../page/overlays';
import { knownDismissControl, type Site } from '../../page/sites/site';
import { failure, type Failure } from '../shared/failure';
import type { Press, Visit } from '../shared/protocol';
import { click, pressKey } from './input';
import { changeTimer } from './waiting';

/** A control that is still there after this many presses no longer holds the game up. */
const MOST_PRESSES = 4;
/** The page may take this long to answer a press. */
const PAUSES_BETWEEN_PRESSES = 2;
/** How long a better action is waited for, when there is reason to expect one. */
const PAUSES_FOR_A_BETTER_ACTION = 6;
/** How long nothing has to change, before a control with an unknown label is tried. */
const PAUSES_BEFORE_EXPLORING = 3;
/** The same, before the place that such a control has led to counts as a dead end. */
const PAUSES_AT_A_DEAD_END = 10;
/** In one attempt. It leaves time for a second. */
const MOST_EXPLORED = 10;

/** A control to press, or else the Escape key. */
export type DismissAction = Pick<Control, 'name' | 'standing'> & { readonly element?: HTMLElement };

const ESCAPE: DismissAction = { name: 'Escape', standing: 'known' };

/**
 * How far to go. `covers` is for boards that take keys. `page` also presses known labels anywhere
 * and explores the covers, and `everything` explores the whole page.
 */
export type Reach = 'covers' | 'page' | 'everything';

/** Gets things out of the way of the boards, one press at a time, whenever they turn up. */
export class OverlayDismisser {
  /** Each action when it was first taken. */
  readonly history: Press[] = [];
  private readonly presses = new Map<Element, { count: number; at: number }>();
  private readonly escaped = new Set<Element>();
  private readonly explored: DismissAction[] = [];
  private readonly botCheckShownFor = changeTimer();
  private readonly actionsUnchangedFor = changeTimer();
  private lastTry = { actions: [] as DismissAction[], tries: 0, at: 0 };

  constructor(
    private readonly site: Site | undefined,
    private readonly visit: Pick<Visit, 'timing' | 'press' | 'memory'>,
    private readonly onFirstPress: (action: DismissAction) => void,
  ) {}

  /** The name of the last explored control that went away, and so led to where the bot is now. */
  get lastTurning(): string | undefined {
    return this.explored.findLast(({ element }) => !isShown(element!))?.name;
  }

  /** Takes one step, and says whether the way is clear. Without boards, it reaches for everything. */
  dismissOverlays(documents: Document[], view: View | undefined, reach: Reach): boolean | Failure {
    const { site, visit } = this;
    for (const document of documents) {
      if (shown(document, site?.puzzleError).length > 0) {
        return failure('no-puzzle', 'the page loaded, but shows its error screen');
      }
      const known = site && knownDismissControl(site, document, view !== undefined);
      if (known && this.press(controlOf(known, 'known')) <= MOST_PRESSES) return false;
    }
    const advertisements = documents.flatMap((each) => advertisementIn(each) ?? []);
    if (advertisements.length > 0) {
      // Escape could hide an advertisement without letting the game start.
      this.takeNextAction(advertisements, advertisements, { mayEscape: false });
      return false;
    }
    const roots = documents.map((each) => each.documentElement);
    const covers = view ? overlaysOn(view, documents[0]!) : roots;
    const overlays = reach === 'covers' ? covers : roots;

    // Nothing is pressed on a bot check. One that does not pass by itself is a refusal.
    const isBotCheck = showsBotCheck(overlays);
    if (this.botCheckShownFor(isBotCheck) > visit.timing.botCheck && isBotCheck) {
      return failure('blocked', 'the page shows a bot check in place of the game');
    }
    if (isBotCheck) return false;
    const toExplore = view ? { covers: [], page: covers, everything: roots }[reach] : roots;
    const { isClear, isDeadEnd } = this.takeNextAction(overlays, toExplore, { mayEscape: true });
    return isDeadEnd && !view ? failure('page-changed', 'no board could be found') : isClear;
  }

  /** Presses a control, unless the page may still be answering the last press. Returns the count. */
  press(action: DismissAction & { readonly element: HTMLElement }): number {
    const { count, at } = this.presses.get(action.element) ?? { count: 0, at: 0 };
    if (Date.now() - at < PAUSES_BETWEEN_PRESSES * this.visit.timing.pause) return count;
    if (count === 0) this.note(action);
    this.presses.set(action.element, { count: count + 1, at: Date.now() });
    click(action.element);
    return count + 1;
  }

  /** The boards count as clear once every control has been tried. A toast has none, so it never blocks typing. */
  private takeNextAction(
    overlays: readonly Element[],
    toExplore: readonly Element[],
    { mayEscape }: { mayEscape: boolean },
  ): { isClear: boolean; isDeadEnd?: boolean } {
    if (overlays.length === 0) {
      // The next overlay is a new one, even if it has the same controls as the last.
      this.actionsUnchangedFor(undefined);
      return { isClear: true };
    }
    const { timing, memory, press } = this.visit;
    const controls = controlsIn(overlays, press);
    const actions = usualActions(controls, mayEscape);
    const hasFailed = (action: DismissAction) => memory.ledAstray.includes(action.name);
    actions.sort((first, second) => Number(hasFailed(first)) - Number(hasFailed(second)));
    const unchangedFor = this.actionsUnchangedFor(controls.map(({ name }) => name));
    const isClear = actions.every(({ element }) => !element || this.presses.has(element));
    if (Date.now() - this.lastTry.at < timing.pause) return { isClear };

    const isSameOverlay = actions.every(
      (action, at) => action.element === this.lastTry.actions[at]?.element,
    );
    const tries = isSameOverlay ? this.lastTry.tries : 0;
    if (tries >= actions.filter((action) => !hasFailed(action)).length) {
      const unknown = this.nextToExplore(toExplore);
      if (unknown && unchangedFor >= this.waitBefore(unknown, overlays)) {
        this.explore(unknown);
        return { isClear };
      }
      const isStill = unchangedFor >= PAUSES_AT_A_DEAD_END * timing.pause;
      if (!unknown && isStill && this.lastTurning) return { isClear, isDeadEnd: true };
    }
    const action = actions[tries % actions.length];
    if (action && unchangedFor >= this.waitBefore(action, overlays)) {
      this.lastTry = { actions, tries: tries + 1, at: Date.now() };
      this.take(action, overlays);
    }
    return { isClear };
  }

  /** A control with an unknown label: one that has worked before, and last one that has led astray. */
  nextToExplore(overlays: readonly Element[]): Control | undefined {
    const { worked, ledAstray } = this.visit.memory;
    if (this.explored.length >= MOST_EXPLORED) return undefined;
    const doubtOf = ({ name }: Control) =>
      worked.includes(name) ? -1 : ledAstray.lastIndexOf(name) + 1;
    return controlsIn(overlays, [])
      .filter(({ standing }) => standing === 'unknown')
      .filter(({ name }) => !this.explored.some((each) => each.name === name))
      .sort((first, second) => doubtOf(first) - doubtOf(second))
      .find(({ element }) => isPressable(element));
  }

  private explore(control: Control): void {
    this.explored.push(control);
    this.press(control);
    // The page gets a pause more to answer, since the next control may undo this one.
    this.lastTry = { ...this.lastTry, at: Date.now() + this.visit.timing.pause };
  }

  /** Escape can hide a box without telling the game, so a control that may yet show is waited for. */
  private waitBefore(action: DismissAction, overlays: readonly Element[]): number {
    const { timing, memory } = this.visit;
    const hasFailed = memory.ledAstray.includes(action.name);
    const forABetterAction = PAUSES_FOR_A_BETTER_ACTION * timing.pause;
    if (action.standing === 'allowed' || memory.worked.includes(action.name)) return 0;
    if (action.standing === 'unknown') {
      return isStillAppearing(overlays) ? forABetterAction : PAUSES_BEFORE_EXPLORING * timing.pause;
    }
    if (action.element) return hasFailed ? forABetterAction : 0;
    if (hasFailed) return timing.escapeAgain;
    return isStillAppearing(overlays) ? forABetterAction : timing.pause;
  }

  private take(action: DismissAction, overlays: readonly Element[]): void {
    const { element } = action;
    if (element) {
      this.press({ ...action, element });
    } else {
      if (!this.escaped.has(overlays[0]!)) this.note(action);
      this.escaped.add(overlays[0]!);
      for (const document of new Set(overlays.map((each) => each.ownerDocument))) {
        pressKey(document, 'Escape');
      }
    }
  }

  private note(action: DismissAction): void {
    const { name, standing } = action;
    const why = standing === 'allowed' ? 'allowed' : standing === 'unknown' ? 'explored' : 'known';
    this.history.push({ name, why, at: Date.now() });
    this.onFirstPress(action);
  }
}

/** What is tried before any exploring, in order. A second press would clear a box that is ticked. */
export function usualActions(controls: readonly Control[], mayEscape: boolean): DismissAction[] {
  const isTicked = (element: HTMLElement) =>
    ((element as HTMLLabelElement).control ?? element).matches(':checked, [aria-checked="true"]');
  const that = (standing: Control['standing']) =>
    controls.filter(
      (each) => each.standing === standing && !isTicked(each.element) && isPressable(each.element),
    );
  return [...that('allowed'), ...that('known'), ...(mayEscape ? [ESCAPE] : []), ...that('likely')];
}
