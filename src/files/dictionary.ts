import { InputError } from '../common/errors';
import { counted } from '../common/wording';
import type { Lexicon } from '../solver/lexicon';
import { namingFile } from './file-error';
import { readTextFile, type TextFile } from './read-text';
import { parseWordList } from './word-list/parse-word-list';

/** A short list from a text with several times as many five-letter words may have been misread. */
const SHORT_LIST = 100;
const SURPLUS = 4;

/** Somebody's word list, with the text that it was read from. */
export interface Dictionary extends TextFile {
  readonly file: string;
  /** Its five-letter words: distinct, in lower case and sorted. Never empty. */
  readonly words: string[];
  /** What was skipped, in whole sentences. */
  readonly notes: string[];
}

/** Reads a word list of any common shape. Names, other lengths and accented words are skipped. */
export function readDictionary(file: string): Dictionary {
  const saved = readTextFile(file);
  const { words, accented, names } = namingFile(file, () => parseWordList(saved.text));
  if (words.length === 0) {
    const letters = accented > 0 ? ' from A to Z alone' : '';
    throw new InputError(
      `${file} has no five-letter words${letters}; give a list of one word a line.`,
    );
  }
  const skipped = [
    accented > 0 && `${counted(accented, 'accented word')}, as the game has only A to Z`,
    names > 0 && counted(names, 'capitalised name'),
  ].filter(Boolean);
  const notes = skipped.map((what) => `Note: in ${file}, skipped ${what}.`);
  const all = words.length < SHORT_LIST ? new Set(saved.text.match(/\b[a-z]{5}\b/gi)).size : 0;
  if (all > SURPLUS * words.length) {
    notes.push(
      `Note: took only ${counted(words.length, 'word')} from ${file}, as the rest of it does not look like a list.`,
    );
  }
  return { ...saved, file, words, notes };
}

/**
 * Whether a list is in another language. An English one has mostly words of the bank, or, if it is
 * a vast one, most of the classic answers.
 */
export function isForeign(words: readonly string[], bank: Lexicon): boolean {
  const known = new Set(bank.words);
  const shared = words.filter((word) => known.has(word));
  const classic = shared.filter((word) => bank.classic.has(word));
  return shared.length < words.length / 2 && classic.length < bank.classic.size / 2;
}
