// One look at a page, as plain data: its boards, what covers them, and what could be pressed.
import { oneLine } from '../common/wording';
import type { Game } from '../game/games';
import { boardsIn, tileElements, type View } from './board-reader';
import { controlDescriber, isBareEntry, isControl, namedBy, type Control } from './controls';
import {
  ancestorsOf,
  isAnimating,
  isPressable,
  isShown,
  shown,
  descendantsOf,
  visibleText,
} from './dom';
import { advertisementIn, dialogIn, overlaysOn, showsBotCheck } from './overlays';
import { keysIn } from './screen-keys';
import { siteOf } from './sites';
import { obstacleSelectors } from './sites/site';

export interface Snapshot {
  readonly boards: ReturnType<typeof boardsIn> | undefined;
  readonly cover: Cover | undefined;
  /** Those that a person could press: the site's own, and the cover's or else the whole page's. */
  readonly controls: readonly Control[];
  /** Whether a frame is among them, which may have controls of its own. */
  readonly hasFrame: boolean;
  readonly title: string;
  /** What the game is called, by its description and by the first part of the page's title. */
  readonly gameNames: readonly string[];
}

export interface Cover {
  readonly kind: 'dialog' | 'advertisement' | 'bot check' | 'error screen';
  readonly text: string;
  /** Whether it may be about to offer a control: it is moving, or has one that is see-through. */
  readonly isAppearing: boolean;
}

export interface Page {
  /** The page's own document, and then its frames'. */
  readonly documents: readonly Document[];
  readonly view: View | undefined;
  readonly game: Game;
  /** The labels and selectors that the owner allows. */
  readonly press: readonly string[];
}

/**
 * Returns the snapshot, and its controls' elements by their ids. The whole page is searched for
 * controls if it has no boards, or with `isWholePage`.
 */
export function takeSnapshot(
  page: Page,
  isWholePage: boolean,
): { snapshot: Snapshot; elements: Map<number, HTMLElement> } {
  const { documents, view, game, press } = page;
  const site = siteOf(game);
  const title = documents[0]?.title ?? '';
  const gameNames = [game.name, ...(title.split(/[-–—|:·]/)[0]!.match(/\p{L}{4,}/gu) ?? [])];
  const { kind, covers } = coversOn(page);
  const roots = documents.map((each) => each.documentElement);
  const areas = kind === 'advertisement' || (view && !isWholePage) ? covers : roots;
  const parts = areas.flatMap(descendantsOf).filter(isShown);

  const named = new Map([
    ...press.map((line) => [line, namedBy(line, parts).filter(isUnticked)] as const),
    ...obstacleSelectors(site, view !== undefined).map(
      (selector) => [selector, documents.flatMap((each) => shown(each, selector))] as const,
    ),
  ]);
  const ofTheGame = new Set([
    ...areas.flatMap(keysIn).flatMap((key) => ancestorsOf(key).slice(0, 3)),
    ...(view && parts.length > 0 ? tileElements(view).flatMap(descendantsOf) : []),
  ]);
  const others = parts.filter(
    (part) => !ofTheGame.has(part) && (isControl(part) || isBareEntry(part, gameNames)),
  );
  const elements = pressable([...new Set([...[...named.values()].flat(), ...others])], documents);
  const describe = controlDescriber(game);
  const controls = elements.map((element) =>
    describe(
      element,
      [...named.keys()].filter((name) => named.get(name)!.includes(element)),
    ),
  );

  const coverKind =
    kind !== 'error screen' && showsBotCheck(view ? covers : areas) ? 'bot check' : kind;
  const cover = coverKind && {
    kind: coverKind,
    text: oneLine(covers.map(visibleText).join(' ')),
    isAppearing: isAppearing(covers),
  };
  const hasFrame = parts.some((part) => part.localName === 'iframe');
  return {
    snapshot: { boards: view && boardsIn(view), cover, controls, hasFrame, title, gameNames },
    elements: new Map(controls.map(({ id }, at) => [id, elements[at]!])),
  };
}

/** What lies over the boards, or over the middle of a page that has none. */
export function coversOn({ documents, view, game }: Page): {
  kind: Cover['kind'] | undefined;
  covers: Element[];
} {
  const errors = documents.flatMap((each) => shown(each, siteOf(game)?.puzzleError));
  if (errors.length > 0) return { kind: 'error screen', covers: errors };
  const advertisements = documents.flatMap((each) => advertisementIn(each) ?? []);
  if (advertisements.length > 0) return { kind: 'advertisement', covers: advertisements };
  const covers = view
    ? overlaysOn(view, documents[0]!)
    : documents.flatMap((each) => dialogIn(each) ?? []);
  return { kind: covers.length > 0 ? 'dialog' : undefined, covers };
}

/** Finding out can scroll the page, so it is put back. */
function pressable(elements: HTMLElement[], documents: readonly Document[]): HTMLElement[] {
  const windows = elements.length > 0 ? documents.map((each) => each.defaultView!) : [];
  const places = windows.map(({ scrollX, scrollY }) => ({ left: scrollX, top: scrollY }));
  const found = elements.filter(isPressable);
  windows.forEach((each, at) => each.scrollTo({ ...places[at], behavior: 'instant' }));
  return found;
}

/** A second press would clear a box that is ticked. */
function isUnticked(element: HTMLElement): boolean {
  const box = (element as HTMLLabelElement).control ?? element;
  return !box.matches(':checked, [aria-checked="true"]');
}

function isAppearing(covers: readonly Element[]): boolean {
  const parts = covers.flatMap(descendantsOf);
  const isSeeThrough = (part: HTMLElement) => part.checkVisibility() && !isShown(part);
  return isAnimating(parts) || parts.some((part) => isSeeThrough(part) && isControl(part));
}
