import { familiarFirst } from '../lexicon';
import type { Planner, Proofs } from '../search/planner';
import type { Turn } from './strategy';

/** How many probes get their expected turns worked out. */
const COMPARED = 24;
/** The work for finding the best guess, and then for finding the runners-up. */
const SEARCH_BUDGET = 200e6;
const RUNNERS_UP_BUDGET = 40e6;

/** The guesses to choose from. */
export interface Contest {
  /** Guesses that need no proof. */
  readonly proven?: readonly string[];
  /** The most promising first. */
  readonly probes?: readonly string[];
  readonly likeliest?: readonly string[];
  /** With these, a guess counts only once it is shown to be safe. */
  readonly proofs?: Proofs;
  readonly proofBudget?: number;
}

interface Entry {
  readonly word: string;
  readonly expectedTurns: number;
}

/**
 * Up to `wanted` guesses, the fewest expected turns first. The best is found first, so that it does
 * not depend on how many are wanted. A proof is tried only for a guess that would earn a place.
 */
export function ranking(
  contest: Contest,
  { planner, turn, wanted }: { planner: Planner; turn: Turn; wanted: number },
): string[] {
  const { proven = [], probes = [], likeliest = [], proofs } = contest;
  const compare = comparison(turn);
  const entries: Entry[] = [];
  /** The guesses that were compared and were not the best. */
  const beaten: string[] = [];
  let proofBudget = contest.proofBudget ?? 0;
  let searchBudget = SEARCH_BUDGET;

  function passes(test: 'mayBeSafe' | 'isSafe', word: string): boolean {
    if (!proofs || proven.includes(word)) return true;
    if (proofBudget <= 0) return false;
    const before = planner.work;
    proofs.allow(proofBudget);
    const isPassed = proofs[test](word);
    proofBudget -= planner.work - before;
    return isPassed;
  }

  /** Adds the guess to the entries if it belongs among the first `places`, and is safe. */
  function enter(word: string, places: number): 'entered' | 'beaten' | 'unsafe' {
    if (!passes('mayBeSafe', word)) return 'unsafe';
    const rival = entries[places - 1];
    const before = planner.work;
    const entry = { word, expectedTurns: planner.expectedTurns(word, rival?.expectedTurns) };
    searchBudget -= planner.work - before;
    if (rival && compare(entry, rival) > 0) return 'beaten';
    if (!passes('isSafe', word)) return 'unsafe';
    entries.push(entry);
    entries.sort(compare);
    return 'entered';
  }

  const tried = new Set<string>();
  function tryForBest(words: readonly string[], most: number): void {
    let compared = 0;
    for (const word of words) {
      if (compared === most || searchBudget <= 0) break;
      if (tried.has(word)) continue;
      tried.add(word);
      const result = enter(word, 1);
      if (result === 'beaten') beaten.push(word);
      if (result !== 'unsafe') compared++;
    }
  }
  tryForBest(proven, Infinity);
  tryForBest(probes, COMPARED);
  tryForBest(likeliest, Infinity);

  const mostWork = planner.work + RUNNERS_UP_BUDGET;
  proofBudget = RUNNERS_UP_BUDGET;
  for (const word of wanted > 1 ? beaten : []) {
    if (planner.work > mostWork) break;
    enter(word, wanted);
  }
  return entries.slice(0, wanted).map(({ word }) => word);
}

/** Of guesses with equal expected turns, the likelier answer comes first, then the more familiar. */
function comparison({ candidates, lexicon }: Turn): (one: Entry, other: Entry) => number {
  const chanceOf = ({ word }: Entry) =>
    candidates.find((candidate) => candidate.word === word)?.probability ?? 0;
  const placeOf = ({ word }: Entry) => familiarFirst(lexicon).indexOf(word);
  return (one, other) =>
    one.expectedTurns - other.expectedTurns ||
    chanceOf(other) - chanceOf(one) ||
    placeOf(one) - placeOf(other);
}
