// Input that the browser itself delivers. Cypress's own is sent by script, and so moves no focus,
// hits no control that has slid under the finger, and lets no render run between two listeners.

/** Firefox has no debugger protocol, so it gets Cypress's simulated input instead. */
const HAS_REAL_EVENTS = Cypress.isBrowser({ family: 'chromium' });

export const SOLVER_TIME = { timeout: 60_000 };

/** Within these, the site takes two taps for a double tap. */
const DOUBLE_TAP = { milliseconds: 500, pixels: 24 };
const KEY_CODES = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};
const CONTROL = 2;

let lastTap = { x: 0, y: 0, time: 0, isTile: false };

const pageFrame = () => top!.document.querySelector<HTMLElement>('iframe.aut-iframe')!;

export function debug(command: string, params: object) {
  return Cypress.automation('remote:debugger:protocol', { command, params });
}

/** Presses keys where the focus is: `keys('flock', 'Ctrl+z', 'Escape')`. */
export function keys(...texts: string[]) {
  const isOneKey = (text: string) => text in KEY_CODES || text.startsWith('Ctrl+');
  for (const key of texts.flatMap((text) => (isOneKey(text) ? text : [...text]))) {
    if (HAS_REAL_EVENTS) cy.then(() => pressKey(key));
    else simulateKey(key);
  }
}

async function pressKey(name: string) {
  const key = name.replace('Ctrl+', '');
  const modifiers = key === name ? 0 : CONTROL;
  const text = key === 'Enter' ? '\r' : key.length === 1 && !modifiers ? key : undefined;
  const windowsVirtualKeyCode = KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0);
  const press = { key, modifiers, windowsVirtualKeyCode };
  if (top!.document.activeElement !== pageFrame()) pageFrame().focus();
  await debug('Input.dispatchKeyEvent', { type: 'keyDown', text, ...press });
  await debug('Input.dispatchKeyEvent', { type: 'keyUp', ...press });
}

function simulateKey(key: string) {
  const name = key
    .replace(/Arrow(.+)/, '$1Arrow')
    .replace('Escape', 'esc')
    .replace('Ctrl', 'ctrl');
  cy.document({ log: false }).then(({ activeElement }) => {
    cy.wrap(activeElement, { log: false }).type(key.length === 1 ? key : `{${name}}`, {
      force: true,
    });
  });
}

/** Touches the middle of an element, and again on the same spot if `times` is 2. */
export function tap(subject: Cypress.Chainable<JQuery>, times = 1) {
  subject.should('be.visible').then(([element]) => {
    // The cards move as the solver's answers come in.
    if (element.closest('.stack, .settings'))
      cy.get('[aria-busy=true]', SOLVER_TIME).should('not.exist');
    cy.then(() => tapElement(element, times));
  });
}

/** Moves one finger across some elements. */
export function drag(selector: string) {
  cy.get(selector).then(async (elements) => {
    elements[0].scrollIntoView({ block: 'center' });
    for (const [at, point] of [...elements].map(middleOf).entries()) {
      const type = at === 0 ? 'touchStart' : 'touchMove';
      await debug('Input.dispatchTouchEvent', { type, touchPoints: [point] });
    }
    await debug('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  });
}

function tapElement(element: HTMLElement, times: number) {
  element.scrollIntoView({ block: 'nearest' });
  const point = middleOf(element);
  const isTile = element.matches('.tile');
  const isNear = Math.hypot(point.x - lastTap.x, point.y - lastTap.y) < DOUBLE_TAP.pixels;
  if (isNear && !(isTile && lastTap.isTile)) {
    cy.wait(Math.max(0, lastTap.time + DOUBLE_TAP.milliseconds - Date.now()), { log: false });
  }
  if (HAS_REAL_EVENTS) cy.then(() => touch(point, times));
  else cy.wrap(element).click({ scrollBehavior: false });
  cy.then(() => (lastTap = { ...point, time: Date.now(), isTile }));
}

async function touch(point: { x: number; y: number }, times: number) {
  // Given times keep the taps close together, however busy the machine is.
  const start = Date.now() / 1000;
  for (let count = 0; count < times; count++) {
    const timestamp = start + count * 0.15;
    await debug('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [point],
      timestamp,
    });
    await debug('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await new Promise((resolve) => setTimeout(resolve, times > 1 ? 150 : 30));
  }
}

/** Where an element is in the window of Cypress, which shows the page in a scaled frame. */
function middleOf(element: HTMLElement) {
  const page = element.ownerDocument.defaultView!;
  const frame = pageFrame().getBoundingClientRect();
  const scale = frame.width / page.innerWidth;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: frame.x + (x + width / 2) * scale, y: frame.y + (y + height / 2) * scale };
}
