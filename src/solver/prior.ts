import type { Lexicon } from './lexicon';

/** The answer of an earlier puzzle. */
export interface PastAnswer {
  readonly date: string;
  readonly word: string;
}

/** How likely each word is to be the answer on a date, judged from earlier days only. */
export function priorFor(
  lexicon: Lexicon,
  history: readonly PastAnswer[],
  date: string,
): (word: string) => number {
  const used = new Set(history.filter((past) => past.date < date).map((past) => past.word));
  return (word) => {
    if (lexicon.classic.has(word) && !used.has(word)) return 1;
    return (lexicon.commonness.get(word) ?? Infinity) <= 50 ? 0.03 : 0.001;
  };
}
