import { ALL_GREEN_CODE, CODE_COUNT } from '../colour-rows';
import type { WordSet } from './answer-space';

/** What solving a board at once is worth, in bits. */
const SOLVING = 10;
/** What it is worth to leave some board with one word, which makes the next guess a sure one. */
const PINNING = 5;

/** Logarithms are rounded, so that every JavaScript engine gives the same scores. */
const PRECISION = 2 ** 20;
const crowdingOf = (size: number) =>
  Math.round(size * Math.log2(Math.max(1, size)) * PRECISION) / PRECISION;
/** What one more word adds to a group's size × log size. Larger groups share the last entry. */
const CROWDING = Float64Array.from({ length: 4096 }, (_, n) => crowdingOf(n + 1) - crowdingOf(n));

const groupSizes = new Int32Array(CODE_COUNT);

/**
 * A quick guide to how good a guess is, from its colour codes. Higher is better, and only the
 * differences between guesses mean anything. It adds up the information that the guess gives on
 * each board, its chance of solving one, and the chance that it leaves one with a single word.
 */
export function promiseOf(
  codes: Uint8Array,
  sets: readonly Readonly<WordSet>[],
  weights: Float64Array,
): number {
  let score = 0;
  let nonePinned = 1;
  for (const { words, size, weight } of sets) {
    if (size === 0) continue;
    let crowding = 0;
    for (let at = 0; at < size; at++) {
      const code = codes[words[at]!]!;
      crowding += CROWDING[Math.min(groupSizes[code]!++, CROWDING.length - 1)]!;
      if (code === ALL_GREEN_CODE) score += (SOLVING * weights[words[at]!]!) / weight;
    }
    groupSizes[ALL_GREEN_CODE] = 0;
    let alone = 0;
    for (let at = 0; at < size; at++) {
      const code = codes[words[at]!]!;
      alone += Number(groupSizes[code] === 1);
      groupSizes[code] = 0;
    }
    score -= crowding / size;
    nonePinned *= 1 - alone / size;
  }
  return score - PINNING * nonePinned;
}
