import { failure, failureOfStatus, type Failure } from '../../src/bot/shared/failure';
import type { Visit } from '../../src/bot/shared/protocol';
import { askDebugger, frameOf } from '../../src/cypress/debugger';

/** How long a page's `load` is waited for. A third party's script can hold it back for ever. */
const LOAD_GRACE = 2000;
const MIN_VISIT_TIMEOUT = 1000;
const BOT_CHECKS = /datadome|captcha|challenge|turnstile|perimeterx|px-cdn|kasada|arkose|bot/i;

/**
 * Opens the page, and yields its window. When Cypress cannot, it fails the test there and then. So
 * `onRisk` is told beforehand what such a failure would mean, and afterwards that the risk is over.
 */
export function visitPage(
  visit: Visit,
  onRisk: (meaning: Failure | undefined) => void,
): Cypress.Chainable<Cypress.AUTWindow> {
  const { url, timing, timeLeft, timeZone } = visit;
  if (timeZone) setTimeZone(timeZone);
  // The page's own requests would drown the game in the command log.
  cy.intercept({ headers: { 'sec-fetch-dest': 'empty' } }, { log: false });
  if (Cypress.currentRetry > 0) limitThirdPartyScripts(visit);
  cy.on('window:before:load', stopWaitingForLoad);

  const address = new RegExp(`^${Cypress._.escapeRegExp(url.split('#')[0])}$`);
  let isVisiting = true;
  cy.intercept({ url: address, method: 'GET' }, (request) => {
    request.on('before:response', ({ statusCode, headers }) => {
      const isRedirect = headers.location !== undefined;
      if (!isVisiting || isRedirect || /html/.test(String(headers['content-type']))) return;
      onRisk(
        failureOfStatus(statusCode) ??
          failure('page-changed', 'the address does not lead to a web page'),
      );
    });
  });
  cy.then(() => onRisk(failure('unreachable', 'the page gave no answer')));
  const timeout = Math.max(MIN_VISIT_TIMEOUT, Math.min(timing.visit, timeLeft));
  return cy.visit(url, { failOnStatusCode: false, timeout }).then(() => {
    isVisiting = false;
    onRisk(undefined);
  });
}

/** The failure that the status of a loaded page amounts to, if any. */
export function failureOfResponse(document: Document | undefined): Failure | undefined {
  const [response] = document?.defaultView?.performance.getEntriesByType('navigation') ?? [];
  return response && failureOfStatus((response as PerformanceNavigationTiming).responseStatus);
}

/** On Windows the browser ignores `TZ`, so it is told the zone as well. */
function setTimeZone(timezoneId: string): void {
  if (!Cypress.isBrowser({ family: 'chromium' })) return;
  cy.then(() => askDebugger('Emulation.setTimezoneOverride', { timezoneId }));
}

/** Cypress waits for its frame's `load` event, so it is sent one. The page itself is not touched. */
function stopWaitingForLoad(page: Window): void {
  const { document } = page;
  const frame = frameOf(page);
  setTimeout(() => {
    const isStillLoading =
      frame?.contentDocument === document && document.readyState !== 'complete';
    if (isStillLoading) frame.dispatchEvent(new Event('load'));
  }, LOAD_GRACE);
}

/**
 * A script that never arrives can stop the page from being built at all. So on a retry, other
 * sites' scripts time out as they would in any browser, only sooner. Bot checks are left alone.
 */
function limitThirdPartyScripts({ url, timing }: Visit): void {
  const domainOf = (address: string) => new URL(address).hostname.split('.').slice(-2).join('.');
  const scripts = { headers: { 'sec-fetch-dest': 'script' } };
  cy.intercept(scripts, (request) => {
    const isThirdParty = domainOf(request.url) !== domainOf(url) && !BOT_CHECKS.test(request.url);
    if (isThirdParty) request.responseTimeout = timing.thirdPartyScript;
  });
  cy.intercept(scripts, { log: false });
}
