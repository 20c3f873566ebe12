import { frameBoards } from '../../src/bot/browser/camera';
import { failure, isFailure, type Failure } from '../../src/bot/shared/failure';
import type { Move, Report } from '../../src/bot/shared/protocol';
import type { Row } from '../../src/game/colours';
import type { Game } from '../../src/game/games';
import { Attempt } from './attempt';
import { GameFailure, giveUp } from './giving-up';
import { screenshot } from './screenshot';
import { task } from './task';
import { visitPage } from './visit';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- how Cypress takes new commands
  namespace Cypress {
    interface Chainable {
      /** Opens the game's page, and gets past all that blocks its boards. */
      openGame(game: Game): void;
      /** Types the words that Node chooses, and reports their colours, until Node has no more. */
      guessUntilSolved(): void;
      /** Takes a picture of the boards alone. Yields each one's last row, or none for a painting. */
      photographBoards(): Chainable<Row[]>;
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
Cypress.on('window:alert', () => attempt?.page.onAlert?.());
// A question may be about consent, or about another game, so the answer is no.
Cypress.on('window:confirm', () => {
  attempt?.page.onAlert?.();
  return false;
});

Cypress.Commands.add('openGame', (game) => {
  const isRetry = Cypress.currentRetry > 0;
  const unreported = isRetry ? { failure: visitFailure, fault } : {};
  [attempt, visitFailure, fault] = [undefined, undefined, undefined];

  task('beginAttempt', { game: game.id, isRetry, ...unreported }).then((first) => {
    if (first.kind !== 'visit') return follow(first);
    visitPage(first, (meaning) => (visitFailure = meaning))
      .then(UNHURRIED, (window) => (attempt = new Attempt(window, game, first)).open())
      .then(report);
  });
});

Cypress.Commands.add('guessUntilSolved', () => {
  cy.then(() => {
    const next = move;
    if (next.kind === 'guess') cy.then(UNHURRIED, () => attempt!.enter(next)).then(report);
    else if (next.kind === 'look again')
      cy.then(UNHURRIED, () => attempt!.lookAgain(next)).then(report);
    else return;
    cy.guessUntilSolved();
  });
});

Cypress.Commands.add('photographBoards', () => {
  const boards = move.kind === 'photograph' && !move.isPainting ? move.boards : [];
  photograph(MOST_PICTURES);
  return cy.then((): Row[] =>
    boards.map((rows) => Cypress._.pick(rows.at(-1)!, 'guess', 'colours')),
  );
});

function photograph(tries: number): void {
  attempt!.hideSpoilers();
  cy.then(UNHURRIED, () => frameBoards(attempt!.page)).then((framing) => {
    if (isFailure(framing)) return report(framing);
    screenshot(framing.clip && { clip: framing.clip }).then(() => {
      if (framing.end()) report({ kind: 'photographed' });
      else if (tries > 1) photograph(tries - 1);
      else report(failure('page-changed', 'the boards never kept still for their picture'));
    });
  });
}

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
