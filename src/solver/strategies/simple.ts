// The strategies that do not look ahead.
import { shuffled } from '../../common/random';
import { ALL_GREEN_CODE, CODE_COUNT, ColourRows } from '../colour-rows';
import { familiarFirst } from '../lexicon';
import type { Turn } from '../turn';
import { byScore, rankedBy, type Strategy } from './strategy';

/** The most informative word, with likely answers weighted up. */
export const entropy: Strategy = (turn) => {
  const { candidates, possibleAnswers, guesses, turnsLeft } = turn;
  if (candidates.length <= 2 || turnsLeft === 1) return possibleAnswers.map((word) => ({ word }));
  return rankedBy([...new Set([...possibleAnswers, ...guesses])], scorer(turn));
};

/** So large that no amount of information makes up for a worse chance of winning. */
const WIN_WEIGHT = 1e6;
/** Scores are rounded, so that equal guesses tie whatever the order of the sums. */
const PRECISION = 1e9;

/** Scores a guess by the bits that its colours give, plus its chance of winning at once. */
function scorer({ candidates, turnsLeft }: Turn): (guess: string) => number {
  const answers = candidates.map(({ word }) => word);
  const chances = Float64Array.from(candidates, ({ probability }) => probability);
  const rows = new ColourRows(answers);
  const codes = new Uint8Array(rows.rowLength);
  const groups = new Float64Array(CODE_COUNT);

  return (guess) => {
    rows.fill(codes, guess);
    groups.fill(0);
    // The candidates come likeliest first, so a last guess would find the first of each group.
    let chanceInTwo = 0;
    for (let answer = 0; answer < chances.length; answer++) {
      if (turnsLeft === 2 && groups[codes[answer]!] === 0) chanceInTwo += chances[answer]!;
      groups[codes[answer]!]! += chances[answer]!;
    }
    let score = groups[ALL_GREEN_CODE]! + chanceInTwo * WIN_WEIGHT;
    for (let code = 0; code < CODE_COUNT; code++) {
      if (groups[code]! > 0) score -= groups[code]! * Math.log2(groups[code]!);
    }
    return Math.round(score * PRECISION);
  };
}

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

/** Any word that fits, those with the most distinct letters first. */
export const random: Strategy = (turn) =>
  rankedBy(shuffled(turn.possibleAnswers, turn.random), (word) => new Set(word).size);
