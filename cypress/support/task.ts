import type { Tasks } from '../../src/bot/shared/protocol';

/** Sends a message to Node, and yields its answer. */
export function task<Name extends keyof Tasks>(
  name: Name,
  message: Parameters<Tasks[Name]>[0],
): Cypress.Chainable<Awaited<ReturnType<Tasks[Name]>>> {
  return cy.task(name, message, { log: false });
}
