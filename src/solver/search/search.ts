// Branch and bound over guesses, for one board. A cost is a sum of weight × guesses.
import { keyOf, type Answers, type ColourTable, type Guess, type Guesses } from './colour-table';
import type { LegalGuesses } from './legal-guesses';
import { rankCosts } from './scorer';

/** A point in a game. */
export interface SearchState {
  /** The answers that are still possible. */
  readonly answers: Answers;
  readonly turns: number;
  readonly legal: LegalGuesses;
}

export interface SearchSettings {
  /**
   * Each answer's weight. Whole numbers keep the sums exact, so that equal guesses tie. They must
   * fall from row to row, avoided words coming last. The first answer of any set is then the
   * best one to guess outright.
   */
  readonly weights: Float64Array;
  /** The guesses that a lost game counts as, on top of those played. It may be infinite. */
  readonly lossCost: number;
  /** How many guesses to try in each state. */
  readonly width: number;
  /** Once the table has done this much work, only one guess is tried in each state. */
  readonly narrowsAfter?: number;
}

/** What is known of a state's cost: the least sum of weight × guesses that solves it. */
interface Node extends SearchState {
  /** A lower bound on the cost. */
  bound: number;
  /** Whether the cost is exactly `bound`. */
  solved: boolean;
  /** The guesses worth trying, and a lower bound on the cost of each. */
  moves?: { readonly guesses: readonly number[]; readonly bounds: readonly number[] };
  best?: number;
}

/**
 * Roughly the guesses that one more answer adds to a group, in 64ths: one for the first, just over
 * two for the second, and slowly more. It only orders the guesses; the search finds their costs.
 */
const MARGINAL_COSTS = rankCosts((rank) => 64 * (rank === 0 ? 1 : 2.02 + 0.17 * Math.log2(rank)));

/** Branch and bound for the fewest guesses on average, for any weights, in normal or hard mode. */
export class Search {
  private readonly nodes = new Map<string, Node>();
  private readonly bounds: LowerBounds;

  constructor(
    private readonly table: ColourTable,
    private readonly settings: SearchSettings,
  ) {
    this.bounds = new LowerBounds(table, settings.weights, settings.lossCost);
  }

  weightOf(answers: Answers): number {
    return this.bounds.weightOf(answers);
  }

  /** Up to `width` of the guesses, the most promising first. */
  shortlist(answers: Answers, guesses: Guesses, width: number): number[] {
    return this.table.shortlist(answers, this.settings.weights, guesses, MARGINAL_COSTS, width);
  }

  /** The cheapest guess, or undefined if every guess that was tried costs infinitely much. */
  bestGuess(state: SearchState): number | undefined {
    if (state.answers.length <= 2) return this.table.possibleAnswers(state.answers)[0];
    const node = this.nodeFor(state);
    this.solve(node, Infinity);
    return node.best;
  }

  /** The cost of playing a guess and then the best. From `toBeat` up, it is only a lower bound. */
  costOf(state: SearchState, guess: Guess, toBeat = Infinity): number {
    const { answers, turns, legal } = state;
    const word = typeof guess === 'string' ? guess : this.table.wordOf(guess);
    const open: Node[] = [];
    let cost = this.weightOf(answers);
    for (const group of this.table.split(answers, guess)) {
      if (isTrivial(group.answers, turns - 1)) {
        cost += this.bounds.of(group.answers, turns - 1);
      } else {
        const after = legal.after(word, group.code);
        const node = this.nodeFor({ answers: group.answers, turns: turns - 1, legal: after });
        cost += node.bound;
        if (!node.solved) open.push(node);
      }
    }

    // The cost is a sum of lower bounds that only rise, so the guess is beaten as soon as it reaches
    // `toBeat`. One look at every group raises it more cheaply than solving any of them.
    open.sort((first, second) => first.answers.length - second.answers.length);
    for (const node of open) {
      if (cost >= toBeat) return cost;
      cost -= node.bound;
      cost += this.expand(node);
    }
    for (const node of open) {
      if (cost >= toBeat) return cost;
      cost -= node.bound;
      cost += this.solve(node, toBeat - cost);
    }
    return cost;
  }

  /** The weight of the answers that are lost after a guess whose exact cost has been found. */
  lostWeight({ answers, turns, legal }: SearchState, guess: Guess): number {
    const word = typeof guess === 'string' ? guess : this.table.wordOf(guess);
    let lost = 0;
    for (const group of this.table.split(answers, guess)) {
      if (isTrivial(group.answers, turns - 1)) {
        lost += this.weightOf(group.answers.slice(turns - 1));
      } else {
        const after = legal.after(word, group.code);
        const node = this.nodeFor({ answers: group.answers, turns: turns - 1, legal: after });
        lost += this.lostWeight(node, node.best!);
      }
    }
    return lost;
  }

  /** Finds the node's cost, or shows that it is at least `toBeat`. Returns its new bound. */
  private solve(node: Node, toBeat: number): number {
    this.expand(node);
    if (node.solved || node.bound >= toBeat) return node.bound;
    let min = Infinity;
    const { guesses, bounds } = node.moves!;
    for (let move = 0; move < guesses.length; move++) {
      const guess = guesses[move]!;
      const bound = bounds[move]!;
      const limit = Math.min(min, toBeat);
      const cost = bound >= limit ? bound : this.costOf(node, guess, limit);
      if (cost < limit) node.best = guess;
      min = Math.min(min, cost);
    }
    node.solved = min < toBeat;
    return (node.bound = min);
  }

  /** Chooses the node's moves. One of them is played, so the least of their bounds is its bound. */
  private expand(node: Node): number {
    if (node.moves) return node.bound;
    const { answers, legal } = node;
    const { narrowsAfter = Infinity } = this.settings;
    const width = this.table.work > narrowsAfter ? 1 : this.settings.width;
    let guesses = this.shortlist(answers, this.table.possibleAnswers(answers), width);
    const bestAnswer = guesses[0]!;
    if (!this.beatsEveryProbe(node, bestAnswer)) {
      guesses = this.shortlist(answers, legal.list(), width);
      if (!guesses.includes(bestAnswer)) guesses.push(bestAnswer);
    }
    const bounds = guesses.map((guess) => this.bounds.after(node.answers, node.turns, guess));
    node.moves = { guesses, bounds };
    return (node.bound = bounds.reduce((min, bound) => Math.min(min, bound)));
  }

  /**
   * A guess that cannot win leaves every answer at least one more, and so costs twice the weight.
   * A guess that is known to cost no more than that saves a pass over the whole bank.
   */
  private beatsEveryProbe(node: Node, guess: number): boolean {
    const { answers, turns } = node;
    return (
      this.bounds.after(node.answers, node.turns, guess) <= 2 * this.weightOf(answers) &&
      this.table.split(answers, guess).every((group) => isTrivial(group.answers, turns - 1))
    );
  }

  private nodeFor({ answers, turns, legal }: SearchState): Node {
    const key = `${legal.key} ${keyOf(answers, turns)}`;
    let node = this.nodes.get(key);
    if (!node) {
      node = { answers, turns, legal, bound: this.bounds.of(answers, turns), solved: false };
      this.nodes.set(key, node);
    }
    return node;
  }
}

/** Lower bounds on what a set of answers costs, found without any search. */
class LowerBounds {
  /** For each colour code, the last call of `after` that met it. */
  private readonly lastMet: Int32Array;
  private calls = 0;

  constructor(
    private readonly table: ColourTable,
    private readonly weights: Float64Array,
    private readonly lossCost: number,
  ) {
    this.lastMet = new Int32Array(table.allGreen + 1);
  }

  weightOf(answers: Answers): number {
    let weight = 0;
    for (const answer of answers) weight += this.weights[answer]!;
    return weight;
  }

  /**
   * Only one answer can be found by the next guess, at best the first. The others need a second
   * guess, or are lost if there is none. For a trivial set this is the cost itself.
   */
  of(answers: Answers, turns: number): number {
    const { weights, lossCost } = this;
    const weight = this.weightOf(answers);
    if (turns === 0) return weight * lossCost;
    if (answers.length === 1) return weight;
    return weight + (weight - weights[answers[0]!]!) * (turns === 1 ? lossCost : 1);
  }

  /**
   * Every answer pays for the guess, and then for its group as `of` says. This runs for every
   * move of every position, so it adds the groups up without making them.
   */
  after(answers: Answers, turns: number, guess: number): number {
    const { weights, lossCost } = this;
    const laterCost = 2 + (turns === 2 ? lossCost : 1);
    const codes = this.table.codesOf(answers, guess);
    const { allGreen } = this.table;
    const call = ++this.calls;
    let bound = 0;
    for (let at = 0; at < answers.length; at++) {
      const code = codes[at]!;
      const cost = code === allGreen ? 1 : this.lastMet[code] === call ? laterCost : 2;
      bound += weights[answers[at]!]! * cost;
      this.lastMet[code] = call;
    }
    return bound;
  }
}

/** Whether nothing beats guessing the answers in order. */
export function isTrivial(answers: Answers, turns: number): boolean {
  return answers.length <= 2 || turns <= 1;
}
