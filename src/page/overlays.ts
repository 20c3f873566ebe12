// What lies over the boards.
import type { View } from './board-reader';
import {
  ancestorsOf,
  elementAt,
  elementOver,
  framesAround,
  holds,
  isFloating,
  isShown,
  shown,
  styleOf,
  descendantsOf,
  visibleText,
} from './dom';
import { screenKeyboard } from './screen-keys';

export const ADVERTISEMENT = ':is(dialog, [role="dialog"])[aria-label="Advertisement" i]';

/** What lies over the first board, or over a frame that holds it. */
export function overlaysOn(view: View, top: Document): Element[] {
  const tiles = view.grids[0]!.flat().map((tile) => tile.element);
  const frames = framesAround(view.document, top).map((frame) => [frame]);
  return [tiles, ...frames].flatMap(coversOf);
}

/**
 * The outermost floating elements that lie over these ones without holding them. The on-screen
 * keyboard is not among them, since it may float over the boards for the whole game.
 */
function coversOf(elements: readonly Element[]): Element[] {
  if (!elements.some(elementAt))
    elements[0]?.scrollIntoView({ block: 'center', behavior: 'instant' });
  const covers = elements.flatMap((element) => {
    const around = ancestorsOf(element);
    const over = ancestorsOf(elementAt(element) ?? element);
    const apart = over.includes(element) ? [] : over.filter((each) => !around.includes(each));
    return apart.some(isFloating) ? apart.slice(-1) : [];
  });
  return [...new Set(covers)].filter((cover) => !screenKeyboard(cover));
}

/** The dialog that is in the middle of the window, if there is one. */
export function dialogIn(document: Document): Element | undefined {
  const { innerWidth, innerHeight } = document.defaultView!;
  const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  return ancestorsOf(middle ?? document.body).findLast(
    (each) => each.matches('dialog, [role$="dialog"]') || styleOf(each).position === 'fixed',
  );
}

/** The advertisement that is in front, if there is one. Its close button can take a while to come. */
export function advertisementIn(document: Document): Element | undefined {
  return shown(document, ADVERTISEMENT).find((advertisement) =>
    holds(advertisement, elementOver(advertisement)),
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
    (overlay) =>
      BOT_CHECK_TEXT.test(visibleText(overlay)) || descendantsOf(overlay).some(isChallenge),
  );
}
