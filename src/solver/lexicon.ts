import { parseBook, type Book } from './book';

/** The words that the solver plays with, and what is known about them. */
export interface Lexicon {
  /** The bank: every word that can be guessed or be the answer, sorted. */
  readonly words: readonly string[];
  /** The original game's 2,309 answers. */
  readonly classic: ReadonlySet<string>;
  /** SCOWL's level, from 10 (common) to 70 (rare). Words that SCOWL lacks have none. */
  readonly commonness: ReadonlyMap<string, number>;
  /** Words never played just to learn something. */
  readonly offensive: ReadonlySet<string>;
  /** How to win every word in six. */
  readonly book: Book;
}

/** The files of `wordlists/` that make a lexicon, each named without its `.txt`. */
export const WORDLIST_NAMES = ['classic', 'others', 'commonness', 'offensive', 'book'] as const;

export type WordlistTexts = Record<(typeof WORDLIST_NAMES)[number], string>;

export function parseLexicon(texts: WordlistTexts): Lexicon {
  const classic = entries(texts.classic);
  const levels = entries(texts.commonness).map((line) => line.split(' ') as [string, string]);
  const words = [...classic, ...entries(texts.others)].sort();
  return {
    words,
    classic: new Set(classic),
    commonness: new Map(levels.map(([word, level]) => [word, Number(level)])),
    offensive: new Set(entries(texts.offensive)),
    book: parseBook(entries(texts.book), words),
  };
}

function entries(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line !== '' && !line.startsWith('#'));
}
