import { InputError } from '../common/errors';
import { readTextFile, type TextFile } from './read-text';

/** Five letters alone on a line, but for Hunspell's `/FLAGS`, a count, or anything after a tab. */
const ENTRY = /^[ \t]*([A-Za-z]{5})(?: *|[/\t\0].*|[ ,;]+\d.*)$/gm;
const LOWER_CASE_ENTRY = /^[ \t]*[a-z]/m;

/** The five-letter words of somebody's word list, and how the file differs from a plain one. */
export interface Dictionary extends Omit<TextFile, 'text'> {
  readonly file: string;
  /** Distinct, in lower case and sorted. Never empty. */
  readonly words: string[];
  /** Every entry starts with a capital, so a capital is no sign of a name. */
  readonly isCapitalised: boolean;
  /** Some word has spaces or a note beside it. */
  readonly isAnnotated: boolean;
}

/** Reads a list of one word a line. Names, other lengths, apostrophes and accents are skipped. */
export function readDictionary(file: string): Dictionary {
  const { text, ...format } = readTextFile(file);
  const isCapitalised = !LOWER_CASE_ENTRY.test(text);
  const words: string[] = [];
  let isAnnotated = false;
  for (const [line, entry = ''] of text.matchAll(ENTRY)) {
    const word = entry.toLowerCase();
    if (isCapitalised || word === entry) words.push(word);
    isAnnotated ||= line !== entry;
  }
  if (words.length === 0) {
    throw new InputError(`${file} has no five-letter words; give a list of one word a line.`);
  }
  return { ...format, file, words: sortedAndDistinct(words), isCapitalised, isAnnotated };
}

/** Read in base 36, words of one length sort as numbers do, and numbers sort far faster. */
function sortedAndDistinct(words: readonly string[]): string[] {
  const numbers = new Uint32Array(words.map((word) => parseInt(word, 36))).sort();
  const distinct = numbers.filter((number, index) => number !== numbers[index - 1]);
  return Array.from(distinct, (number) => number.toString(36));
}
