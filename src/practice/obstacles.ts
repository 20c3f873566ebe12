/** What the live Wordle page puts between its load and the board. */
export const WORDLE_OBSTACLES = [
  'consent',
  'consentNotice',
  'oldConsent',
  'terms',
  'welcome',
  'advertisement',
  'oldAdvertisement',
  'tallAdvertisement',
  'help',
  'promotion',
  'topAdvertisement',
  'errorBanner',
  'loginPrompt',
] as const;

/** What Merriam-Webster, which has Quordle and Octordle, puts there. */
export const MERRIAM_WEBSTER_OBSTACLES = [
  'welcome',
  'topAdvertisement',
  'hangingAdvertisement',
] as const;

/** These come with every game and skin. Their markup is like that of no live page. */
export const COMMON_OBSTACLES = [
  'thirdPartyError',
  'hangingScript',
  'beacons',
  'offer', // This and the next two have buttons that the bot must not press.
  'notice',
  'splash',
  'guide', // This and the next close only by a nameless icon.
  'fadingHelp',
  'privacyChoice', // Has a button that the bot must not press.
  'rules', // Only a vague label, in Spanish.
  'plainMenu', // Shows no sign that it can be pressed.
] as const;

/** No set has these. They take long, or need their owner's leave. */
export const TRAPS = [
  'smallPrint', // Familiar labels that pay, consent or leave.
  'germanConsent', // This and the next need autoconsent.
  'consentFrame',
  'editions', // The bot may not pass this or the rest on its own.
  'membership',
  'consentWall',
] as const;

export const OBSTACLES = [
  ...new Set([
    ...WORDLE_OBSTACLES,
    ...MERRIAM_WEBSTER_OBSTACLES,
    'forcedMenu',
    ...COMMON_OBSTACLES,
  ] as const),
];

export type Obstacle = (typeof OBSTACLES | typeof TRAPS)[number];

/** These have their one moment, and cannot be put off until some key. */
export const FIXED_OBSTACLES: readonly Obstacle[] = [
  'welcome',
  'loginPrompt',
  'hangingScript',
  'hangingAdvertisement',
  'forcedMenu',
];

/** When something comes: `delay` milliseconds after its usual moment, or after so many keys. */
export interface Cue {
  readonly delay?: number;
  readonly afterKeys?: number;
}

export type Obstacles = Partial<Record<Obstacle, Cue>>;

/** The obstacles of a visit, by how bad the day is. A page leaves out those that are not its own. */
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
} satisfies Record<string, Obstacles>;
