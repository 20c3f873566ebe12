import type { GiveUp } from '../../src/bot/shared/protocol';
import { treeOf } from '../../src/page/dom';
import type { Attempt } from './attempt';
import { screenshot } from './screenshot';
import { task } from './task';

/** Ends an attempt for a reason that has a name. It is no fault in our code, so it has no stack. */
export class GameFailure extends Error {
  override readonly name = 'Failure';

  constructor(
    message: string,
    readonly isLast: boolean,
  ) {
    super(message);
    this.stack = '';
  }
}

/** Fails the test, as Node has asked. The last attempt leaves its page behind first. */
export function giveUp({ kind, message }: GiveUp, attempt: Attempt | undefined): void {
  if (kind === 'stop') {
    attempt?.hideSpoilers();
    const pages = attempt?.page.documents().map(htmlOf) ?? [];
    task('keepHtml', pages.join('\n') || `<!-- ${message} -->`);
    screenshot();
  }
  cy.then(() => {
    throw new GameFailure(message, kind === 'stop');
  });
}

/** A page's HTML, open shadow roots included. */
function htmlOf({ documentElement }: Document): string {
  const shadowRoots = treeOf(documentElement).flatMap((each) => each.shadowRoot ?? []);
  return `<!doctype html>\n${documentElement.getHTML({ shadowRoots })}`;
}
