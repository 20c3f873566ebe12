import type { Candidate } from '../strategies/strategy';

/** Few enough words to search one by one, however unlikely they are. */
const SEARCHED_WHOLE = 100;
const WEIGHT_SCALE = 2 ** 40;

/**
 * Whole-number weights for the candidates, which come likeliest first. Thousands of words can have
 * next to no chance, so in a large set each run of them gives its weight to its last word, and the
 * rest are left out. Every word kept has at least one part in `most` of the weight.
 */
export function sampleWeights(candidates: readonly Candidate[], most: number): Map<string, number> {
  const leastChance = candidates.length <= SEARCHED_WHOLE ? 0 : 1 / most;
  const weights = new Map<string, number>();
  let run = 0;
  candidates.forEach(({ word, probability }) => {
    run += probability;
    if (run < leastChance) return;
    weights.set(word, Math.ceil(run * WEIGHT_SCALE));
    run = 0;
  });
  return weights;
}
