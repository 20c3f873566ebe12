import { SCREENSHOT_NAME } from '../../src/bot/shared/protocol';

/** Takes a picture of the window, or a part of it. Node gets it from Cypress, and files it. */
export function screenshot(options: Partial<Cypress.ScreenshotOptions> = {}): Cypress.Chainable {
  return cy.screenshot(SCREENSHOT_NAME, {
    ...options,
    capture: 'viewport',
    overwrite: true,
    // The game runs on its animations, and some pages keep their colours in them.
    disableTimersAndAnimations: false,
  });
}
