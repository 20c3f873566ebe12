// Runs autoconsent in a page and its frames. Only the debugger reaches a frame of another origin.
import { CONSENT_SCRIPT } from '#consent-script';
import { oneLine, quote } from '../common/wording';
import type { Rejection } from '../page/consent-script';
import { isPressable, descendantsOf } from '../page/dom';
import { askDebugger, frameOf } from './debugger';

/** Rejects the first request for consent that is found, and names what was pressed. */
export async function rejectConsent(page: Window, documents: Document[]): Promise<string[]> {
  if (!Cypress.isBrowser({ family: 'chromium' })) return [];
  const frames = documents
    .flatMap(({ body }) => descendantsOf(body))
    .filter((part) => part.localName === 'iframe' && isPressable(part));
  for (const frame of [frameOf(page), ...frames]) {
    // A frame can go away at any moment, and the debugger then throws.
    const request = await findRequestIn(frame).catch(() => undefined);
    if (!request) continue;
    const rejection = await call(request, 'function () { return this(); }', true).then(
      ({ value }) => value as Rejection,
      (): Rejection => ({ manager: 'a consent manager', labels: [] }),
    );
    if (!rejection) continue;
    const { manager, labels } = rejection;
    const names = labels.map((label) => quote(oneLine(label)));
    return names.length > 0 ? names : [`the opt-out of ${manager}`];
  }
  return [];
}

interface Remote {
  readonly objectId?: string;
  readonly value?: unknown;
}

/** The debugger's id for a function that rejects what this frame asks for, if it asks. */
async function findRequestIn(frame: Element | undefined): Promise<string | undefined> {
  // The debugger starts from Cypress's own window, so the frame is handed over there.
  Object.assign(window.top!, { fivegreenFrame: frame });
  const { result } = await askDebugger<{ result: Remote }>('Runtime.evaluate', {
    expression: 'fivegreenFrame',
  });
  const { node } = await askDebugger<{ node: { contentDocument: { backendNodeId: number } } }>(
    'DOM.describeNode',
    { objectId: result.objectId },
  );
  const { backendNodeId } = node.contentDocument;
  const { object } = await askDebugger<{ object: Remote }>('DOM.resolveNode', { backendNodeId });
  return (await call(object.objectId!, CONSENT_SCRIPT, false)).objectId;
}

async function call(objectId: string, functionDeclaration: string, returnByValue: boolean) {
  const { result, exceptionDetails } = await askDebugger<{
    result: Remote;
    exceptionDetails?: unknown;
  }>('Runtime.callFunctionOn', {
    objectId,
    functionDeclaration,
    returnByValue,
    awaitPromise: true,
  });
  return exceptionDetails ? {} : result;
}
