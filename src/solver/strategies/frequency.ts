import { familiarFirst } from '../lexicon';
import { byScore, type Strategy } from './strategy';

/** Each letter's share of English text, in hundredths of a percent. */
// prettier-ignore
const FREQUENCY: Record<string, number> = {
  e: 1270, t: 906, a: 817, o: 751, i: 697, n: 675, s: 633, h: 609, r: 599, d: 425, l: 403, c: 278,
  u: 276, m: 241, w: 236, f: 223, g: 202, y: 197, p: 193, b: 149, v: 98, k: 77, j: 15, x: 15,
  q: 10, z: 7,
};

/** The word that fits whose distinct letters are commonest in English. */
export const frequency: Strategy = ({ possibleAnswers, lexicon }) => {
  const possible = new Set(possibleAnswers);
  return byScore(
    familiarFirst(lexicon).filter((word) => possible.has(word)),
    (word) => [...new Set(word)].reduce((sum, letter) => sum + FREQUENCY[letter]!, 0) / 100,
  );
};
