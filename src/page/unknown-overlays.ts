import { tileElements, type Board } from './board';
import { ancestryOf, elementOver, isPressable, isShown, styleOf, treeOf, visibleText } from './dom';

/** Labels that lead to the game and can mean nothing else, in the order that they are tried. */
const SURE_LABELS = [
  /^(reject|decline|refuse|deny)\b|\b(necessary|essential)( cookies)? only$|\bonly (necessary|essential)/,
  /^(close|dismiss|hide)\b|^[x×✕✖✗❌╳⨯]$/u,
  /^(no thanks|no thank you|not now|(maybe )?later|skip\b.*|got it|ok|okay|done|i understand|understood)$/,
  /^(let's )?(play|start|begin|continue|go)( (on|now|playing|(to )?(the |today's )?(game|puzzle|wordle)|as (a )?guest|without .*))?$/,
];
/** These could be the game's own name, or another game's. They come after Escape. */
const LIKELY_LABEL = /^(let's )?(play|start|begin|continue to|back to|get started|i'm ready)\b/;
const FORBIDDEN_LABEL =
  /\b(log ?in|log ?out|sign|subscri|regist|account|join|buy|pay|trial|premium|offer|checkout|download|install|app\b|share|accept|again|new\b|with\b|video|ad\b.*\bfree)/;
/** In pixels: the most that a close icon measures, and lies from its box's corner. */
const CORNER = 50;
const BOT_CHECK_TEXT =
  /(verify|verifying|confirm|prove|suspect)( that)? you('|’| a)re (not )?(a )?(human|robot|bot)|not a robot|are you (a )?(human|robot)|you have been blocked|checking your browser|unusual traffic|press (&|and) hold|complete the (captcha|security check)/i;

/** The outermost elements that lie over the board without holding it. */
export function coversOf(board: Board): Element[] {
  const covers = tileElements(board).flatMap((tile) => {
    const over = ancestryOf(elementOver(tile) ?? tile);
    const around = ancestryOf(tile);
    return over.includes(tile) ? [] : over.filter((each) => !around.includes(each)).slice(-1);
  });
  return [...new Set(covers)];
}

/** The safe things to try on these parts of a page, likeliest first. */
export function waysPast(overlays: readonly Element[]): (HTMLElement | 'Escape')[] {
  const controls = overlays
    .flatMap(treeOf)
    .filter((element) => isControl(element) && !leavesThePage(element))
    .map((element) => ({ element, label: labelOf(element) }))
    .filter(({ label }) => !FORBIDDEN_LABEL.test(label.replace(/\bwithout .*/, '')));
  const labelled = (pattern: RegExp) =>
    controls
      .filter(({ label }) => pattern.test(label))
      .filter(
        ({ element, label }) => !(/^(continue|go|start|get)/.test(label) && isInSignUp(element)),
      )
      .map(({ element }) => element)
      .filter(isPressable);
  const icons = labelled(/^$/).filter(isCornerIcon);
  return [...SURE_LABELS.flatMap(labelled), 'Escape', ...icons, ...labelled(LIKELY_LABEL)];
}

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

function isControl(element: HTMLElement): boolean {
  if (!isShown(element)) return false;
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
  const floats = (each: Element) => ['fixed', 'absolute'].includes(styleOf(each).position);
  const boxes = around.slice(0, around.findLastIndex(floats) + 1);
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

function leavesThePage(element: Element): boolean {
  const isLink = ancestryOf(element).some((each) =>
    each.matches('a[href]:not([href^="#"], [href^="javascript:"])'),
  );
  const { type, form } = element as Partial<HTMLButtonElement>;
  return isLink || (type === 'submit' && !!form && form.method !== 'dialog');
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
