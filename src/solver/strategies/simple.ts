// The strategies that do not look ahead.
import { shuffled } from '../../common/random';
import { letterCounts } from '../../game/letters';
import { ColourRows } from '../colour-rows';
import { familiarFirst } from '../lexicon';
import { evenSample } from '../prior';
import type { Turn } from '../turn';
import { byScore, rankedBy, type Strategy } from './strategy';

/** More words than the bank has are thinned, to about this many answers and guesses. */
const SAMPLE_SIZES = { above: 2e8, answers: 2000, guesses: 25_000 };

/** The most informative word, with likely answers weighted up. */
export const entropy: Strategy = (turn) => {
  const { candidates, possibleAnswers, guesses, turnsLeft } = turn;
  if (candidates.length <= 2 || turnsLeft === 1) return possibleAnswers.map((word) => ({ word }));
  const words = [...new Set([...possibleAnswers, ...guesses])];
  if (words.length * candidates.length <= SAMPLE_SIZES.above) return rankedBy(words, scorer(turn));
  const sample = { ...turn, candidates: evenSample(candidates, SAMPLE_SIZES.answers) };
  return rankedBy(words.slice(0, SAMPLE_SIZES.guesses), scorer(sample));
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
  const codes = rows.newRows();
  const groups = new Float64Array(rows.allGreen + 1);
  const codesMet = new Uint16Array(groups.length);

  return (guess) => {
    rows.fill(codes, guess);
    let count = 0;
    // The candidates come likeliest first, so a last guess would find the first of each group.
    let chanceInTwo = 0;
    for (let answer = 0; answer < chances.length; answer++) {
      const code = codes[answer]!;
      if (groups[code] === 0) {
        codesMet[count++] = code;
        if (turnsLeft === 2) chanceInTwo += chances[answer]!;
      }
      groups[code]! += chances[answer]!;
    }
    let score = groups[rows.allGreen]! + chanceInTwo * WIN_WEIGHT;
    for (let at = 0; at < count; at++) {
      const chance = groups[codesMet[at]!]!;
      score -= chance * Math.log2(chance);
      groups[codesMet[at]!] = 0;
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

/** The word that fits whose distinct letters are commonest in English, or in a game's own answers. */
export const frequency: Strategy = ({ possibleAnswers, lexicon, game }) => {
  const possible = new Set(possibleAnswers);
  const shares = game.answers ? letterShares(game.answers) : FREQUENCY;
  return byScore(
    familiarFirst(lexicon).filter((word) => possible.has(word)),
    (word) => [...new Set(word)].reduce((sum, letter) => sum + (shares[letter] ?? 0), 0) / 100,
  );
};

function letterShares(words: readonly string[]): Record<string, number> {
  const counts = [...letterCounts(words)];
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return Object.fromEntries(
    counts.map(([letter, count]) => [letter, Math.round((10_000 * count) / total)]),
  );
}

/** Any word that fits, those with the most distinct letters first. */
export const random: Strategy = (turn) =>
  rankedBy(shuffled(turn.possibleAnswers, turn.random), (word) => new Set(word).size);
