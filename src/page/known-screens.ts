// What a site's description tells about its page, apart from the boards.
import { longDate, puzzleDate, puzzleNumber } from '../game/calendar';
import { isPressable, shown } from './dom';
import type { Complaint, Site } from './sites/site';

/** The control that gets past the topmost of the site's known obstacles. */
export function knownWayOn(
  site: Site,
  document: Document,
  hasBoards: boolean,
): Element | undefined {
  const selectors = site.entrance && !hasBoards ? [...site.waysOn, site.entrance] : site.waysOn;
  return selectors.flatMap((selector) => shown(document, selector)).find(isPressable);
}

/** The puzzle's date, if the welcome screen is up and its number agrees with its date or the clock. */
export function welcomeDate(site: Site, document: Document, clockDate: string): string | undefined {
  if (shown(document, site.welcomeButton).length === 0) return undefined;
  const text = document.body.innerText;
  const digits = /\bNo\.\s*(\d[\d,]{0,6})/.exec(text)?.[1];
  if (!digits) return undefined;
  const number = Number(digits.replaceAll(',', ''));
  const date = puzzleDate(site.game, number);
  const isCredible =
    text.includes(longDate(date)) || Math.abs(number - puzzleNumber(site.game, clockDate)) <= 1;
  return isCredible ? date : undefined;
}

/** The messages that refuse a guess. Any other text, such as a lost game's answer, is dropped. */
export function complaintsOn(site: Site | undefined, document: Document): Map<Element, Complaint> {
  const found = new Map<Element, Complaint>();
  if (!site?.messages) return found;
  for (const message of document.querySelectorAll(site.messages.message)) {
    for (const [complaint, wording] of Object.entries(site.messages.complaints)) {
      if (wording.test(message.textContent)) found.set(message, complaint as Complaint);
    }
  }
  return found;
}
