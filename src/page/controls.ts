// The controls on whatever is in the way, and which of them the bot may press.
import {
  ancestryOf,
  isAnimating,
  isFloating,
  isShown,
  ownText,
  styleOf,
  treeOf,
  visibleText,
} from './dom';
import * as labels from './labels';
import { ADVERTISEMENT } from './overlays';
import { keysIn } from './screen-keys';

/**
 * Why a control may be pressed, in the order that they are tried: its owner has `allowed` it, its
 * label is `known` or `likely` to lead to the game, or it is `unknown` and looks harmless.
 */
const STANDINGS = ['allowed', 'known', 'likely', 'unknown', 'declined'] as const;

export interface Control {
  readonly element: HTMLElement;
  /** As a person reads it. It may be empty. */
  readonly label: string;
  /** Names the same control on another visit. */
  readonly name: string;
  readonly standing: (typeof STANDINGS)[number];
  /** Why it is declined. */
  readonly reason?: string;
}

/** A longer text is that of a whole box, and not a label. */
const LONGEST_LABEL = 80;
/** In pixels: the most that a close icon measures, and lies from its box's corner. */
const CORNER = 50;

/** The controls in these parts of a page, likeliest first. `press` are the labels and selectors allowed. */
export function controlsIn(overlays: readonly Element[], press: readonly string[]): Control[] {
  const parts = overlays.flatMap(treeOf).filter(isShown);
  const allowed = press.flatMap((entry) => namedBy(entry, parts));
  const keys = new Set(overlays.flatMap(keysIn).flatMap((key) => ancestryOf(key).slice(0, 3)));
  const others = parts.filter(
    (part) => !allowed.includes(part) && !keys.has(part) && (isControl(part) || isBareLabel(part)),
  );
  const rankOf = ({ standing, name }: Control) => {
    const sure = labels.SURE_LABELS.findIndex((pattern) => pattern.test(name));
    const last = labels.SURE_LABELS.length + Number(labels.OTHER_PUZZLE.test(name));
    const place = standing === 'known' && sure >= 0 ? sure : last;
    return STANDINGS.indexOf(standing) * (labels.SURE_LABELS.length + 2) + place;
  };
  return [...allowed.map((element) => controlOf(element, 'allowed')), ...others.map(judge)].sort(
    (first, second) => rankOf(first) - rankOf(second),
  );
}

export function controlOf(element: Element, standing: Control['standing']): Control {
  const label = labelOf(element as HTMLElement);
  const name = labels.plainLabel(label) || selectorOf(element);
  return { element: element as HTMLElement, label, name, standing };
}

/** The parts that one line of the `press` setting names. It is a selector only if it has its signs. */
export function namedBy(entry: string, parts: readonly HTMLElement[]): HTMLElement[] {
  const wanted = labels.plainLabel(entry) || entry;
  const labelled = parts.filter(
    (part) =>
      part.textContent.trim().length <= 4 * LONGEST_LABEL &&
      [labelOf(part), visibleText(part)].some(
        (text) => (labels.plainLabel(text) || text) === wanted,
      ),
  );
  const selected = /[#.[:>-]/.test(entry) ? parts.filter((part) => matches(part, entry)) : [];
  return selected.length > 0 ? selected : innermost(labelled);
}

function matches(element: Element, selector: string): boolean {
  try {
    return element.matches(selector);
  } catch {
    // It is no selector, but a label with a full stop or the like.
    return false;
  }
}

function innermost(elements: readonly HTMLElement[]): HTMLElement[] {
  const outer = new Set(elements.flatMap((element) => ancestryOf(element).slice(1)));
  return elements.filter((element) => !outer.has(element));
}

/** What `press` has to be set to, to allow this control. */
export function pressEntryFor({ label, element }: Control): string {
  return label !== '' && label.length <= LONGEST_LABEL ? label : selectorOf(element);
}

function selectorOf({ id, localName, classList }: Element): string {
  if (id) return `#${CSS.escape(id)}`;
  const classes = [...classList].slice(0, 3).map((name) => `.${CSS.escape(name)}`);
  return localName + (classes.join('') || ':not([class])');
}

function judge(element: HTMLElement): Control {
  const control = controlOf(element, 'unknown');
  const label = labels.plainLabel(control.label);
  const isSure = labels.SURE_LABELS.some((pattern) => pattern.test(label));
  const isIcon = label === '' && isCornerIcon(element);
  const isKnown = isSure || isIcon || labels.LIKELY_LABEL.test(label);
  const reason =
    (/[$€£¥]/.test(control.label) ? labels.COSTS_MONEY : labels.reasonToDecline(label)) ??
    reasonFromMarkup(element, label) ??
    (isIcon ? undefined : reasonFromSurroundings(element, label, isKnown)) ??
    (isKnown ? undefined : reasonNotToExplore(control, label));
  if (reason) return { ...control, standing: 'declined', reason };
  if (isIcon) return { ...control, name: 'the icon in the corner', standing: 'known' };
  if (isSure && isControl(element)) return { ...control, standing: 'known' };
  // "Play unlimited" may be the only way in, but any other is tried first.
  const isLikely = isKnown && !labels.OTHER_PUZZLE.test(label);
  return { ...control, standing: isLikely ? 'likely' : 'unknown' };
}

/** A link is followed only to the day's puzzle, or to a page in the game's own folder. */
function reasonFromMarkup(element: HTMLElement, label: string): string | undefined {
  const { type, form } = element as Partial<HTMLButtonElement>;
  if (type === 'submit' && form && form.method !== 'dialog') return 'it sends a form';
  if (
    element.closest(ADVERTISEMENT) &&
    !labels.skipsAdvertisement(label) &&
    !isCornerIcon(element)
  ) {
    return 'it may be part of the advertisement';
  }
  const link = [...ancestryOf(element), ...treeOf(element)].find((each) =>
    each.matches('a[href]:not([href^="#"], [href^="javascript:"])'),
  ) as HTMLAnchorElement | undefined;
  if (!link) return undefined;

  // A saved page has no address of its own, and names the one that it came from.
  const { URL: address, baseURI } = link.ownerDocument;
  const page = new URL(address.startsWith('http') ? address : baseURI);
  if (link.origin !== page.origin) return 'it is a link to another site';
  const isNearby = link.pathname.startsWith(page.pathname.replace(/[^/]*$/, ''));
  const isWayIn = labels.namesThePuzzle(label) || (isNearby && labels.leadsOn(label));
  return isWayIn &&
    link.target !== '_blank' &&
    !labels.reasonToDecline(labels.plainLabel(link.pathname))
    ? undefined
    : 'it is a link to another page';
}

/** What a box asks for decides what "Continue", "OK" or a label that is not known would agree to. */
function reasonFromSurroundings(element: HTMLElement, label: string, isKnown: boolean) {
  const declines = [labels.REJECTS, labels.CLOSES, labels.PUTS_OFF, /\b(without|guest)\b/];
  if (declines.some((pattern) => pattern.test(label))) return undefined;
  const { box, text } = surroundingsOf(element);
  const parts = treeOf(box).filter(isShown);
  const isVague = !isKnown || labels.CONFIRMS.test(label) || /^(continue|go|start|get)/.test(label);
  if (isVague && parts.some((part) => part.matches('[type="email"], [type="password"]'))) {
    return labels.SIGNS_UP;
  }
  if (isVague && /\b(cookies?|consent|tracking|privacy)\b/i.test(text)) {
    // A notice that offers no choice can only be acknowledged.
    const isChoice =
      /\b(manage|preferences|settings|options|choices|customi[sz]e|reject|decline|opt.out|do not|no)\b/i;
    if (!isKnown && isChoice.test(label) && !/save|confirm/.test(label)) return undefined;
    const hasChoice = parts.some((part) => isControl(part) && isChoice.test(labelOf(part)));
    if (!isKnown || hasChoice) return labels.GIVES_CONSENT;
  }
  if (/^(no|cancel|back)\b/.test(label)) return undefined;
  if (isVague && labels.PRICE.test(text)) return labels.COSTS_MONEY;
  if (isKnown) return undefined;
  if (/subscri|\btrial\b/i.test(text)) return labels.COSTS_MONEY;
  return /\b(log ?in|sign (in|up)|account|newsletter|notifications)\b/i.test(text)
    ? labels.SIGNS_UP
    : undefined;
}

/** The smallest box around a control that has a sentence of its own, and the text beside its controls. */
function surroundingsOf(element: HTMLElement): { box: Element; text: string } {
  let found = { box: element as Element, text: '' };
  for (const box of ancestryOf(element).filter((each) => !each.matches('body, html'))) {
    const parts = treeOf(box).filter(isShown);
    const inControls = new Set(
      parts.filter((part) => part !== box && isControl(part)).flatMap(treeOf),
    );
    const texts = box === element ? [] : parts.filter((part) => !inControls.has(part)).map(ownText);
    found = { box, text: texts.join(' ').trim() };
    if (found.text.split(/\s+/).length >= 3) break;
  }
  return found;
}

function reasonNotToExplore({ element, label: text }: Control, label: string): string | undefined {
  if (ancestryOf(element).some((each) => each.matches('form:not([method="dialog" i])'))) {
    return 'it is part of a form';
  }
  const setting = 'label, input:not([type="button"]), select, [role="switch"], [role="checkbox"]';
  if (element.matches(setting)) return 'it changes a setting';
  // A press on a box goes to whatever lies in its middle.
  const isBox = text.length > LONGEST_LABEL || treeOf(element).slice(1).some(isControl);
  if (isBox || treeOf(element).some((part) => part.matches('iframe')))
    return 'it holds other things';
  const names = treeOf(element).flatMap((part) => [part.id, ...part.classList]);
  const codeName = labels.plainLabel(names.join(' ').replace(/(?=[A-Z][a-z])/g, ' '));
  return (
    labels.reasonNotToExplore(label) ??
    (/\b(accept|agree|log ?in|sign ?(in|up)|subscri)/.test(codeName) || label === ''
      ? (labels.reasonToDecline(codeName) ?? labels.reasonNotToExplore(codeName))
      : undefined)
  );
}

/** Whether an overlay may be about to offer a control: it is moving, or has one that is see-through. */
export function isStillAppearing(overlays: readonly Element[]): boolean {
  const parts = overlays.flatMap(treeOf);
  const isWaiting = (part: HTMLElement) =>
    part.checkVisibility() && !isShown(part) && isControl(part);
  return isAnimating(parts) || parts.some(isWaiting);
}

/** A saved page has no handlers, and marks the elements that had one. */
export const HAD_HANDLER = 'data-had-handler';

function isControl(element: HTMLElement): boolean {
  if (element.matches('button, a, [role="button"], input[type="button"], input[type="submit"]'))
    return true;
  const isSmall = element.textContent.trim().length <= LONGEST_LABEL;
  if (
    element.matches('[onclick]') ||
    (isSmall && (element.onclick || element.hasAttribute(HAD_HANDLER)))
  )
    return true;
  const hasPointer = (each?: Element) => each !== undefined && styleOf(each).cursor === 'pointer';
  const [, parent] = ancestryOf(element);
  return hasPointer(element)
    ? !hasPointer(parent)
    : element.children.length === 0 && isCross(element);
}

/** A box with no sign of being a control, but for its words, such as "Daily". */
function isBareLabel(element: HTMLElement): boolean {
  return (
    labels.leadsOn(labels.plainLabel(ownText(element))) &&
    ![...ancestryOf(element), ...treeOf(element)].some((each) => isControl(each as HTMLElement))
  );
}

function isCross(element: Element): boolean {
  const names = treeOf(element).flatMap((part) => [...part.attributes].map(({ value }) => value));
  return (
    /^[×✕✖]$/.test(element.textContent.trim()) ||
    /close(?!d)|dismiss|\bexit\b/i.test(names.join(' '))
  );
}

/** A small control in the top right corner of a floating box closes it, whatever it is called. */
function isCornerIcon(element: Element): boolean {
  const icon = element.getBoundingClientRect();
  const { clientWidth } = element.ownerDocument.documentElement;
  const around = ancestryOf(element).slice(1);
  const boxes = around.slice(0, around.findLastIndex(isFloating) + 1);
  const isInCorner = ({ top, right, width, height }: DOMRect) =>
    Math.min(width, height) > 3 * CORNER &&
    width < 0.9 * clientWidth &&
    Math.max(Math.abs(icon.top - top), Math.abs(icon.right - right)) < CORNER;
  return (
    Math.max(icon.width, icon.height) < CORNER &&
    visibleText(element) === '' &&
    boxes.some((box) => isInCorner(box.getBoundingClientRect()))
  );
}

function labelOf(element: HTMLElement): string {
  const value = element.matches('input') && (element as HTMLInputElement).value;
  const name = element.ariaLabel || visibleText(element) || value || element.getAttribute('title');
  return (name || (isCross(element) ? 'close' : '')).replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
