// Finds the controls in a part of a page, and describes each as plain data.
import { computeAccessibleName, getRole } from 'dom-accessibility-api';
import { memoised } from '../common/memoised';
import { oneLine } from '../common/wording';
import type { Game } from '../game/games';
import {
  ancestorsOf,
  isFloating,
  isShown,
  ownText,
  styleOf,
  descendantsOf,
  visibleText,
} from './dom';
import { meaningOf, plainLabel } from './labels';
import { stacksIn } from './looks/find-grids';

export interface Control {
  /** The same at each look, for as long as the element lasts. */
  readonly id: number;
  /** Its ARIA role, or `text` for words that show no sign of being a control. */
  readonly role: string;
  /** Its accessible name. */
  readonly name: string;
  /** The words that a person sees on it. An icon has none. */
  readonly text: string;
  /** The first line of those. A menu's entry can explain itself below that. */
  readonly heading: string;
  readonly selector: string;
  /** The lines of `press`, and the site's selectors, that name it. */
  readonly namedBy: readonly string[];
  /** How it looks, if that is like a way to close its box. */
  readonly icon: 'cross' | 'in a top corner' | undefined;
  /** Where it leads, if it is a link to another page. */
  readonly link: 'this folder' | 'this site' | 'elsewhere' | undefined;
  readonly submitsForm: boolean;
  readonly box: Box;
}

/** The dialog or passage that a control belongs to. */
export interface Box {
  /** Without its controls' labels, except for those that are part of a sentence. */
  readonly text: string;
  /** Whether it lies over the page. */
  readonly isDialog: boolean;
  readonly showsExampleTiles: boolean;
}

/** A longer text is that of a whole box, and not a label. */
export const MAX_LABEL_LENGTH = 80;
/** In pixels: the most that a close icon measures, and lies from its box's corner. */
const CORNER = 50;
const MIN_WORDS_IN_A_BOX = 3;
const CROSS = /^[x×✕✖✗✘❌╳⨯⨉🗙❎⊗ⓧ☒]\uFE0F?$/iu;

/** A saved page has no handlers, and marks the elements that had one. */
export const HAD_HANDLER = 'data-had-handler';

let nextId = 0;
const idOf = memoised<Element, number>(() => nextId++);

/** Returns a function that describes controls. It reads each box once, so it serves for one look. */
export function controlDescriber(game: Game) {
  const prose = memoised(proseOf);
  const describeBox = memoised((box: Element) => ({
    text: prose(box),
    isDialog: isFloating(box),
    showsExampleTiles: stacksIn(box as HTMLElement, game).some((rows) =>
      rows.flat().every((tile) => /^\p{L}$/u.test(visibleText(tile))),
    ),
  }));

  return (element: HTMLElement, namedBy: readonly string[]): Control => {
    const { type, form } = element as Partial<HTMLButtonElement>;
    const text = wordsOn(element);
    const boxes = ancestorsOf(element)
      .slice(1)
      .filter((each) => prose(each).split(' ').length >= MIN_WORDS_IN_A_BOX);
    const box = boxes.find(isFloating) ?? boxes[0];
    return {
      id: idOf(element),
      role: getRole(element) ?? (isControl(element) ? 'button' : 'text'),
      name: nameOf(element),
      text,
      heading: text && oneLine(element.innerText?.trim().split('\n')[0] ?? text),
      selector: selectorOf(element),
      namedBy,
      icon: text === '' ? iconOf(element) : undefined,
      link: destinationOf(element),
      submitsForm: type === 'submit' && !!form && form.method !== 'dialog',
      box: box ? describeBox(box) : { text: '', isDialog: false, showsExampleTiles: false },
    };
  };
}

export function isControl(element: HTMLElement): boolean {
  if (element.matches('button, a, [role="button"], input:is([type="button"], [type="submit"])'))
    return true;
  const hasHandler = element.onclick || element.matches(`[onclick], [${HAD_HANDLER}]`);
  if (hasHandler) return element.textContent.trim().length <= MAX_LABEL_LENGTH;
  const hasPointer = (each?: Element) => each !== undefined && styleOf(each).cursor === 'pointer';
  if (hasPointer(element)) return !hasPointer(ancestorsOf(element)[1]);
  // A letter X with no sign of being a control is a tile.
  const isBare = element.children.length === 0 && !/\p{L}/u.test(element.textContent);
  return isBare && isCross(element) && !isInControl(element);
}

function isInControl(element: Element): boolean {
  return (ancestorsOf(element).slice(1) as HTMLElement[]).some(isControl);
}

/** A menu's entry can have no sign of being a control, but for its words. */
export function isBareEntry(element: HTMLElement, gameNames: readonly string[]): boolean {
  const text = ownText(element);
  const meaning = text.length <= MAX_LABEL_LENGTH && text !== '' && meaningOf(text, gameNames);
  return (
    (meaning === 'plays' || meaning === 'daily') &&
    !isInControl(element) &&
    !descendantsOf(element).some(isControl)
  );
}

/** The parts that one line of the `press` setting names. It is a selector only if it has its signs. */
export function namedBy(line: string, parts: readonly HTMLElement[]): HTMLElement[] {
  const selected = /[#.[:>-]/.test(line) ? parts.filter((part) => matches(part, line)) : [];
  if (selected.length > 0) return selected;
  const comparable = (text: string) => plainLabel(text) || text;
  const labelled = parts.filter(
    (part) =>
      part.textContent.trim().length <= 4 * MAX_LABEL_LENGTH &&
      [visibleText(part), nameOf(part)].map(comparable).includes(comparable(line)),
  );
  const outer = new Set(labelled.flatMap((element) => ancestorsOf(element).slice(1)));
  return labelled.filter((element) => !outer.has(element));
}

function matches(element: Element, selector: string): boolean {
  try {
    return element.matches(selector);
  } catch {
    // It is no selector, but a label with a full stop or the like.
    return false;
  }
}

function nameOf(element: Element): string {
  // An icon font draws its pictures with private characters.
  const name = oneLine(computeAccessibleName(element).replace(/\p{Co}/gu, ''));
  return CROSS.test(name) ? '' : name;
}

function wordsOn(element: HTMLElement): string {
  const value = element.matches('input[type="button"], input[type="submit"]');
  const text = oneLine(value ? (element as HTMLInputElement).value : visibleText(element));
  return /[\p{L}\p{N}]/u.test(text) && !CROSS.test(text) ? text : '';
}

function proseOf(box: Element): string {
  const parts = descendantsOf(box).filter(isShown);
  const isInSentence = (part: Element) =>
    part.localName === 'a' &&
    ownText(ancestorsOf(part)[1]!).split(' ').length >= MIN_WORDS_IN_A_BOX;
  const controls = parts.slice(1).filter((part) => isControl(part) && !isInSentence(part));
  const inControls = new Set(controls.flatMap(descendantsOf));
  return oneLine(parts.map((part) => (inControls.has(part) ? '' : ownText(part))).join(' '));
}

function selectorOf({ id, localName, classList }: Element): string {
  if (id) return oneLine(`#${CSS.escape(id)}`);
  const classes = [...classList].slice(0, 3).map((name) => `.${CSS.escape(name)}`);
  return oneLine(localName + (classes.join('') || ':not([class])'));
}

function destinationOf(element: Element): Control['link'] {
  const link = [...ancestorsOf(element), ...descendantsOf(element)].find((each) =>
    each.matches('a[href]:not([href^="#"], [href^="javascript:" i])'),
  ) as HTMLAnchorElement | undefined;
  if (!link) return undefined;
  // A saved page has no address of its own, and names the one that it came from.
  const { URL: address, baseURI } = link.ownerDocument;
  const page = new URL(address.startsWith('http') ? address : baseURI);
  if (link.origin !== page.origin || link.target === '_blank') return 'elsewhere';
  const folder = page.pathname.replace(/[^/]*$/, '');
  return link.pathname.startsWith(folder) ? 'this folder' : 'this site';
}

function iconOf(element: Element): Control['icon'] {
  if (isCross(element)) return 'cross';
  return isInCorner(element) ? 'in a top corner' : undefined;
}

/** It shows a cross, or its markup calls it one. */
function isCross(element: Element): boolean {
  const text = element.textContent.trim();
  const names = descendantsOf(element).flatMap((part) =>
    [...part.attributes].map(({ value }) => value),
  );
  return (
    CROSS.test(text) ||
    text === 'close' ||
    /(?<!dis|en)close(?!d)|dismiss|xmark|fa-times|\b(exit|cross)\b/i.test(names.join(' '))
  );
}

function isInCorner(element: Element): boolean {
  const icon = element.getBoundingClientRect();
  const { clientWidth } = element.ownerDocument.documentElement;
  const around = ancestorsOf(element).slice(1);
  // A page that runs from right to left may or may not mirror its boxes.
  const sides =
    styleOf(element).direction === 'rtl' ? (['left', 'right'] as const) : (['right'] as const);
  const isCornerOf = (box: DOMRect) =>
    Math.min(box.width, box.height) > 3 * CORNER &&
    box.width < 0.9 * clientWidth &&
    Math.abs(icon.top - box.top) < CORNER &&
    sides.some((side) => Math.abs(icon[side] - box[side]) < CORNER);
  return (
    Math.max(icon.width, icon.height) < CORNER &&
    around
      .slice(0, around.findLastIndex(isFloating) + 1)
      .some((box) => isCornerOf(box.getBoundingClientRect()))
  );
}
