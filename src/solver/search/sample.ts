import type { Candidate } from '../strategies/strategy';

/** Few enough words to search one by one, however unlikely they are. */
const SEARCHED_WHOLE = 60;
const FINENESS = 4000;
const WEIGHT_SCALE = 2 ** 40;

/**
 * Whole-number weights for the candidates, which come likeliest first. Thousands of words can share
 * a tiny chance, so in a large set one of each run of them stands for the run, and the rest get no
 * weight. That keeps the total, and keeps the sample under `FINENESS` words.
 */
export function sampleWeights(candidates: readonly Candidate[]): Map<string, number> {
  const smallestChance = candidates.length <= SEARCHED_WHOLE ? 0 : 1 / FINENESS;
  const weights = new Map<string, number>();
  let run = 0;
  for (const { word, probability } of candidates) {
    run += probability;
    if (run < smallestChance) continue;
    weights.set(word, Math.ceil(run * WEIGHT_SCALE));
    run = 0;
  }
  return weights;
}
