import { familiarFirst } from '../lexicon';
import type { Planner } from '../search/planner';
import type { Turn } from './strategy';

/** Once the search has done this much work, no more guesses are taken on. */
const SEARCH_BUDGET = 200e6;

interface Entry {
  readonly word: string;
  /** Its expected turns are at least this. It is 0 until the guess has been searched. */
  floor: number;
}

/** Guesses that are taken out in order of their expected turns, each searched only as far as needed. */
export class Pool {
  private entries: Entry[] = [];
  private readonly added = new Set<string>();
  private workLeft = SEARCH_BUDGET;

  constructor(
    private readonly planner: Planner,
    private readonly turn: Turn,
  ) {}

  /** The most promising guesses should come first, since they make the others quick to beat. */
  add(word: string): void {
    if (!this.added.has(word)) this.entries.push({ word, floor: 0 });
    this.added.add(word);
  }

  takeCheapest(): string | undefined {
    const { planner } = this;
    let cheapest: Entry | undefined;
    for (const entry of this.entries) {
      if (cheapest && entry.floor > cheapest.floor) continue;
      if (cheapest && entry.floor === 0 && this.workLeft <= 0) continue;
      const before = planner.work;
      entry.floor = planner.expectedTurns(entry.word, cheapest?.floor);
      this.workLeft -= planner.work - before;
      if (!cheapest || this.compare(entry, cheapest) < 0) cheapest = entry;
    }
    this.entries = this.entries.filter((entry) => entry !== cheapest && entry.floor > 0);
    return cheapest?.word;
  }

  /** Of guesses with equal expected turns, the likelier answer wins, and then the more familiar. */
  private compare(one: Entry, other: Entry): number {
    const { candidates, lexicon } = this.turn;
    const chanceOf = ({ word }: Entry) =>
      candidates.find((candidate) => candidate.word === word)?.probability ?? 0;
    const placeOf = ({ word }: Entry) => familiarFirst(lexicon).indexOf(word);
    return (
      one.floor - other.floor || chanceOf(other) - chanceOf(one) || placeOf(one) - placeOf(other)
    );
  }
}
