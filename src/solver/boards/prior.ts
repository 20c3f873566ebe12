import { otherAppeal } from '../appeal';
import { familiarFirst, type Lexicon } from '../lexicon';
import type { Candidate } from '../strategies/strategy';
import { patternAt, type Position } from '../turn';

/** The chance that an answer is not a classic word. */
const OTHER_SHARE = 0.01;

/** The bank, likeliest first and then most familiar first, with each word's weight. */
interface WeightedBank {
  readonly words: readonly string[];
  readonly weights: readonly number[];
}

const known = new WeakMap<Lexicon, WeightedBank>();

/** A board's candidates when answers are drawn at random: every classic word is as likely. */
export function drawnCandidates(position: Position, lexicon: Lexicon): Candidate[] {
  const { words, weights } = weightedBank(lexicon);
  const pattern = patternAt(position);
  const rejected = new Set(position.rejected);
  const fitting: number[] = [];
  words.forEach((word, index) => {
    if (pattern.test(word) && !rejected.has(word)) fitting.push(index);
  });
  const total = fitting.reduce((sum, index) => sum + weights[index]!, 0);
  return fitting.map((index) => ({ word: words[index]!, probability: weights[index]! / total }));
}

function weightedBank(lexicon: Lexicon): WeightedBank {
  let bank = known.get(lexicon);
  if (!bank) {
    const weightOf = weigherFor(lexicon);
    const weighted = familiarFirst(lexicon)
      .map((word) => ({ word, weight: weightOf(word) }))
      .sort((first, second) => second.weight - first.weight);
    bank = {
      words: weighted.map(({ word }) => word),
      weights: weighted.map(({ weight }) => weight),
    };
    known.set(lexicon, bank);
  }
  return bank;
}

function weigherFor(lexicon: Lexicon): (word: string) => number {
  const { classic, commonness, isForeign } = lexicon;
  if (isForeign) return () => 1;
  // The share is spread over all known words, so that a short dictionary's few do not get it all.
  let totalAppeal = 0;
  for (const word of new Set([...lexicon.words, ...commonness.keys()])) {
    if (!classic.has(word)) totalAppeal += otherAppeal(word, lexicon);
  }
  return (word) =>
    classic.has(word)
      ? (1 - OTHER_SHARE) / classic.size
      : (OTHER_SHARE * otherAppeal(word, lexicon)) / totalAppeal;
}
