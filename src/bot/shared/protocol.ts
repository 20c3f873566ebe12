// The messages between the browser and Node. The browser reports what happened. Node remembers,
// keeps the time, and answers with the next move.
import type { ObservedBoards } from '../../game/palette';
import type { Failure } from './failure';
import type { Survey } from './survey';
import type { Timing } from './timing';

/** The game as the bot found it after a load. */
export interface Opening {
  readonly kind: 'opening';
  /** The puzzle's date, as of that load. */
  readonly date: string;
  readonly boards: ObservedBoards;
  /** Whether the page's own hard mode is on. */
  readonly hard: boolean;
}

export type Refusal = 'unknown word' | 'hard mode' | 'no reason given' | 'cannot be typed';

/** What came of a guess: all the rows so far, and why the word was refused if it was. */
export interface Reply {
  readonly kind: 'reply';
  readonly word: string;
  readonly boards: ObservedBoards;
  readonly refusal?: Refusal;
  /** The letter that the page has no way to take, if that is why. */
  readonly missingLetter?: string;
  /** How the boards were read. */
  readonly form: 'markup' | 'looks';
}

/** The same rows, read again. */
export interface SecondLook {
  readonly kind: 'second look';
  readonly boards: ObservedBoards;
}

/** A failure, with what the page showed then. */
export interface FailedAttempt extends Failure {
  readonly survey?: Survey | undefined;
}

/** A control that was pressed to get past something, or the Escape key. */
export interface Press {
  /** As the log shows it. */
  readonly name: string;
  readonly reason: string;
  /** In milliseconds since 1970. */
  readonly at: number;
}

export type Report =
  Opening | Reply | SecondLook | FailedAttempt | { readonly kind: 'photographed' };

/** Open the page. */
export interface Visit {
  readonly kind: 'visit';
  readonly url: string;
  readonly hard: boolean;
  /** Whether the log and a failed page's picture may show letters. */
  readonly showsLetters: boolean;
  readonly photographsLetters: boolean;
  readonly timeZone: string | undefined;
  readonly timing: Timing;
  /** The labels and selectors that the owner allows. */
  readonly press: readonly string[];
  /** In milliseconds. */
  readonly timeLeft: number;
}

/** Type this word. */
export interface Guess {
  readonly kind: 'guess';
  readonly word: string;
  /** The rows so far, as Node reads them. */
  readonly boards: ObservedBoards;
  /** The words left and the patterns, as the log may show them. */
  readonly basis: string;
  readonly timeLeft: number;
}

/** Read these rows again, since no word fits them. */
export interface LookAgain {
  readonly kind: 'look again';
  readonly boards: ObservedBoards;
  readonly timeLeft: number;
}

/** Take the picture. A painting is over when its last row is in, whatever its colours. */
export interface Photograph {
  readonly kind: 'photograph';
  readonly isPainting: boolean;
  readonly boards: ObservedBoards;
}

/** End this attempt, and either try again or stop. */
export interface GiveUp {
  readonly kind: 'retry' | 'stop';
  readonly message: string;
}

export type Move = Visit | Guess | LookAgain | Photograph | GiveUp | { readonly kind: 'done' };

/** The name of the bot's screenshots. Node files each one where it belongs. */
export const SCREENSHOT_NAME = 'fivegreen';

/** The Cypress tasks that carry these messages. `game` is a game's id. */
export interface Tasks {
  /**
   * `failure` is one that ended the attempt before, too abruptly for it to be reported.
   * `fault` is the message of an error that ended it with no named cause.
   */
  beginAttempt(message: {
    game: string;
    isRetry: boolean;
    failure?: Failure | undefined;
    fault?: string | undefined;
  }): Promise<Move>;
  report(report: Report): Move;
  /** It is sent at once, since the press may make the page hang. */
  logPress(press: Press): null;
  /** The page that a game has failed on, if there is one. */
  keepPage(page: { html: string; survey: Survey | undefined }): null;
}
