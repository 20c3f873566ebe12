import { loadLexicon } from '../../files/package-files';
import { isForeign, readDictionary } from '../../files/word-list';
import type { Lexicon } from '../../solver/lexicon';
import { note } from './output';

/** The lexicon for `--words`, or else the word bank, with notes about the file. */
export function loadWords(file: string | undefined): Lexicon {
  const bank = loadLexicon();
  if (file === undefined) return bank;
  const { words, notes } = readDictionary(file);
  const lexicon = { ...bank, words, isForeign: isForeign(words, bank) };
  notes.forEach(note);
  if (lexicon.isForeign) {
    note(`Note: most words in ${file} are not English, so they all have the same chance.`);
  }
  return lexicon;
}
