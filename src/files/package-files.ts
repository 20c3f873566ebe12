// The files that come with fivegreen.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseLexicon, WORDLIST_NAMES, type Lexicon, type WordlistTexts } from '../solver/lexicon';

function nearestPackage(folder: string): string {
  const isRoot = existsSync(path.join(folder, 'package.json')) || folder === path.dirname(folder);
  return isRoot ? folder : nearestPackage(path.dirname(folder));
}

/** The folder with fivegreen's own `package.json`, from the source and from the build alike. */
export const packageRoot = nearestPackage(__dirname);

let lexicon: Lexicon | undefined;

/** The word bank that comes with fivegreen. */
export function loadLexicon(): Lexicon {
  const entry = (name: string) => [name, readWordlist(name)] as const;
  return (lexicon ??= parseLexicon(Object.fromEntries(WORDLIST_NAMES.map(entry)) as WordlistTexts));
}

/** The text of one of the package's lists in `wordlists/`. */
export function readWordlist(name: string): string {
  return readFileSync(path.join(packageRoot, 'wordlists', `${name}.txt`), 'utf8');
}
