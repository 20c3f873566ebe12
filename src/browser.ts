// What a bundler takes in place of index.ts when it builds for a browser.
import { EMBEDDED_WORDLISTS } from './library/embedded-wordlists';
import { parseLexicon, type Lexicon } from './solver/lexicon';

export * from './library/anywhere';

let lexicon: Lexicon | undefined;

/** The word bank that comes with fivegreen. */
export function loadLexicon(): Lexicon {
  return (lexicon ??= parseLexicon(EMBEDDED_WORDLISTS));
}
