// What passes between the spec, in the browser, and the session, in Node.
import type { Row } from '../../game/colours';
import type { Cause } from './failure';

/** How long the bot waits, in milliseconds. Each is a limit on a wait for a condition. */
export interface Timing {
  /** For the next row, over all attempts. It keeps a failing run under two minutes. */
  readonly limit: number;
  /** For anything at all to happen, before it tries a fresh board. */
  readonly patience: number;
  /** For a row in unknown markup to stay the same, before its reveal counts as over. */
  readonly quiet: number;
  /** Before the first retry of a page that failed. It doubles each time. */
  readonly backoff: number;
}

export const TIMING: Timing = { limit: 70_000, patience: 40_000, quiet: 700, backoff: 1000 };

export interface Plan {
  readonly url: string;
  readonly hard: boolean;
  readonly spoilers: boolean;
  readonly timing: Timing;
  /** The time, in milliseconds since 1970, by which a row has to be revealed. */
  readonly giveUpAt: number;
}

/** The game as the bot found it. */
export interface Opening {
  readonly date: string;
  readonly rows: readonly Row[];
  /** Whether the page's own hard mode is on. */
  readonly hard: boolean;
}

export type Move =
  | { readonly kind: 'guess'; readonly word: string; readonly giveUpAt: number }
  | { readonly kind: 'finished' }
  | {
      readonly kind: 'failed';
      readonly cause: Cause;
      readonly what: string;
      readonly isFinal: boolean;
    };

/** What came of a guess: all the rows on the board, and why the word was refused if it was. */
export interface Reply {
  readonly word: string;
  readonly rows: readonly Row[];
  readonly refusal?: 'unknown word' | 'hard mode' | 'silence';
  readonly isRecognised: boolean;
}

export interface Setback {
  readonly cause: Cause;
  readonly message: string;
  /** Whether the run ends with it. */
  readonly isLast: boolean;
}

export interface Evidence {
  readonly html: string;
  readonly picture: string;
}
