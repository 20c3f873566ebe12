import { ALL_GREEN_CODE } from '../colour-rows';
import type { AnswerSpace, Deal, Outcome } from './answer-space';
import { distinctProbes } from './distinct-probes';

/** A loss counts as this many misses, so that winning comes first. */
const LOSS_COST = 1000;
/** The most colours that one ending may look up. It is work and not time, so every machine agrees. */
const BUDGET = 1.5e6;
const ROUNDING = 1e-9;

const NOTHING: Outcome = { misses: 0, lossChance: 0 };
const HOPELESS: Outcome = { misses: Infinity, lossChance: 0 };

/** The deals that the colours so far leave, by number. Outcomes within are weighted, not averaged. */
interface State {
  readonly deals: number[];
  readonly openBoards: readonly number[];
  readonly spareTurns: number;
}

export const costOf = ({ misses, lossChance }: Outcome) => misses + LOSS_COST * lossChance;

/** Equal outcomes tie whatever the order of their sums, so that the more familiar word wins. */
export const isBetter = (one: Outcome, other: Outcome) => costOf(one) < costOf(other) - ROUNDING;

/** Best play, found exactly, when the answers can be only a few ways. */
export class Ending {
  private readonly chances: number[];
  private readonly start: State;
  private readonly known = new Map<string, Outcome>();
  private probes: Map<string, Uint8Array> | undefined;
  private work = 0;

  constructor(
    private readonly space: AnswerSpace,
    private readonly deals: readonly Deal[],
    private readonly guesses: readonly string[],
    spareTurns: number,
  ) {
    const weights = deals.map((deal) => deal.reduce((all, word) => all * space.weights[word]!, 1));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    this.chances = weights.map((weight) => weight / total);
    this.start = { deals: [...deals.keys()], openBoards: [...space.sets.keys()], spareTurns };
  }

  /** Once this is true, what the ending has said is not to be used. */
  get isOverBudget(): boolean {
    return this.work > BUDGET;
  }

  /** The outcome of a guess that is followed by best play. Above `toBeat`, it may be endless misses. */
  outcomeOf(guess: string, toBeat = Infinity): Outcome {
    return this.after(this.start, this.space.codesOf(guess).slice(), toBeat);
  }

  /** The best guess that cannot be an answer, if it does better than this outcome. */
  probeThatBeats(outcome: Outcome): string | undefined {
    return this.bestProbe(this.start, outcome).probe;
  }

  private best(state: State): Outcome {
    if (state.deals.length === 1 || this.isOverBudget) return NOTHING;
    const key = `${state.spareTurns} ${state.openBoards.join()} ${state.deals.join()}`;
    let outcome = this.known.get(key);
    if (!outcome) this.known.set(key, (outcome = this.bestProbe(state, this.bestAnswer(state))));
    return outcome;
  }

  private bestAnswer(state: State): Outcome {
    const hits = new Map<number, number>();
    for (const deal of state.deals) {
      for (const board of state.openBoards) {
        const word = this.deals[deal]![board]!;
        hits.set(word, (hits.get(word) ?? 0) + this.chances[deal]!);
      }
    }
    const chance = this.chanceOf(state);
    let best = HOPELESS;
    for (const [word, hit] of [...hits].sort((one, other) => other[1] - one[1])) {
      // A guess costs at least its own chance of missing, and the rest are likelier to miss.
      if (chance - hit >= costOf(best)) break;
      const outcome = this.after(state, this.space.codesOfWord(word), costOf(best));
      if (costOf(outcome) < costOf(best)) best = outcome;
      // A sure answer has to be played some time, and the sooner it is, the more its colours help.
      if (hit >= chance * (1 - ROUNDING)) break;
    }
    return best;
  }

  private bestProbe(state: State, toBeat: Outcome): Outcome & { probe?: string } {
    // A probe always misses, so it costs at least one turn in every deal.
    const floor = this.chanceOf(state) * (1 + ROUNDING);
    let best: Outcome & { probe?: string } = toBeat;
    if (state.spareTurns === 0 || costOf(best) <= floor) return best;
    for (const [probe, codes] of (this.probes ??= distinctProbes(this.space, this.guesses))) {
      const outcome = this.after(state, codes, costOf(best));
      if (isBetter(outcome, best)) best = { ...outcome, probe };
      if (costOf(best) <= floor || this.isOverBudget) break;
    }
    return best;
  }

  /** It stops counting once the cost reaches `toBeat`. */
  private after(state: State, codes: Uint8Array, toBeat: number): Outcome {
    const groups = this.split(state, codes);
    const total = { misses: 0, lossChance: 0 };
    for (const group of groups) {
      if (group.spareTurns < 0) total.lossChance += this.chanceOf(group);
      else if (group.spareTurns < state.spareTurns) total.misses += this.chanceOf(group);
    }
    for (const group of groups) {
      if (costOf(total) >= toBeat) return HOPELESS;
      const { misses, lossChance } = group.spareTurns < 0 ? NOTHING : this.best(group);
      total.misses += misses;
      total.lossChance += lossChance;
    }
    return total;
  }

  private split({ deals, openBoards, spareTurns }: State, codes: Uint8Array): State[] {
    this.work += deals.length * openBoards.length;
    const groups = new Map<string, State>();
    for (const deal of deals) {
      const answers = this.deals[deal]!;
      let colours = '';
      for (const board of openBoards) colours += String.fromCharCode(codes[answers[board]!]!);
      let group = groups.get(colours);
      if (!group) {
        const stillOpen = openBoards.filter((board) => codes[answers[board]!] !== ALL_GREEN_CODE);
        const misses = Number(stillOpen.length === openBoards.length);
        group = { deals: [], openBoards: stillOpen, spareTurns: spareTurns - misses };
        groups.set(colours, group);
      }
      group.deals.push(deal);
    }
    return [...groups.values()];
  }

  private chanceOf({ deals }: State): number {
    return deals.reduce((sum, deal) => sum + this.chances[deal]!, 0);
  }
}
