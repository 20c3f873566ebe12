import { SOLVER_TIME, tap } from './real-events';

export { SOLVER_TIME };
export const PHONE = { viewportWidth: 360, viewportHeight: 740 };
/** For a test that simulated input would prove nothing about. */
export const REAL_EVENTS = { browser: { family: 'chromium' } } as const;

/** Opens a page of a bot's site. The sample bot's last game was on March 3, 2026. */
export function visit(page: string, { bot = 'sample', time = '2026-03-03T12:00' } = {}) {
  cy.clock({ log: false }).invoke('restore');
  cy.clock(new Date(time), ['Date']);
  cy.task<string>('serveSite', bot).then((url) => cy.visit(url + page));
}

export const labelled = (label: string) => cy.get(`[aria-label="${label}"]`);
export const control = (name: string) => cy.contains('button, label, summary, a', name);
export const press = (name: string) => tap(control(name));
export const card = (title: string) => cy.contains('section', title, SOLVER_TIME);
export const expectQuery = (query: string) => cy.location('search').should('equal', query);

/** A tile, by its group's name, such as `Row 1` or `Board 3`, and its position from 1. */
export const tile = (group: string, position: number) =>
  cy.get(`[role=group][aria-label^="${group}"] .tile`).eq(position - 1);

export const listIn = (title: string) =>
  card(title).find('ol:not([aria-busy=true]) .word', SOLVER_TIME);
export const wordsIn = (title: string) =>
  listIn(title).then((words) => [...words].map((word) => word.textContent));

export function expectCopied(button: string, text: string | RegExp) {
  const write = cy.stub().resolves();
  cy.window().then(({ navigator }) => void (navigator.clipboard.writeText = write));
  press(button);
  cy.wrap(write).should('be.calledWithMatch', text);
}

export function expectInSight(subject: Cypress.Chainable<JQuery>) {
  subject.should(([element]) => {
    const { top, bottom } = element.getBoundingClientRect();
    expect(top).to.be.at.least(0);
    expect(bottom).to.be.at.most(element.ownerDocument.documentElement.clientHeight);
  });
}

/** The focus is on a part of the page, and an outline shows it. */
export function expectVisibleFocus(selector: string) {
  cy.focused().should('match', selector).and('have.css', 'outline-width', '3px');
  cy.focused().should('have.css', 'outline-style', 'solid');
}
