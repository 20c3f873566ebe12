import { checkIsWhole, parseJson, withoutHtml } from '../list-formats';
import { codeEntries } from './code-entries';
import { isFiveLetters, jsonEntries } from './json-entries';
import { lineEntries } from './line-entries';

/** How many entries, spread over the list, show which case it is in. */
const CASE_SAMPLE = 10_000;

/** The five-letter words of a list, and how many more were skipped. */
export interface WordList {
  /** Distinct, in lower case and sorted. */
  readonly words: string[];
  /** Words with a letter outside A to Z. */
  readonly accented: number;
  /** Capitalised words in a list that is otherwise in lower case. */
  readonly names: number;
}

/** Reads a list in JSON, in a program's source, on a web page, in a table or in plain text. */
export function parseWordList(text: string): WordList {
  const entries = entriesOf(text.normalize());
  const fiveLetters = entries.filter(isFiveLetters);
  const isName = nameTest(entries, fiveLetters.length === entries.length);
  const words = fiveLetters.filter((word) => !isName(word));
  const isPlain = (word: string) => /^[a-z]+$/i.test(word);
  return {
    words: sortedAndDistinct(words.filter(isPlain)),
    accented: new Set(words.filter((word) => !isPlain(word))).size,
    names: new Set(fiveLetters.filter(isName)).size,
  };
}

function entriesOf(text: string): string[] {
  const json = parseJson(text);
  if (json !== undefined) return jsonEntries(json).map((entry) => entry.trim());
  checkIsWhole(text);
  const plain = withoutHtml(text);
  return codeEntries(plain) ?? lineEntries(plain);
}

/**
 * Capitals mark a name only where most entries have none. In a list of five-letter words alone,
 * `SLATE` is no acronym either.
 */
function nameTest(entries: readonly string[], isAllFive: boolean): (word: string) => boolean {
  const step = Math.ceil(entries.length / CASE_SAMPLE);
  const sample = entries.filter((_, index) => index % step === 0);
  const count = (start: RegExp) => sample.filter((entry) => start.test(entry)).length;
  if (count(/^\p{Ll}/u) < count(/^\p{Lu}/u)) return () => false;
  return (word) => word !== word.toLowerCase() && !(isAllFive && word === word.toUpperCase());
}

/** Read in base 36, words of one length sort as numbers do, and numbers sort far faster. */
export function sortedAndDistinct(words: readonly string[]): string[] {
  const numbers = new Uint32Array(words.map((word) => parseInt(word, 36))).sort();
  const distinct = numbers.filter((number, index) => number !== numbers[index - 1]);
  return Array.from(distinct, (number) => number.toString(36));
}
