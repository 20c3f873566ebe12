// Rejects consent through autoconsent. It has to run in the page's own window, so the build bundles
// this file alone, into the text that `#consent-script` imports.
import AutoConsent, { type RuleBundle } from '@duckduckgo/autoconsent';
import compact from '@duckduckgo/autoconsent/rules/compact-rules.json';

/** The labels that were pressed. A consent manager that has an API needs no press. */
export type Rejection = { readonly manager: string; readonly labels: readonly string[] } | null;

/** The script is loaded anew at each look, so the window keeps the names of the managers that are done. */
const page = window as { fivegreenRejected?: string[] };

/** It looks once when it is asked, and not by itself. */
class OnRequest extends AutoConsent {
  override start(): void {}
}

/** If this window asks for consent, returns a function that rejects it, or gives null if it cannot. */
export async function findRequest(): Promise<(() => Promise<Rejection>) | undefined> {
  const autoconsent = new OnRequest(
    async () => undefined,
    // Any other `heuristicMode` accepts where there is no way to reject. Cosmetic rules only hide.
    {
      heuristicMode: 'reject',
      enableCosmeticRules: false,
      enablePrehide: false,
      isMainWorld: true,
      disabledCmps: page.fivegreenRejected ?? [],
    },
    { autoconsent: [], compact } as unknown as RuleBundle,
  );
  // Under Cypress every window is a frame, so each one gets the rules for pages and for frames.
  for (const rule of autoconsent.rules) rule.runContext = { ...rule.runContext, main: true };

  // The heuristics run on the second look, and only if no rule has found its consent manager.
  for (const rules of [autoconsent.rules, []]) {
    autoconsent.rules = rules;
    for (const manager of await autoconsent.findCmp(0)) {
      if (await autoconsent.waitForPopup(manager, 0)) {
        autoconsent.foundCmp = manager;
        return () => reject(autoconsent, manager.name);
      }
    }
  }
  return undefined;
}

async function reject(autoconsent: AutoConsent, manager: string): Promise<Rejection> {
  const labels: string[] = [];
  const onClick = (event: Event) => {
    const target = event.composedPath()[0] as HTMLElement;
    labels.push(target.innerText || target.ariaLabel || target.localName);
    // A link's own handler may reject, but it is not followed to another site.
    const link = target.closest('a');
    if (link?.host && link.host !== location.host) event.preventDefault();
  };
  addEventListener('click', onClick, true);
  const isRejected = await autoconsent.doOptOut();
  removeEventListener('click', onClick, true);
  if (isRejected) (page.fivegreenRejected ??= []).push(manager);
  return isRejected || labels.length > 0 ? { manager, labels } : null;
}
