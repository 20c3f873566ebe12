/** What can stand between the load and the board. The last four are unknown to the bot. */
export const OBSTACLES = [
  'consent',
  'consentNotice',
  'oldConsent',
  'terms',
  'welcome',
  'advertisement',
  'oldAdvertisement',
  'help',
  'promotion',
  'topAdvertisement',
  'errorBanner',
  'thirdPartyError',
  'hangingScript',
  'loginPrompt',
  'offer',
  'notice',
  'splash',
  'guide',
] as const;

export type Obstacle = (typeof OBSTACLES)[number];

/** When an obstacle comes: `delay` milliseconds after its usual moment, or after so many keys. */
export interface Cue {
  readonly delay?: number;
  readonly afterKeys?: number;
}

export const SKINS = ['live', 'shadow', 'table', 'cards', 'fields', 'keypad'] as const;
export const THEMES = ['light', 'dark', 'pale', 'contrast'] as const;

/** What the server does in place of sending the game. A number is an HTTP status. */
export type Mishap = number | 'plain403' | 'reset' | 'silence' | 'botCheck' | 'noGame';

/** The part of a scenario that the browser is told. It never holds the answer. */
export interface PageScenario {
  readonly obstacles?: Partial<Record<Obstacle, Cue>>;
  readonly skin?: (typeof SKINS)[number];
  readonly theme?: (typeof THEMES)[number];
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
}

export interface Scenario extends PageScenario {
  /** By default, a classic word that the date decides. */
  readonly answer?: string;
  /** Answers for single dates, ahead of `answer`. */
  readonly answers?: Readonly<Record<string, string>>;
  /** What the browser's clock reads at each visit, as ISO times. The last one repeats. */
  readonly clocks?: readonly string[];
  /** Words of the bank that this page does not take. */
  readonly unknownWords?: readonly string[];
  /** What goes wrong on the first requests for the page, one each. */
  readonly firstVisits?: readonly Mishap[];
  /** What goes wrong on every request after those. */
  readonly everyVisit?: Mishap;
  readonly puzzleFails?: boolean;
  /** A third-party script that never loads and stops the page from being parsed. */
  readonly blockingScript?: boolean;
}

/** The obstacles that a visit to the live page meets, by how bad the day is. */
export const OBSTACLE_SETS = {
  none: {},
  everyday: {
    consent: {},
    terms: {},
    welcome: {},
    advertisement: {},
    help: {},
    topAdvertisement: {},
    loginPrompt: {},
  },
  all: {
    ...Object.fromEntries(OBSTACLES.map((obstacle) => [obstacle, {}])),
    promotion: { afterKeys: 8 },
    consentNotice: { afterKeys: 6 },
    offer: { afterKeys: 3 },
  },
} satisfies Record<string, PageScenario['obstacles']>;

/** What the page gets in place of the live page's puzzle file. */
export interface Puzzle {
  readonly date: string;
  readonly longDate: string;
  readonly number: number;
}

/** The server's reply to the guesses so far. */
export type Verdict =
  | { readonly complaint: string }
  | { readonly colours: readonly string[]; readonly answer?: string };
