/** All that the bot knows of the live page's markup. After a redesign, this is the file to mend. */
export const SELECTORS = {
  row: '[role="group"][aria-label^="Row "]',
  tile: '[data-testid="tile"]',
  shakingRow: '[class*="Row-module_invalid"]',
  message: '[id^="ToastContainer-module_gameToaster"] > *',
  dialog: 'dialog, [role="dialog"]',

  /** The controls that lead to the board. Where several can be pressed, the earliest wins. */
  waysOn: [
    '.fides-reject-all-button',
    '#pz-gdpr-btn-reject',
    '.fides-acknowledge-button',
    '.purr-blocker-card__button',
    '[id$="-dialog"] button[aria-label="Close"]',
    '[class*="Skip-module_skipButton"]',
  ],
  welcomeButton:
    '[data-testid="Play"], [data-testid="Continue"], [data-testid="See Stats"], [data-testid="Admire Puzzle"]',
  advertisement: '[role="dialog"][aria-label="Advertisement"]',
  puzzleError: '[role="dialog"][class*="Error-module_container"]',

  settingsButton: '#settings-button, [data-testid="settings-button"], [aria-label="Settings"]',
  hardModeSwitch: '#settings-dialog button[role="switch"][aria-label="Hard Mode"]',
} as const;

/** What a tile's `data-state` means. */
export const TILE_STATES = {
  empty: undefined,
  tbd: undefined,
  absent: 'b',
  present: 'y',
  correct: 'g',
} as const;

/** The messages that refuse a guess. */
export const COMPLAINTS = {
  'unknown word': /not in word list/i,
  'hard mode': /letter must be|must contain/i,
  'too short': /not enough letters/i,
} as const;
