import { isShown, treeOf, visibleText } from '../dom';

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
