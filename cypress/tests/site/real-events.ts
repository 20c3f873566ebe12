// Input that the browser itself delivers. Cypress's own is sent by script, and so moves no focus,
// hits no control that has slid under the finger, and lets no render run between two listeners.
import 'cypress-real-events';

/** Firefox has no debugger protocol, so it gets Cypress's simulated input instead. */
const HAS_REAL_EVENTS = Cypress.isBrowser({ family: 'chromium' });

export const SOLVER_TIME = { timeout: 60_000 };

// Events get their times from here, so that a busy machine neither makes nor breaks a double tap.
let now = 0;
Cypress.on('window:before:load', (page) => {
  const stamp = (event: Event) => Object.defineProperty(event, 'timeStamp', { value: now });
  for (const type of ['mousedown', 'click']) page.addEventListener(type, stamp, true);
});

/** Presses keys where the focus is: `keys('flock', 'Control+z', 'Escape')`. */
export function keys(...texts: string[]) {
  const isOneKey = (text: string) => /^(Arrow|Control|Backspace|Enter|Escape)/.test(text);
  cy.window({ log: false }).then((page) => page.focus());
  for (const key of texts.flatMap((text) => (isOneKey(text) ? text : [...text]))) {
    if (HAS_REAL_EVENTS) cy.realPress(key.split('+'), { pressDelay: 0, log: false });
    else simulateKey(key);
  }
}

function simulateKey(key: string) {
  const name = key
    .replace(/Arrow(.+)/, '$1Arrow')
    .replace('Escape', 'esc')
    .replace('Control', 'ctrl');
  cy.document({ log: false }).then(({ activeElement }) => {
    cy.wrap(activeElement).type(key.length === 1 ? key : `{${name}}`, { force: true });
  });
}

/** Touches the middle of an element, and again on the same spot if `times` is 2. */
export function tap(subject: Cypress.Chainable<JQuery>, times = 1) {
  subject.should('be.visible').then(([element]) => {
    // The cards move as the solver's answers come in.
    if (element.closest('.stack, .settings'))
      cy.get('[aria-busy=true]', SOLVER_TIME).should('not.exist');
    cy.root().then((root) => {
      now += 1000;
      if (!HAS_REAL_EVENTS) return cy.wrap(element).click();
      element.scrollIntoView({ block: 'nearest' });
      const [box, page] = [element, root[0]].map((each) => each.getBoundingClientRect());
      const spot = { x: box.x + box.width / 2 - page.x, y: box.y + box.height / 2 - page.y };
      Cypress._.times(times, () => cy.wrap(root).realTouch(spot));
    });
  });
}
