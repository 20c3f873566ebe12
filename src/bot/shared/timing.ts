/** The limits on the bot's waits, in milliseconds. Each wait is for a condition. */
export interface Timing {
  /** For the next row, over all attempts. It keeps a failing game under two minutes. */
  readonly nextRow: number;
  /** For anything at all to happen, before the attempt is given up. Two fit into `nextRow`. */
  readonly stall: number;
  /** With less time than this left, another attempt is not worth starting. */
  readonly shortestAttempt: number;
  /** For the page's first answer. */
  readonly visit: number;
  /** For a bot check to pass by itself. */
  readonly botCheck: number;
  /** For another site's script, on a retry. */
  readonly thirdPartyScript: number;
  /** For the browser to report, once `nextRow` has passed. Then Node ends the game without it. */
  readonly silence: number;
  /** How long a page has to stay the same before it counts as being at rest. */
  readonly pause: number;
  /** Before the first retry of a page that failed. It doubles each time. */
  readonly backoff: number;
}

export const TIMING: Timing = {
  nextRow: 85_000,
  stall: 40_000,
  shortestAttempt: 8000,
  visit: 20_000,
  botCheck: 8000,
  thirdPartyScript: 5000,
  silence: 15_000,
  pause: 700,
  backoff: 1000,
};

/** Each attempt gets fresh boards, and Node remembers what the earlier ones' colours have shown. */
export const MOST_ATTEMPTS = 5;
