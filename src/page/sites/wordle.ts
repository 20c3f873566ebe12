import { WORDLE } from '../../game/games';
import type { Site, TileState } from './site';

const STATES: Record<string, TileState> = {
  empty: 'uncoloured',
  tbd: 'uncoloured',
  absent: 'b',
  present: 'y',
  correct: 'g',
};

const WELCOME_BUTTON =
  '[data-testid="Play"], [data-testid="Continue"], [data-testid="See Stats"], [data-testid="Admire Puzzle"]';

/** The New York Times' page. Its class names end in a hash that changes, so only their start counts. */
export const WORDLE_SITE: Site = {
  game: WORDLE,
  board: 'body',
  // The help dialog has example rows.
  row: '[role="group"][aria-label^="Row "]:not(dialog *, [role="dialog"] *)',
  tile: '[data-testid="tile"][data-animation]',
  stateOf: ({ dataset }) => STATES[dataset.state ?? ''],
  turningTile: '[data-animation^="flip"]',
  shakingRow: '[class*="Row-module_invalid"]',
  messages: {
    message: '[id^="ToastContainer-module_gameToaster"] > *',
    complaints: {
      'unknown word': /not in word list/i,
      'hard mode': /letter must be|must contain/i,
      'too short': /not enough letters/i,
    },
  },

  dismissSelectors: [
    '.fides-reject-all-button',
    '#pz-gdpr-btn-reject',
    '.fides-acknowledge-button',
    '.purr-blocker-card__button',
    '[id$="-dialog"] button[aria-label="Close"]',
    '[class*="Skip-module_skipButton__"]',
    WELCOME_BUTTON,
  ],
  notice: { title: /New York Times/, words: /\bupdated (our )?terms\b/i, label: /^continue$/i },
  welcomeButton: WELCOME_BUTTON,
  puzzleError: '[role="dialog"][class*="Error-module_container"]',
  hardMode: {
    settingsButton: '#settings-button, [data-testid="settings-button"], [aria-label="Settings"]',
    toggle: '#settings-dialog button[role="switch"][aria-label="Hard Mode"]',
  },
};
