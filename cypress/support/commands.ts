import { frameBoards } from '../../src/bot/browser/camera';
import { failure, isFailure, type Failure } from '../../src/bot/shared/failure';
import type { Move, Photograph, Report } from '../../src/bot/shared/protocol';
import { Attempt } from '../../src/cypress/attempt';
import type { Row } from '../../src/game/colours';
import type { Game } from '../../src/game/games';
import { GameFailure, giveUp } from './giving-up';
import { screenshot } from './screenshot';
import { task } from './task';
import { failureOfResponse, visitPage } from './visit';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- how Cypress takes new commands
  namespace Cypress {
    interface Chainable {
      /** Opens the game's page, and gets past all that blocks its boards. */
      openGame(game: Game): void;
      /** Types the words that Node chooses, and reports their colours, until Node has no more. */
      guessUntilSolved(): void;
      /** Takes a picture of the boards alone. Yields each one's last row as its tiles show it, or none for a painting. */
      photographBoards(): Chainable<Row[]>;
      /** Has Node put the picture on record, which ends the game. */
      filePicture(): void;
    }
  }
}

/** The bot keeps its own deadlines, so Cypress's must never come first. */
const UNHURRIED = { timeout: 600_000 };
/** A page may lay itself out again just as its picture is taken. */
const MOST_PICTURES = 4;
/** An error that has no name gets this many retries, in case something on the page brought it on. */
const RETRIES_AFTER_A_FAULT = 1;

let attempt: Attempt | undefined;
/** Node's latest answer. */
let move: Move;
/** Why the visit has failed, if it does. Node hears of it when the next attempt begins. */
let visitFailure: Failure | undefined;
/** Cypress shows only the last attempt's error, so Node logs this one when the next attempt begins. */
let fault: string | undefined;

// The page's own errors, and its advertisers', are none of the bot's business.
Cypress.on('uncaught:exception', () => false);
Cypress.on('window:alert', () => attempt?.onDialog());
Cypress.on('window:confirm', () => attempt?.onDialog() ?? false);

Cypress.Commands.add('openGame', (game) => {
  const isRetry = Cypress.currentRetry > 0;
  const unreported = isRetry ? { failure: visitFailure, fault } : {};
  [attempt, visitFailure, fault] = [undefined, undefined, undefined];

  task('beginAttempt', { game: game.id, isRetry, ...unreported }).then((first) => {
    if (first.kind !== 'visit') return follow(first);
    const deadline = Date.now() + first.timeLeft;
    visitPage(first, (meaning) => (visitFailure = meaning))
      .then(UNHURRIED, async (window) => {
        attempt = new Attempt(window, game, { ...first, timeLeft: deadline - Date.now() });
        return failureOfResponse(attempt.page.documents()[0]) ?? attempt.open();
      })
      .then(report);
  });
});

Cypress.Commands.add('guessUntilSolved', () => {
  cy.then(() => {
    const next = move;
    if (next.kind !== 'guess' && next.kind !== 'look again') return;
    cy.then(UNHURRIED, () => attempt!.make(next)).then(report);
    cy.guessUntilSolved();
  });
});

Cypress.Commands.add('photographBoards', () => {
  const { boards, isPainting } = move as Photograph;
  let lastRows: Row[] = [];
  const photograph = (tries: number) => {
    cy.then(UNHURRIED, () => frameBoards(attempt!.page, boards)).then((framing) => {
      if (isFailure(framing)) return report(framing);
      attempt!.hideSpoilers();
      screenshot({ clip: framing.clip }).then(() => {
        if (framing.end()) lastRows = isPainting ? [] : framing.lastRows;
        else if (tries > 1) photograph(tries - 1);
        else report(failure('page-changed', 'the boards never kept still for their picture'));
      });
    });
  };
  photograph(MOST_PICTURES);
  return cy.then(() => lastRows);
});

Cypress.Commands.add('filePicture', () => report({ kind: 'photographed' }));

function report(what: Report): void {
  task('report', attempt!.withDetails(what)).then(follow);
}

function follow(next: Move): void {
  move = next;
  if (next.kind === 'retry' || next.kind === 'stop') giveUp(next, attempt);
}

/** For Cypress's `fail` event: gives the error to show, and calls off the retries that Node does not want. */
export function settleRetries(error: Error, test: Mocha.Runnable): Error {
  if (visitFailure) return new GameFailure(`${visitFailure.cause}: ${visitFailure.what}`, false);
  if (!(error instanceof GameFailure)) fault = error.message;
  const isLast =
    error instanceof GameFailure ? error.isLast : Cypress.currentRetry >= RETRIES_AFTER_A_FAULT;
  if (isLast) test.retries(-1);
  return error;
}
