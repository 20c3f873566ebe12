import type { WordlistTexts } from '../solver/lexicon';

/** The files of `wordlists/`. scripts/bundle.js writes this module into the build. */
export const EMBEDDED_WORDLISTS: WordlistTexts;
