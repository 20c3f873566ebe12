import { longDate, puzzleDate, puzzleNumber } from '../game/calendar';
import { WORDLE } from '../game/games';
import { ancestryOf, elementOver, isPressable, shown } from './dom';
import { COMPLAINTS, SELECTORS } from './selectors';

export type Complaint = keyof typeof COMPLAINTS;

/** The control that gets past the topmost of the live page's known obstacles. */
export function knownWayOn(document: Document): HTMLElement | undefined {
  return [...SELECTORS.waysOn, SELECTORS.welcomeButton]
    .flatMap((selector) => shown(document, selector))
    .find(isPressable);
}

/** Whether an advertisement is in front. Its way on can take a while to come. */
export function showsAdvertisement(document: Document): boolean {
  return shown(document, SELECTORS.advertisement).some((advertisement) =>
    ancestryOf(elementOver(advertisement) ?? document.body).includes(advertisement),
  );
}

export function showsPuzzleError(document: Document): boolean {
  return shown(document, SELECTORS.puzzleError).length > 0;
}

/** The puzzle's date, if the welcome screen is up and its number agrees with its date or the clock. */
export function welcomeDate(document: Document, clockDate: string): string | undefined {
  if (!document.querySelector(SELECTORS.welcomeButton)) return undefined;
  const text = document.body.innerText;
  const digits = /\bNo\.\s*(\d[\d,]{0,6})/.exec(text)?.[1];
  if (!digits) return undefined;
  const number = Number(digits.replaceAll(',', ''));
  const date = puzzleDate(WORDLE, number);
  const isCredible =
    text.includes(longDate(date)) || Math.abs(number - puzzleNumber(WORDLE, clockDate)) <= 1;
  return isCredible ? date : undefined;
}

export function messagesOn(document: Document): Element[] {
  return [...document.querySelectorAll(SELECTORS.message)];
}

/** What a message holds against a guess. Any other text, such as a lost game's answer, is dropped. */
export function complaintIn(message: Element): Complaint | undefined {
  const complaints = Object.keys(COMPLAINTS) as Complaint[];
  return complaints.find((complaint) => COMPLAINTS[complaint].test(message.textContent));
}

export function isRowShaking(document: Document): boolean {
  return document.querySelector(SELECTORS.shakingRow) !== null;
}
