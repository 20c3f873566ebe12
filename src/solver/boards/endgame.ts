import type { Codes } from '../colour-rows';
import {
  LOSS_AS_MISSES,
  type AnswerAssignment,
  type AnswerSpace,
  type Outcome,
} from './answer-space';

/** The most colours that one endgame may look up. It is work and not time, so every machine agrees. */
const BUDGET = 1.5e6;
const ROUNDING = 1e-9;

const NOTHING: Outcome = { misses: 0, lossChance: 0 };
const UNWINNABLE: Outcome = { misses: Infinity, lossChance: 0 };

/** The assignments that the colours so far leave, by number. Outcomes within are weighted, not averaged. */
interface State {
  readonly assignments: number[];
  readonly openBoards: readonly number[];
  readonly spareTurns: number;
}

export const costOf = ({ misses, lossChance }: Outcome) => misses + LOSS_AS_MISSES * lossChance;

/** Equal outcomes tie whatever the order of their sums, so that the more familiar word wins. */
export const isBetter = (one: Outcome, other: Outcome) => costOf(one) < costOf(other) - ROUNDING;

/** Best play by exhaustive search (expectimax), for when only a few assignments are left. */
export class Endgame {
  private readonly chances: number[];
  private readonly start: State;
  private readonly known = new Map<string, Outcome>();
  private probes: Map<string, Codes> | undefined;
  private work = 0;

  constructor(
    private readonly space: AnswerSpace,
    private readonly assignments: readonly AnswerAssignment[],
    private readonly guesses: readonly string[],
    spareTurns: number,
  ) {
    const weights = assignments.map((assignment) =>
      assignment.reduce((all, word) => all * space.weights[word]!, 1),
    );
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    this.chances = weights.map((weight) => weight / total);
    this.start = {
      assignments: [...assignments.keys()],
      openBoards: [...space.sets.keys()],
      spareTurns,
    };
  }

  /** Once this is true, what the endgame has said is not to be used. */
  get isOverBudget(): boolean {
    return this.work > BUDGET;
  }

  /** The outcome of a guess that is followed by best play. Above `toBeat`, its misses may be infinite. */
  outcomeOf(guess: string, toBeat = Infinity): Outcome {
    return this.after(this.start, this.space.codesOf(guess).slice(), toBeat);
  }

  /** The best guess that cannot be an answer, if it does better than this outcome. */
  probeThatBeats(outcome: Outcome): string | undefined {
    return this.bestProbe(this.start, outcome).probe;
  }

  private best(state: State): Outcome {
    if (state.assignments.length === 1 || this.isOverBudget) return NOTHING;
    const key = `${state.spareTurns} ${state.openBoards.join()} ${state.assignments.join()}`;
    let outcome = this.known.get(key);
    if (!outcome) this.known.set(key, (outcome = this.bestProbe(state, this.bestAnswer(state))));
    return outcome;
  }

  private bestAnswer(state: State): Outcome {
    const hits = new Map<number, number>();
    for (const assignment of state.assignments) {
      for (const board of state.openBoards) {
        const word = this.assignments[assignment]![board]!;
        hits.set(word, (hits.get(word) ?? 0) + this.chances[assignment]!);
      }
    }
    const chance = this.chanceOf(state);
    let best = UNWINNABLE;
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
    // A probe always misses, so it costs at least one turn in every assignment.
    const bound = this.chanceOf(state) * (1 + ROUNDING);
    let best: Outcome & { probe?: string } = toBeat;
    if (state.spareTurns === 0 || costOf(best) <= bound) return best;
    for (const [probe, codes] of (this.probes ??= distinctProbes(this.space, this.guesses))) {
      const outcome = this.after(state, codes, costOf(best));
      if (isBetter(outcome, best)) best = { ...outcome, probe };
      if (costOf(best) <= bound || this.isOverBudget) break;
    }
    return best;
  }

  /** The outcome of a guess with these colour codes. It stops counting once the cost reaches `toBeat`. */
  private after(state: State, codes: Codes, toBeat: number): Outcome {
    const groups = this.split(state, codes);
    const total = { misses: 0, lossChance: 0 };
    for (const group of groups) {
      if (group.spareTurns < 0) total.lossChance += this.chanceOf(group);
      else if (group.spareTurns < state.spareTurns) total.misses += this.chanceOf(group);
    }
    for (const group of groups) {
      if (costOf(total) >= toBeat) return UNWINNABLE;
      const { misses, lossChance } = group.spareTurns < 0 ? NOTHING : this.best(group);
      total.misses += misses;
      total.lossChance += lossChance;
    }
    return total;
  }

  private split({ assignments, openBoards, spareTurns }: State, codes: Codes): State[] {
    this.work += assignments.length * openBoards.length;
    const groups = new Map<string, State>();
    for (const assignment of assignments) {
      const answers = this.assignments[assignment]!;
      let colours = '';
      for (const board of openBoards) colours += String.fromCharCode(codes[answers[board]!]!);
      let group = groups.get(colours);
      if (!group) {
        const stillOpen = openBoards.filter(
          (board) => codes[answers[board]!] !== this.space.allGreen,
        );
        const misses = Number(stillOpen.length === openBoards.length);
        group = { assignments: [], openBoards: stillOpen, spareTurns: spareTurns - misses };
        groups.set(colours, group);
      }
      group.assignments.push(assignment);
    }
    return [...groups.values()];
  }

  private chanceOf({ assignments }: State): number {
    return assignments.reduce((sum, assignment) => sum + this.chances[assignment]!, 0);
  }
}

/** One guess for each way of splitting the boards' words, those that make most groups first. */
function distinctProbes(space: AnswerSpace, guesses: readonly string[]): Map<string, Codes> {
  const probes = new Map<string, { guess: string; groups: number }>();
  for (const guess of guesses) {
    if (space.words.includes(guess)) continue;
    const codes = space.codesOf(guess);
    let split = '';
    let groups = 0;
    for (const { words, size } of space.sets) {
      for (let at = 0; at < size; at++) {
        let firstAlike = 0;
        while (codes[words[firstAlike]!] !== codes[words[at]!]) firstAlike++;
        split += String.fromCharCode(firstAlike);
        groups += Number(firstAlike === at);
      }
    }
    if (!probes.has(split)) probes.set(split, { guess, groups });
  }
  const sorted = [...probes.values()].sort((one, other) => other.groups - one.groups);
  return new Map(sorted.map(({ guess }) => [guess, space.codesOf(guess).slice()]));
}
