import type { Game } from '../game/games';
import type { ODD_THEMES, Skin, THEMES } from './editions';
import type { Colouring } from './miscolouring';
import type { Cue, Obstacles } from './obstacles';

/** What goes wrong with one visit. A number is an HTTP status. */
export type VisitFault =
  | number
  | 'plain403'
  | 'reset'
  | 'silence'
  | 'botCheck'
  | 'challenge'
  | 'noGame'
  | 'sixLetters'
  | 'endlessAdvertisement';

/** The part of a scenario that the browser is told. It never holds an answer. */
export interface PageScenario {
  /** A game, or the id of a built-in one. The default is Wordle. */
  readonly game?: string | Game;
  readonly obstacles?: Obstacles;
  readonly skin?: Skin;
  readonly theme?: (typeof THEMES | typeof ODD_THEMES)[number];
  /** Multiplies the length of every animation. 1 is the live page's pace. */
  readonly pace?: number;
  /** How long a message stays, in milliseconds. */
  readonly messageTime?: number;
  /** Freezes the page for this many milliseconds again and again, as a slow machine does. */
  readonly stutter?: number;
  /** Guesses already made when the page opens. */
  readonly played?: readonly string[];
  /** Whether the page opens in hard mode. */
  readonly hard?: boolean;
  /** Refuses words with no message and no shake. */
  readonly silent?: boolean;
  /** What happens to the letters of a refused word. By default, the skin decides. */
  readonly refusedWord?: 'kept' | 'cleared';
  /** The one field of a key event that is read. With `none`, only the on-screen keys work. */
  readonly keyField?: 'key' | 'code' | 'keyCode' | 'none';
  /** Takes letters from the real keyboard, and Enter only on screen. */
  readonly screenEnter?: boolean;
  /** Takes only A to Z from the real keyboard, and has no key at all for the `missing` letters. */
  readonly latinKeys?: { readonly missing?: string };
  /** Refuses a word with `alert()`. */
  readonly alerts?: boolean;
  /** Turns a refused word's row orange for a moment. */
  readonly flashes?: boolean;
  /** What a win does to the boards: they go while the greens are fading in, or an `alert()` empties them. */
  readonly afterWin?: 'removed' | 'emptied';
  /** A paywall takes the boards' place when this row is sent, just after or before its colours show. */
  readonly paywall?: { readonly row: number; readonly showsColours: boolean };
  /** Gives the buttons of Wordle's advertisement and terms notice classes that the bot does not know. */
  readonly renamedButtons?: boolean;
  /** Puts Octordle's boards in one wide row, and not in two columns. */
  readonly wide?: boolean;
  /** Puts the game in a frame of the same origin. */
  readonly framed?: boolean;
  /** When the page reloads itself, which it does only on the first visit that gets the game. */
  readonly reload?: Cue;
  /** When the page goes into a loop that never ends. */
  readonly freeze?: Cue;
  /** For a person: no control keeps the focus, no robot notice comes, and a new game can start. */
  readonly byHand?: boolean;
}

/** A word for each board. A game with one board needs no list. */
type Answer = string | readonly string[];

export interface Scenario extends PageScenario {
  /** By default, classic words that the date decides. */
  readonly answer?: Answer;
  /** Answers for single dates, ahead of `answer`. */
  readonly answers?: Readonly<Record<string, Answer>>;
  /** What the browser's clock reads at each visit, as ISO times. The last one repeats. */
  readonly clocks?: readonly string[];
  /** Words of the bank that this page does not take. */
  readonly unknownWords?: readonly string[];
  /** The only words that this page takes, besides its answers. */
  readonly knownWords?: readonly string[];
  /** Takes any five letters, be they a word or not. */
  readonly takesAnyLetters?: boolean;
  /** A wrong rule for the colours. */
  readonly colouring?: Colouring;
  /** Once a board has this many rows, every word is refused. */
  readonly refusesAfter?: number;
  /** What goes wrong on the first requests for the page, one each. */
  readonly firstVisits?: readonly VisitFault[];
  /** What goes wrong on every request after those. */
  readonly everyVisit?: VisitFault;
  /** The request for the puzzle gets an error, or with `offline` no reply at all. */
  readonly puzzleFails?: boolean | 'offline';
  /** A third-party script that never loads and stops the page from being parsed. */
  readonly blockingScript?: boolean;
  /**
   * Each visit goes by script to another origin, and comes back after `stay` milliseconds. It
   * leaves `delay` milliseconds after its load, or without a `delay` before it has loaded.
   */
  readonly detour?: { readonly delay?: number; readonly stay: number };
}
