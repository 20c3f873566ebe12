import type { Session } from '../../src/bot/node/session';
import type { TaskName } from '../../src/bot/node/tasks';

/** Calls a method of the session in Node, and yields what it returns. */
export function ask<Name extends TaskName>(
  name: Name,
  ...[argument]: Parameters<Session[Name]>
): Cypress.Chainable<Awaited<ReturnType<Session[Name]>>> {
  return cy.task(name, argument, { log: false });
}
