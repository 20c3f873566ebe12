import { QUORDLE } from '../../game/games';
import type { Site, TileState } from './site';

/** A tile's label ends in its state. The colours' classes have changed before; the labels have not. */
const STATES: [RegExp, TileState][] = [
  [/\bis correct\b/, 'g'],
  [/\bis in a different spot\b/, 'y'],
  [/\bis incorrect\b/, 'b'],
  [/\bis (being guessed|an invalid guess|a future guess|never guessable)\b/, 'uncoloured'],
];

export const QUORDLE_SITE: Site = {
  game: QUORDLE,
  // Without the space, this would also match "Game Boards" and its rows.
  board: '[aria-label^="Game Board "]',
  row: '[role="row"]',
  tile: '[role="cell"]',
  letter: '.quordle-box-content',
  stateOf: ({ ariaLabel }) => STATES.find(([ending]) => ending.test(ariaLabel ?? ''))?.[1],

  dismissSelectors: ['[role="dialog"] button[aria-label="Close"]'],
  entrance: 'a[href$="#/classic"]',
};
