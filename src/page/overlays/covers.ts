import { ancestryOf, elementAt, elementOver, isFloating, shown } from '../dom';
import { screenKeyboard } from '../screen-keys';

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

/** Whether an advertisement is in front. Its way on can take a while to come. */
export function showsAdvertisement(document: Document): boolean {
  return shown(document, ADVERTISEMENT).some((advertisement) =>
    ancestryOf(elementOver(advertisement) ?? document.body).includes(advertisement),
  );
}
