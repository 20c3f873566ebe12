// The messages between the browser and Node. The browser reports what happened. Node remembers,
// keeps the time, and answers with the next move.
import type { Boards } from '../../game/boards';
import type { Failure } from './failure';
import type { Timing } from './timing';

/** The game as the bot found it after a load. */
export interface Opening {
  readonly kind: 'opening';
  /** The puzzle's date, as of that load. */
  readonly date: string;
  readonly boards: Boards;
  /** Whether the page's own hard mode is on. */
  readonly hard: boolean;
}

export type Refusal = 'unknown word' | 'hard mode' | 'no reason given';

/** What came of a guess: all the rows so far, and why the word was refused if it was. */
export interface Reply {
  readonly kind: 'reply';
  readonly word: string;
  readonly boards: Boards;
  readonly refusal?: Refusal;
  /** `changed` means that the site has a description, and the page no longer fits it. */
  readonly markup: 'known' | 'changed' | 'unknown';
}

/** A failure, with the dismiss actions that the attempt took, so that the next can take others. */
export interface FailedAttempt extends Failure {
  readonly actionsTaken?: readonly string[];
}

export type Report = Opening | Reply | FailedAttempt | { readonly kind: 'photographed' };

/** Open the page. */
export interface Visit {
  readonly kind: 'visit';
  readonly url: string;
  readonly hard: boolean;
  readonly showsLetters: boolean;
  readonly timeZone: string | undefined;
  readonly timing: Timing;
  readonly actionsToAvoid: readonly string[];
  /** In milliseconds. */
  readonly timeLeft: number;
}

/** Type this word. */
export interface Guess {
  readonly kind: 'guess';
  readonly word: string;
  /** The words left and the patterns, as the log may show them. */
  readonly basis: string;
  readonly timeLeft: number;
}

/** Take the picture. A painting is over when its last row is in, whatever its colours. */
export interface Photograph {
  readonly kind: 'photograph';
  readonly isPainting: boolean;
}

/** End this attempt, and either try again or stop. */
export interface GiveUp {
  readonly kind: 'retry' | 'stop';
  readonly message: string;
}

export type Move = Visit | Guess | Photograph | GiveUp | { readonly kind: 'done' };

/** The name of the bot's screenshots. Node files each one where it belongs. */
export const SCREENSHOT_NAME = 'fivegreen';

/** The Cypress tasks that carry these messages. `game` is a game's id. */
export interface Tasks {
  /** `failure` is one that ended the attempt before, too abruptly for it to be reported. */
  beginAttempt(message: {
    game: string;
    isRetry: boolean;
    failure: Failure | undefined;
  }): Promise<Move>;
  report(report: Report): Move;
  keepHtml(html: string): null;
}
