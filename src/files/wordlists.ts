import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parseLexicon, WORDLIST_NAMES, type Lexicon, type WordlistTexts } from '../solver/lexicon';
import { packageRoot } from './package-root';

let lexicon: Lexicon | undefined;

/** The word bank that comes with fivegreen. */
export function loadLexicon(): Lexicon {
  const read = (name: string) =>
    [name, readFileSync(path.join(packageRoot, 'wordlists', `${name}.txt`), 'utf8')] as const;
  return (lexicon ??= parseLexicon(Object.fromEntries(WORDLIST_NAMES.map(read)) as WordlistTexts));
}
