import type { GiveUp } from '../../src/bot/shared/protocol';
import type { Attempt } from '../../src/cypress/attempt';
import { savedPage } from '../../src/page/save-page';
import { loadedFiles } from './loaded-files';
import { screenshot } from './screenshot';
import { task } from './task';

const SAVE_TIMEOUT = 20_000;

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
    attempt?.hideSpoilers('showsLetters');
    screenshot();
    cy.then({ timeout: SAVE_TIMEOUT }, async () => {
      const [document] = attempt?.page.documents() ?? [];
      const html = document ? await savedPage(document, await loadedFiles()) : '';
      return { html, survey: document && attempt?.survey() };
    }).then((page) => task('keepPage', page));
  }
  cy.then(() => {
    throw new GameFailure(message, kind === 'stop');
  });
}
