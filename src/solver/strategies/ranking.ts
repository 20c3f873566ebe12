// Ranks guesses by their expected turns, keeping only those that are proven safe.
import { familiarFirst } from '../lexicon';
import type { Planner, Proofs } from '../search/planner';
import type { Turn } from '../turn';

export const PROOF_BUDGET = 120e6;
const RUNNERS_UP_BUDGET = 15e6;

/** The guesses to choose from. */
export interface Contenders {
  /** Guesses that need no proof. */
  readonly proven?: readonly string[];
  /** The most promising first. */
  readonly probes?: readonly string[];
  /** The likeliest answers. */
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
  { proven = [], probes = [], likeliest = [], proofs }: Contenders,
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

  const queue = new LazyQueue(planner, turn);
  const waiting = [...probes];
  function addNextProbe(): void {
    let word = waiting.shift();
    while (word && !passes('mayBeSafe', word)) word = waiting.shift();
    if (word) queue.add(word);
  }
  for (const word of proven) queue.add(word);
  for (let count = 0; count < planner.effort.compared; count++) addNextProbe();
  for (const word of likeliest) if (passes('mayBeSafe', word)) queue.add(word);

  let best = queue.takeCheapest();
  while (best && !passes('isSafe', best)) {
    addNextProbe();
    best = queue.takeCheapest();
  }
  if (!best) return [];

  const ranked = [best];
  proofWorkLeft = RUNNERS_UP_BUDGET;
  while (ranked.length < wanted && planner.work < 3 * planner.effort.narrowsAfter) {
    const word = queue.takeCheapest();
    if (!word) break;
    if (passes('isSafe', word)) ranked.push(word);
    if (proofWorkLeft <= 0) break;
  }
  return ranked;
}

interface QueuedGuess {
  readonly word: string;
  /** A lower bound on its expected turns. It is 0 until the guess has been searched. */
  bound: number;
}

/** A priority queue of guesses by expected turns. Each is searched only until it is beaten. */
class LazyQueue {
  private entries: QueuedGuess[] = [];
  private readonly added = new Set<string>();
  /** Once this is used up, no more guesses are taken on. */
  private workLeft: number;

  constructor(
    private readonly planner: Planner,
    private readonly turn: Turn,
  ) {
    this.workLeft = planner.effort.searchWork;
  }

  /** The most promising guesses should come first, since they make the others quick to beat. */
  add(word: string): void {
    if (!this.added.has(word)) this.entries.push({ word, bound: 0 });
    this.added.add(word);
  }

  takeCheapest(): string | undefined {
    const { planner } = this;
    let cheapest: QueuedGuess | undefined;
    for (const entry of this.entries) {
      if (cheapest && entry.bound > cheapest.bound) continue;
      if (cheapest && entry.bound === 0 && this.workLeft <= 0) continue;
      const before = planner.work;
      entry.bound = planner.expectedTurns(entry.word, cheapest?.bound);
      this.workLeft -= planner.work - before;
      if (!cheapest || this.compare(entry, cheapest) < 0) cheapest = entry;
    }
    this.entries = this.entries.filter((entry) => entry !== cheapest && entry.bound > 0);
    return cheapest?.word;
  }

  /** Of guesses with equal expected turns, the likelier answer wins, and then the more familiar. */
  private compare(one: QueuedGuess, other: QueuedGuess): number {
    const { candidates, lexicon } = this.turn;
    const chanceOf = ({ word }: QueuedGuess) =>
      candidates.find((candidate) => candidate.word === word)?.probability ?? 0;
    const placeOf = ({ word }: QueuedGuess) => familiarFirst(lexicon).indexOf(word);
    return (
      one.bound - other.bound || chanceOf(other) - chanceOf(one) || placeOf(one) - placeOf(other)
    );
  }
}
