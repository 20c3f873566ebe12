import { longDate, puzzleDate, puzzleNumber } from '../../game/calendar';
import type { Colour } from '../../game/colours';
import type { Game } from '../../game/games';
import { shown } from '../dom';

export type TileState = Colour | 'uncoloured';

/** What a message can hold against a guess. */
export type Complaint = 'unknown word' | 'hard mode' | 'too short';

/** All that the bot knows of one site's markup. Every string is a CSS selector. */
export interface Site {
  readonly game: Game;
  readonly board: string;
  /** Within a board. */
  readonly row: string;
  /** Within a row. */
  readonly tile: string;
  /** The part of a tile that holds its letter, if the tile itself does not. */
  readonly letter?: string;
  /** Returns undefined for a state that is not known, which means that the markup has changed. */
  readonly stateOf: (tile: HTMLElement) => TileState | undefined;
  /** A tile whose animation makes the page drop keys. */
  readonly turningTile?: string;
  readonly shakingRow?: string;
  readonly messages?: {
    readonly message: string;
    readonly complaints: Readonly<Record<Complaint, RegExp>>;
  };

  /** The controls that lead to the boards. Where several can be pressed, the earliest wins. */
  readonly dismissSelectors: readonly string[];
  /** A notice that is known by its words too, on a page with this title, and the label of its control. */
  readonly notice?: { readonly title: RegExp; readonly words: RegExp; readonly label: RegExp };
  /** A control on a page that comes before the game. It is pressed only while there is no board. */
  readonly entrance?: string;
  /** A control on the screen that shows the puzzle's number. */
  readonly welcomeButton?: string;
  readonly puzzleError?: string;
  readonly hardMode?: { readonly settingsButton: string; readonly toggle: string };
  /** Whether the page may go to another site for a long time, and come back by itself. */
  readonly makesDetours?: boolean;
}

/** The selectors of the controls that get past the site's known obstacles, in order. */
export function obstacleSelectors(site: Site | undefined, hasBoards: boolean): string[] {
  const entrance = site?.entrance && !hasBoards ? [site.entrance] : [];
  return [...(site?.dismissSelectors ?? []), ...entrance];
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
