// Scores a guess on several boards without looking ahead.
import { LENGTHS } from '../../game/define-game';
import { codeCount, type Codes } from '../colour-rows';
import { rankedBy, type RankedGuess } from '../strategies/strategy';
import type { Turn } from '../turn';
import {
  answersIn,
  plausibleSpace,
  sureAnswers,
  type AnswerSpace,
  type WordSet,
} from './answer-space';

/** What solving a board at once is worth, in bits. */
const SOLVE_BONUS = 10;
/** What it is worth to leave some board with one word, which makes the next guess a sure one. */
const SINGLETON_BONUS = 5;

/** Logarithms are rounded, so that every JavaScript engine gives the same scores. */
const PRECISION = 2 ** 20;
const sizeLogSize = (size: number) =>
  Math.round(size * Math.log2(Math.max(1, size)) * PRECISION) / PRECISION;
/** What one more word adds to a group's size × log size. Larger groups share the last entry. */
const ENTROPY_STEPS = Float64Array.from(
  { length: 4096 },
  (_, n) => sizeLogSize(n + 1) - sizeLogSize(n),
);

const groupSizes = new Int32Array(codeCount(LENGTHS.max));

/**
 * A quick estimate of how good a guess is, from its colour codes. Higher is better, and only the
 * differences between guesses mean anything. It adds up the information that the guess gives on
 * each board, its chance of solving one, and the chance that it leaves one with a single word.
 */
export function heuristicScore(
  codes: Codes,
  sets: readonly Readonly<WordSet>[],
  { weights, allGreen }: Pick<AnswerSpace, 'weights' | 'allGreen'>,
): number {
  let score = 0;
  let noSingletonChance = 1;
  for (const { words, size, weight } of sets) {
    if (size === 0) continue;
    let entropyLeft = 0;
    for (let at = 0; at < size; at++) {
      const code = codes[words[at]!]!;
      entropyLeft += ENTROPY_STEPS[Math.min(groupSizes[code]!++, ENTROPY_STEPS.length - 1)]!;
      if (code === allGreen) score += (SOLVE_BONUS * weights[words[at]!]!) / weight;
    }
    groupSizes[allGreen] = 0;
    let alone = 0;
    for (let at = 0; at < size; at++) {
      const code = codes[words[at]!]!;
      alone += Number(groupSizes[code] === 1);
      groupSizes[code] = 0;
    }
    score -= entropyLeft / size;
    noSingletonChance *= 1 - alone / size;
  }
  return score - SINGLETON_BONUS * noSingletonChance;
}

/** The most colours that one ranking looks up. With long lists, the rarest guesses are left out. */
const BUDGET = 8e6;

/** `entropy` for several boards: a sure answer if there is one, or else the best-scoring guess. */
export function greedy(turn: Turn): RankedGuess[] {
  const space = plausibleSpace(turn);
  const sure = sureAnswers(space, turn);
  if (sure.length > 0) return sure.map((word) => ({ word }));
  const hasSpareTurn = turn.turnsLeft !== turn.openBoards.length;
  const guesses = new Set([...answersIn(space, turn), ...(hasSpareTurn ? turn.guesses : [])]);
  return byHeuristic([...guesses], space);
}

export function byHeuristic(
  guesses: readonly string[],
  space: AnswerSpace,
  budget = BUDGET,
): RankedGuess[] {
  return rankedBy(guesses.slice(0, Math.ceil(budget / space.size)), (guess) =>
    heuristicScore(space.codesOf(guess), space.sets, space),
  );
}
