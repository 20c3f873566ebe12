import { frameBoards } from '../../src/bot/browser/camera';
import { watch } from '../../src/bot/browser/waiting';
import { failure, isFailure, type Failure } from '../../src/bot/shared/failure';
import type { Move, Photograph, Press, Report } from '../../src/bot/shared/protocol';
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
const LONG_TIMEOUT = { timeout: 600_000 };
/** A page may lay itself out again just as its picture is taken. */
const MAX_PICTURES = 4;
/** An error that has no name gets this many retries, in case something on the page brought it on. */
const RETRIES_AFTER_A_FAULT = 1;

let attempt: Attempt | undefined;
/** Node's latest answer. */
let move: Move;
/** Why the visit has failed, if it does. Node hears of it when the next attempt begins. */
let visitFailure: Failure | undefined;
/** Cypress shows only the last attempt's error, so Node logs this one when the next attempt begins. */
let fault: string | undefined;
/** Those that Node has not heard of yet. */
const presses: Press[] = [];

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
    visitPage(first, (meaning) => (visitFailure = meaning)).then((window) => {
      const visit = { ...first, timeLeft: deadline - Date.now() };
      attempt = new Attempt(window, game, visit, (press) => presses.push(press));
      const failed = failureOfResponse(attempt.page.documents()[0]);
      if (failed) report(failed);
      else reportWhenDone(attempt.open());
    });
  });
});

Cypress.Commands.add('guessUntilSolved', () => {
  cy.then(() => {
    const next = move;
    if (next.kind !== 'guess' && next.kind !== 'look again') return;
    reportWhenDone(attempt!.make(next));
    cy.guessUntilSolved();
  });
});

Cypress.Commands.add('photographBoards', () => {
  const { boards, isPainting } = move as Photograph;
  let lastRows: Row[] = [];
  const photograph = (tries: number) => {
    cy.then(LONG_TIMEOUT, () => frameBoards(attempt!.page, boards)).then((framing) => {
      if (isFailure(framing)) return report(framing);
      attempt!.hideSpoilers('photographsLetters');
      screenshot({ clip: framing.clip }).then(() => {
        if (framing.end()) lastRows = isPainting ? [] : framing.lastRows;
        else if (tries > 1) photograph(tries - 1);
        else report(failure('page-changed', 'the boards never kept still for their picture'));
      });
    });
  };
  photograph(MAX_PICTURES);
  return cy.then(() => lastRows);
});

Cypress.Commands.add('filePicture', () => report({ kind: 'photographed' }));

/** Tells Node of each press while a step goes on, and then of how it has ended. */
function reportWhenDone(step: Promise<Report>): void {
  let hasEnded = false;
  const end = () => (hasEnded = true);
  step.then(end, end);
  cy.then(LONG_TIMEOUT, () => watch(() => hasEnded || presses.length > 0, Infinity)).then(() => {
    for (const press of presses.splice(0)) task('logPress', press);
    if (hasEnded) cy.then(() => step).then(report);
    else reportWhenDone(step);
  });
}

function report(what: Report): void {
  task('report', isFailure(what) ? { ...what, survey: attempt!.survey() } : what).then(follow);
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
