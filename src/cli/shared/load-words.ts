import { readDictionary } from '../../files/dictionary';
import { loadLexicon } from '../../files/wordlists';
import type { Lexicon } from '../../solver/lexicon';

/** The lexicon for `--words`, or else the word bank, with notes about the file. */
export function loadWords(file: string | undefined): Lexicon {
  const bank = loadLexicon();
  return file === undefined ? bank : { ...bank, words: readDictionary(file).words };
}
