import { ALL_GREEN_CODE, CODE_COUNT, ColourRows } from '../colour-rows';
import { rankedBy, type Strategy, type Turn } from './strategy';

/** The most informative word, with likely answers weighted up. */
export const entropy: Strategy = (turn) => {
  const { candidates, possibleAnswers, guesses, turnsLeft } = turn;
  if (candidates.length <= 2 || turnsLeft === 1) return possibleAnswers.map((word) => ({ word }));
  return rankedBy([...new Set([...possibleAnswers, ...guesses])], scorer(turn));
};

/** So large that no amount of information makes up for a worse chance of winning. */
const WINNING_FIRST = 1e6;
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
    let score = groups[ALL_GREEN_CODE]! + chanceInTwo * WINNING_FIRST;
    for (let code = 0; code < CODE_COUNT; code++) {
      if (groups[code]! > 0) score -= groups[code]! * Math.log2(groups[code]!);
    }
    return Math.round(score * PRECISION);
  };
}
