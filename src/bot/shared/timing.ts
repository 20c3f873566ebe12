/** The limits on the bot's waits, in milliseconds. Each wait is for a condition. */
export interface Timing {
  /** For the next row, over all attempts. It keeps a failing game under two minutes. */
  readonly nextRow: number;
  /** For anything at all to happen, before the attempt is given up. Two fit into `nextRow`. */
  readonly stall: number;
  /** With less time than this left, another attempt is not worth starting. */
  readonly minAttempt: number;
  /** For the page's first answer. */
  readonly visit: number;
  /** For a bot check to pass by itself. */
  readonly botCheck: number;
  /** For another site's script, on a retry. */
  readonly thirdPartyScript: number;
  /** For the browser to report, once `nextRow` has passed. Then Node ends the game without it. */
  readonly silence: number;
  /** How long a page has to stay the same to be at rest. `long` outlasts a reveal on timers. */
  readonly settle: Readonly<Record<'none' | 'short' | 'long', number>>;
  /** For a key to show on the board. */
  readonly key: number;
  /** Between two tries of a key or a control that has had no effect. */
  readonly repeat: number;
  /** For a row that has stopped changing to get its colours. */
  readonly colours: number;
  /** For a control that is fading in. */
  readonly fadeIn: number;
  /** For a board of another shape to give way to the game's own. */
  readonly otherShape: number;
  /** Before the first retry of a page that failed. It doubles each time. */
  readonly backoff: number;
}

export const TIMING: Timing = {
  nextRow: 85_000,
  stall: 40_000,
  minAttempt: 8000,
  visit: 20_000,
  botCheck: 8000,
  thirdPartyScript: 5000,
  silence: 15_000,
  settle: { none: 0, short: 700, long: 2100 },
  key: 350,
  repeat: 1400,
  colours: 2800,
  fadeIn: 4200,
  otherShape: 7000,
  backoff: 1000,
};

/** Each attempt gets fresh boards, and Node remembers what the earlier ones' colours have shown. */
export const MAX_ATTEMPTS = 5;
