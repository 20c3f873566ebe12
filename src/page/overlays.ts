// What lies over the boards, and the safe actions that may dismiss it.
import {
  ancestryOf,
  elementAt,
  elementOver,
  isAnimating,
  isFloating,
  isPressable,
  isShown,
  shown,
  styleOf,
  treeOf,
  visibleText,
} from './dom';
import { screenKeyboard } from './screen-keys';

const ADVERTISEMENT = ':is(dialog, [role="dialog"])[aria-label="Advertisement" i]';

/**
 * The outermost floating elements that lie over these ones without holding them. The on-screen
 * keyboard is not among them, since it may float over the boards for the whole game.
 */
export function coversOf(elements: readonly Element[]): Element[] {
  if (!elements.some(elementAt))
    elements[0]?.scrollIntoView({ block: 'center', behavior: 'instant' });
  const covers = elements.flatMap((element) => {
    const around = ancestryOf(element);
    const over = ancestryOf(elementAt(element) ?? element);
    const apart = over.includes(element) ? [] : over.filter((each) => !around.includes(each));
    return apart.some(isFloating) ? apart.slice(-1) : [];
  });
  return [...new Set(covers)].filter((cover) => !screenKeyboard(cover));
}

/** Whether an advertisement is in front. Its close button can take a while to come. */
export function showsAdvertisement(document: Document): boolean {
  return shown(document, ADVERTISEMENT).some((advertisement) =>
    ancestryOf(elementOver(advertisement) ?? document.body).includes(advertisement),
  );
}

const BOT_CHECK_TEXT =
  /(verify|verifying|confirm|prove|suspect)( that)? you('|’| a)re (not )?(a )?(human|robot|bot)|not a robot|are you (a )?(human|robot)|you have been blocked|checking your browser|checking if the site connection is secure|performing security verification|unusual traffic|press (&|and) hold|complete the (captcha|security check)/i;

export function showsBotCheck(overlays: readonly Element[]): boolean {
  // The badge that only says "protected by" is 60 pixels high. A challenge is higher.
  const isChallenge = (element: HTMLElement) =>
    element.matches('iframe:is([src*="captcha"], [src*="challenge"], [title*="captcha" i])') &&
    element.offsetHeight > 62 &&
    isShown(element);
  return overlays.some(
    (overlay) => BOT_CHECK_TEXT.test(visibleText(overlay)) || treeOf(overlay).some(isChallenge),
  );
}

/** The way to the day's puzzle on a menu of variants. It alone may be a link, within the site. */
const DAILY_LABEL = /^(play )?(the )?(daily|today's)( \w+dle| game| puzzle)?$/;
/** Labels that lead to the game and can mean nothing else, in the order that they are tried. */
const SURE_LABELS = [
  /^(reject|decline|refuse|deny)\b|\b(necessary|essential)( cookies)? only$|\bonly (necessary|essential)/,
  /^(close|dismiss|hide)\b|^[x×✕✖✗❌╳⨯]$/u,
  /^(no thanks|no thank you|not now|(maybe )?later|skip\b.*|got it|ok|okay|done|i understand|understood)$/,
  /^(let's )?(play|start|begin|continue|go)( (on|now|playing|(to )?(the |today's )?(game|puzzle|wordle)|as (a )?guest|without .*))?$/,
  DAILY_LABEL,
];
/** These could be the game's own name, or another game's. They come after Escape. */
const LIKELY_LABEL = /^(let's )?(play|start|begin|continue to|back to|get started|i'm ready)\b/;
const FORBIDDEN_LABEL =
  /\b(log ?in|log ?out|sign|subscri|regist|account|join|buy|pay|trial|premium|offer|checkout|download|install|app\b|share|accept|again|new\b|with\b|video|ad\b.*\bfree)/;
/** In pixels: the most that a close icon measures, and lies from its box's corner. */
const CORNER = 50;

/** A control to press, or else the Escape key. */
export interface DismissAction {
  /** The control's label. It names the same action on another visit. */
  readonly name: string;
  readonly control?: Element;
}

const ESCAPE: DismissAction = { name: 'Escape' };

export function actionOn(control: Element): Required<DismissAction> {
  return { control, name: labelOf(control as HTMLElement) };
}

/** The safe things to try on these parts of a page, likeliest first. */
export function dismissActions(overlays: readonly Element[]): DismissAction[] {
  const controls = overlays
    .flatMap(treeOf)
    .filter((element) => isShown(element) && isControl(element))
    .map(actionOn)
    .filter((action) => !leavesTheGame(action))
    .filter(({ name }) => !FORBIDDEN_LABEL.test(name.replace(/\bwithout .*/, '')))
    .filter(({ control, name }) => !(/^(continue|go|start|get)/.test(name) && isInSignUp(control)));
  const labelled = (pattern: RegExp) =>
    controls.filter(({ control, name }) => pattern.test(name) && isPressable(control));
  const icons = labelled(/^$/)
    .filter(({ control }) => isCornerIcon(control))
    .map(({ control }) => ({ control, name: 'the icon in the corner' }));
  return [...SURE_LABELS.flatMap(labelled), ...icons, ESCAPE, ...labelled(LIKELY_LABEL)];
}

/** Whether an overlay may be about to show a control: it is moving, or has one that is see-through. */
export function isStillAppearing(overlays: readonly Element[]): boolean {
  const parts = overlays.flatMap(treeOf);
  const isWaiting = (part: HTMLElement) =>
    part.checkVisibility() && !isShown(part) && isControl(part);
  return isAnimating(parts) || parts.some(isWaiting);
}

function isControl(element: HTMLElement): boolean {
  if (element.matches('button, a, [role="button"], [onclick], input[type="button"]')) return true;
  const hasPointer = (each?: Element) => each !== undefined && styleOf(each).cursor === 'pointer';
  const [, parent] = ancestryOf(element);
  return hasPointer(element)
    ? !hasPointer(parent)
    : element.children.length === 0 && isCross(element);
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
  const { value } = element as Partial<HTMLInputElement>;
  const text = visibleText(element).replace(/\uFE0F/g, '');
  // An X among many siblings is a key of the keyboard.
  if (/^x$/i.test(text) && (element.parentElement?.children.length ?? 0) > 6) return '';
  const name = element.ariaLabel || text || value || element.getAttribute('title');
  const label = (name || (isCross(element) ? 'close' : '')).toLowerCase().replaceAll('’', "'");
  return label.length > 1
    ? label
        .replace(/[^a-z' ]/g, ' ')
        .replace(/ +/g, ' ')
        .trim()
    : label;
}

function leavesTheGame({ control, name }: Required<DismissAction>): boolean {
  const link = ancestryOf(control).find((each) =>
    each.matches('a[href]:not([href^="#"], [href^="javascript:"])'),
  ) as HTMLAnchorElement | undefined;
  if (link) return !DAILY_LABEL.test(name) || link.origin !== link.ownerDocument.location.origin;
  const { type, form } = control as Partial<HTMLButtonElement>;
  return type === 'submit' && !!form && form.method !== 'dialog';
}

/** Beside a field for an address or a password, "Continue" is a way to sign up. */
function isInSignUp(element: Element): boolean {
  const box = ancestryOf(element)
    .slice(0, 4)
    .findLast((each) => !each.matches('body, html'));
  const fields = box ? shownFields(box) : [];
  return fields.length > 0 && !/without|guest/i.test(element.textContent);
}

function shownFields(box: Element): Element[] {
  return treeOf(box).filter(
    (each) => each.matches('[type="email"], [type="password"]') && isShown(each),
  );
}
