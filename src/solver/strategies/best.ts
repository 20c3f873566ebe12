// `best` and `bold` play the guess with the fewest guesses to come on average, among those that are
// shown to keep their promise.
import { openersAt, promisesAt } from '../promises';
import { Planner } from '../search/planner';
import { isNothingKnown } from '../turn';
import { PROOF_BUDGET, ranking, type Contest } from './ranking';
import type { Outlook, RankedGuess, Strategy, Turn } from './strategy';

/** How far down the promising guesses to look for ones that keep the promise. */
const LOOKED_AT = 400;
/**
 * The last guess may have been called safe on the strength of a proof for this turn. That proof was
 * made within the budgets, so with more than all of them together it can be made again.
 */
export const LAST_RESORT_BUDGET = 600e6;

export const best: Strategy = (turn, wanted) => plan(turn, wanted, { isBold: false });
export const bold: Strategy = (turn, wanted) => plan(turn, wanted, { isBold: true });

function plan(turn: Turn, wanted: number, style: { isBold: boolean }): RankedGuess[] {
  const promises = promisesAt(turn, style);
  const planner = new Planner(turn, promises[0]?.covers);
  const rank = (contest: Contest, isWhole = false) =>
    ranking(contest, { planner, turn, wanted }).map((word) => ({
      word,
      ...planner.outlook(word),
      ...(isWhole && { winChance: 1 }),
    }));

  const openers = isNothingKnown(turn) ? openersAt(turn, style) : [];
  if (openers.length > 0) return rank({ proven: openers }, !style.isBold && !turn.common);

  const { likeliest, probes } = planner.promising(LOOKED_AT);
  for (const promise of promises) {
    const proofs = planner.proofsFor(promise.covers);
    const safe = rank({ proven: promise.booked, probes, likeliest, proofs }, promise.isWhole);
    if (safe.length > 0) return safe;
    proofs.allow(promise.isAssured ? Infinity : LAST_RESORT_BUDGET);
    const word = proofs.safeGuess();
    if (word && turn.guesses.includes(word)) return rank({ proven: [word] }, promise.isWhole);
  }
  return rank({ probes, likeliest });
}

/** Gives the outlook after any guess, as `best` or `bold` would give it for a guess of its own. */
export function rater(turn: Turn, style: { isBold: boolean }): (guess: string) => Outlook {
  const whole = promisesAt(turn, style).find(({ isWhole }) => isWhole);
  const planner = new Planner(turn, whole?.covers);
  const proofs = whole && planner.proofsFor(whole.covers);
  const openers = isNothingKnown(turn) && !turn.common ? openersAt(turn, { isBold: false }) : [];

  function winsEveryWord(guess: string): boolean {
    if (openers.includes(guess) || whole?.booked.includes(guess)) return true;
    proofs?.allow(PROOF_BUDGET);
    return proofs?.isSafe(guess) ?? false;
  }

  return (guess) => {
    const outlook = planner.outlook(guess);
    return outlook.winChance < 1 && winsEveryWord(guess) ? { ...outlook, winChance: 1 } : outlook;
  };
}
