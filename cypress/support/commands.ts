import { arrive } from '../../src/bot/browser/arrive';
import { frameBoard, hideSpoilers, htmlOf } from '../../src/bot/browser/camera';
import { GamePage } from '../../src/bot/browser/game-page';
import { Typist } from '../../src/bot/browser/typist';
import { Failure } from '../../src/bot/shared/failure';
import type { Opening, Plan, Reply, Setback } from '../../src/bot/shared/protocol';
import { ask } from './ask';
import { failureOfVisit, visit } from './visit';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- how Cypress takes new commands
  namespace Cypress {
    interface Chainable {
      /** Opens the page, gets past all that blocks the board, and yields the game as it is found. */
      openGame(): Chainable<Opening>;
      /** Types a word, waits for its colours or its refusal, and yields what the board shows. */
      enterGuess(guess: { word: string; giveUpAt: number }): Chainable<Reply>;
      /** Takes a picture of the board alone, and yields the file's path. */
      photographBoard(): Chainable<string>;
    }
  }
}

/** The bot keeps its own deadlines, so Cypress's must never come first. */
const UNHURRIED = { timeout: 600_000 };

/** What the current attempt has got hold of so far. */
let attempt: { plan?: Plan; page?: GamePage; typist?: Typist; setback?: Setback } = {};

Cypress.Commands.add('openGame', () => {
  attempt = {};
  return ask('beginAttempt')
    .then((plan) => {
      attempt.plan = plan;
      visit(plan, (window) => (attempt.page = new GamePage(window, plan)));
    })
    .then(UNHURRIED, async () => {
      const opening = await arrive(attempt.page!);
      attempt.typist = new Typist(attempt.page!, opening.rows);
      return opening;
    });
});

Cypress.Commands.add('enterGuess', ({ word, giveUpAt }) => {
  attempt.page!.patience.giveUpAt = giveUpAt;
  return cy.then(UNHURRIED, () => attempt.typist!.enter(word));
});

Cypress.Commands.add('photographBoard', () =>
  cy.then(UNHURRIED, () => frameBoard(attempt.page!)).then((clip) => photograph({ clip })),
);

function photograph(options: Partial<Cypress.ScreenshotOptions> = {}): Cypress.Chainable<string> {
  let file = '';
  return cy
    .screenshot('board', {
      ...options,
      capture: 'viewport',
      overwrite: true,
      // The game runs on its animations, and some pages keep their colours in them.
      disableTimersAndAnimations: false,
      onAfterScreenshot: (_, { path }) => (file = path),
    })
    .then(() => file);
}

/** Gives any error one of the named causes, and calls off the retries when they cannot help. */
export function nameTheFailure(error: Error, test: Mocha.Runnable): Error {
  const { plan, page } = attempt;
  const failure = failureOf(error);
  const giveUpAt = page?.patience.giveUpAt ?? plan?.giveUpAt ?? 0;
  const isOutOfTime =
    failure.cause !== 'lost' && Date.now() + (plan?.timing.patience ?? 0) / 5 > giveUpAt;
  const isLast = failure.isFinal || isOutOfTime || Cypress.currentRetry >= test.retries();
  // Cypress has no public way to say that this failure is not worth another try.
  if (isLast) Object.assign(test, { _retries: Cypress.currentRetry });
  attempt.setback = { cause: failure.cause, message: failure.message, isLast };
  return Object.assign(new Error(failure.message), { name: 'Failure', stack: '', isLast });
}

function failureOf(error: Error): Failure {
  if (error instanceof Failure) return error;
  if (error.message.startsWith('`cy.task(')) {
    const [firstLine, , detail = firstLine!] = error.message.split('\n');
    return new Failure('local-error', detail.replace(/^> /, ''), true);
  }
  if (!attempt.page) return failureOfVisit(error);
  return new Failure(
    'page-changed',
    `the page could not be played (${error.message.split('\n')[0]})`,
  );
}

/** Tells the session why the attempt failed, if it did. The last one leaves its page behind. */
export function reportSetback(): void {
  const { setback } = attempt;
  const page = attempt.page?.isWithinReach() ? attempt.page : undefined;
  attempt = {};
  if (!setback) return;
  ask('suffer', setback);
  if (!setback.isLast) return;
  const html = page ? htmlOf(page.document) : `<!-- ${setback.message} -->`;
  if (page && !page.plan.spoilers) hideSpoilers(page);
  photograph().then((picture) => ask('keepEvidence', { html, picture }));
}
