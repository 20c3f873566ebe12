import type { Lexicon } from '../../solver/lexicon';
import { note } from './output';

/** A word from outside the bank is taken as it is, but could be a slip of the finger. */
export function noteStrangers(words: readonly string[], lexicon: Lexicon): void {
  for (const word of new Set(words)) {
    if (lexicon.words.includes(word)) continue;
    note(`Note: ${word.toUpperCase()} is not in the word bank, but is accepted.`);
  }
}
