/** Sets up a scenario with short animations, and visits it. `route` replaces the address's own. */
export function open(scenario, route = undefined) {
  cy.task('setUp', { scenario: { pace: 0.05, ...scenario } }).then((url) =>
    cy.visit(route ? new URL(route, url).href : url),
  );
}

/** Ends the scenario, and yields what the server saw. */
export function close() {
  return cy.task('tearDown').then(({ journal }) => journal);
}

/** Sends keys all at once, with `↵` for Enter. The events have no field but `key`. */
export function press(keys, target = (window) => window.document.activeElement) {
  cy.window({ log: false }).then((window) => {
    for (const sign of keys) {
      const key = { '↵': 'Enter', '⎋': 'Escape' }[sign] ?? sign;
      target(window).dispatchEvent(new window.KeyboardEvent('keydown', { key, bubbles: true }));
    }
  });
}

export const boxOf = (element) => element.getBoundingClientRect();

export const styleOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element);

/** What lies on top at the middle of an element. Off the screen, that is nothing. */
export function topmostAt(element) {
  const { x, y, width, height } = boxOf(element);
  return element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2);
}
