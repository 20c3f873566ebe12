import type { Planner, Proofs } from '../search/planner';
import { Pool } from './pool';
import type { Turn } from './strategy';

/** How many probes get their expected turns worked out. */
const COMPARED = 24;
// Budgets are in work and not in time, so that every machine plays the same game.
export const PROOF_BUDGET = 120e6;
const RUNNERS_UP_BUDGET = 15e6;

/** The guesses to choose from. */
export interface Contest {
  /** Guesses that need no proof. */
  readonly proven?: readonly string[];
  /** The most promising first. */
  readonly probes?: readonly string[];
  readonly likeliest?: readonly string[];
  /** With these, a guess counts only once it is shown to be safe. */
  readonly proofs?: Proofs;
}

/**
 * Up to `wanted` guesses, the fewest expected turns first. Proofs cost more than the search, so
 * the cheapest guess is found first, and only that one is proved. The first guess does not depend
 * on how many are wanted.
 */
export function ranking(
  { proven = [], probes = [], likeliest = [], proofs }: Contest,
  { planner, turn, wanted }: { planner: Planner; turn: Turn; wanted: number },
): string[] {
  let proofWorkLeft = PROOF_BUDGET;
  function passes(test: 'mayBeSafe' | 'isSafe', word: string): boolean {
    if (!proofs || proven.includes(word)) return true;
    if (proofWorkLeft <= 0) return false;
    const before = planner.work;
    proofs.allow(proofWorkLeft);
    const isPassed = proofs[test](word);
    proofWorkLeft -= planner.work - before;
    return isPassed;
  }

  const pool = new Pool(planner, turn);
  const waiting = [...probes];
  function addNextProbe(): void {
    let word = waiting.shift();
    while (word && !passes('mayBeSafe', word)) word = waiting.shift();
    if (word) pool.add(word);
  }
  for (const word of proven) pool.add(word);
  for (let count = 0; count < COMPARED; count++) addNextProbe();
  for (const word of likeliest) if (passes('mayBeSafe', word)) pool.add(word);

  let best = pool.takeCheapest();
  while (best && !passes('isSafe', best)) {
    addNextProbe();
    best = pool.takeCheapest();
  }
  if (!best) return [];

  const ranked = [best];
  proofWorkLeft = RUNNERS_UP_BUDGET;
  while (ranked.length < wanted) {
    const word = pool.takeCheapest();
    if (!word) break;
    if (passes('isSafe', word)) ranked.push(word);
    if (proofWorkLeft <= 0) break;
  }
  return ranked;
}
