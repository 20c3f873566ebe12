import { Failure } from '../../src/bot/shared/failure';
import { ask } from '../support/ask';
import { nameTheFailure, reportSetback } from '../support/commands';

/** Each retry gets a fresh board, and the session in Node remembers what the colours have shown. */
export const RETRIES = 4;

// The page's own errors, and its advertisers', are none of the bot's business.
Cypress.on('uncaught:exception', () => false);

export function playTheGame(): void {
  cy.openGame().then((opening) => ask('openBoard', opening));
  guessUntilFiveGreens();
  cy.photographBoard().then((picture) => ask('finish', picture));
}

function guessUntilFiveGreens(): void {
  ask('nextMove').then((move) => {
    if (move.kind === 'finished') return;
    if (move.kind === 'failed') throw new Failure(move.cause, move.what, move.isFinal);
    cy.enterGuess(move).then((reply) => ask('hear', reply));
    guessUntilFiveGreens();
  });
}

describe('fivegreen', () => {
  afterEach(reportSetback);

  it("wins today's puzzle", { tags: '@daily', retries: RETRIES }, () => {
    cy.on('fail', (error, test) => {
      throw nameTheFailure(error, test);
    });
    playTheGame();
  });
});
