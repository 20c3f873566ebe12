import { Failure, failureOfStatus } from '../../src/bot/shared/failure';
import type { Plan } from '../../src/bot/shared/protocol';

/** How long a page's `load` is waited for. A third party's script can hold it back for ever. */
const LOAD_GRACE = 2000;
const BOT_CHECKS = /datadome|captcha|challenge|turnstile|perimeterx|px-cdn|kasada|arkose|bot/i;

/** The status of the page's own response. Cypress does not tell it when the reply is not HTML. */
let status: number | undefined;

/** Opens the page, and hands over its window. Throws a `Failure` if its status is an error. */
export function visit(plan: Plan, onWindow: (window: Window) => void): void {
  const timeout = Math.max(1000, Math.min(plan.timing.patience / 2, plan.giveUpAt - Date.now()));
  if (Cypress.currentRetry > 0) limitThirdPartyScripts(plan);
  cy.on('window:before:load', stopWaitingForLoad);

  status = undefined;
  const address = new RegExp(`^${Cypress._.escapeRegExp(plan.url.split('#')[0])}$`);
  cy.intercept({ url: address, method: 'GET' }, (request) => {
    request.on('before:response', ({ statusCode }) => void (status = statusCode));
  });

  cy.visit(plan.url, { failOnStatusCode: false, timeout }).then((window) => {
    onWindow(window);
    const [response] = window.performance.getEntriesByType('navigation');
    const failure = failureOfStatus((response as PerformanceNavigationTiming).responseStatus);
    if (failure) throw failure;
  });
}

/** Cypress waits for its frame's `load` event, so it is sent one. The page itself is not touched. */
function stopWaitingForLoad(page: Window): void {
  const { document } = page;
  const frames = [...window.top!.document.querySelectorAll('iframe')];
  const frame = frames.find(({ contentWindow }) => contentWindow === page);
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
function limitThirdPartyScripts({ url, timing }: Plan): void {
  const siteOf = (address: string) => new URL(address).hostname.split('.').slice(-2).join('.');
  cy.intercept({ resourceType: 'script' }, (request) => {
    const isThirdParty = siteOf(request.url) !== siteOf(url) && !BOT_CHECKS.test(request.url);
    if (isThirdParty) request.responseTimeout = timing.patience / 8;
  });
}

/** What an error from `cy.visit` means. */
export function failureOfVisit(error: Error): Failure {
  if (!/content-type/.test(error.message)) {
    return new Failure('unreachable', 'the page gave no answer');
  }
  return (
    failureOfStatus(status ?? 200) ??
    new Failure('page-changed', 'the address does not lead to a web page')
  );
}
