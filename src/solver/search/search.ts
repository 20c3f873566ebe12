import { Floors, isPlain } from './floors';
import { rankCosts } from './kernel';
import type { LegalGuesses } from './legal-guesses';
import { keyOf, type Answers, type Guess, type Guesses, type Table } from './table';

/** A point in a game. */
export interface Situation {
  /** The answers that are still possible. */
  readonly answers: Answers;
  readonly turns: number;
  readonly legal: LegalGuesses;
}

export interface SearchSettings {
  /**
   * Each answer's weight. Whole numbers keep the sums exact, so that equal guesses tie. They must
   * fall from row to row, held-back words coming last. The first answer of any set is then the
   * best one to guess outright.
   */
  readonly weights: Float64Array;
  /** The guesses that a lost game counts as, on top of those played. It may be infinite. */
  readonly lossCost: number;
  /** How many guesses to try in each situation. */
  readonly width: number;
}

/** What is known of a situation's cost: the least sum of weight × guesses that solves it. */
interface Node extends Situation {
  /** The cost is at least this. */
  floor: number;
  /** Whether the cost is exactly `floor`. */
  solved: boolean;
  /** The guesses worth trying, and a floor for the cost of each. */
  moves?: { readonly guesses: readonly number[]; readonly floors: readonly number[] };
  best?: number;
}

/**
 * Roughly the guesses that one more answer adds to a group, in 64ths: one for the first, just over
 * two for the second, and slowly more. It only orders the guesses; the search finds their costs.
 */
const CROWDING = rankCosts((rank) => 64 * (rank === 0 ? 1 : 2.02 + 0.17 * Math.log2(rank)));

/** Branch and bound for the fewest guesses on average, for any weights, in normal or hard mode. */
export class Search {
  private readonly nodes = new Map<string, Node>();
  private readonly floors: Floors;

  constructor(
    private readonly table: Table,
    private readonly settings: SearchSettings,
  ) {
    this.floors = new Floors(table, settings.weights, settings.lossCost);
  }

  weightOf(answers: Answers): number {
    return this.floors.weightOf(answers);
  }

  /** Up to `width` of the guesses, the most promising first. */
  shortlist(answers: Answers, guesses: Guesses, width: number): number[] {
    return this.table.shortlist(answers, this.settings.weights, guesses, CROWDING, width);
  }

  /** The cheapest guess, or nothing when every guess that was tried costs infinitely much. */
  bestGuess(situation: Situation): number | undefined {
    if (situation.answers.length <= 2) return this.table.possibleAnswers(situation.answers)[0];
    const node = this.nodeFor(situation);
    this.solve(node, Infinity);
    return node.best;
  }

  /** The cost of playing a guess and then the best. From `toBeat` up, it is only a floor. */
  costOf(situation: Situation, guess: Guess, toBeat = Infinity): number {
    const { answers, turns, legal } = situation;
    const word = typeof guess === 'string' ? guess : this.table.wordOf(guess);
    const open: Node[] = [];
    let cost = this.weightOf(answers);
    for (const group of this.table.split(answers, guess)) {
      if (isPlain(group.answers, turns - 1)) {
        cost += this.floors.of(group.answers, turns - 1);
      } else {
        const after = legal.after(word, group.code);
        const node = this.nodeFor({ answers: group.answers, turns: turns - 1, legal: after });
        cost += node.floor;
        if (!node.solved) open.push(node);
      }
    }

    // The cost is a sum of floors that only rise, so the guess is beaten as soon as it reaches
    // `toBeat`. One look at every group raises it more cheaply than solving any of them.
    open.sort((first, second) => first.answers.length - second.answers.length);
    for (const node of open) {
      if (cost >= toBeat) return cost;
      cost -= node.floor;
      cost += this.expand(node);
    }
    for (const node of open) {
      if (cost >= toBeat) return cost;
      cost -= node.floor;
      cost += this.solve(node, toBeat - cost);
    }
    return cost;
  }

  /** The weight of the answers that are lost after a guess whose exact cost has been found. */
  lostWeight({ answers, turns, legal }: Situation, guess: Guess): number {
    const word = typeof guess === 'string' ? guess : this.table.wordOf(guess);
    let lost = 0;
    for (const group of this.table.split(answers, guess)) {
      if (isPlain(group.answers, turns - 1)) {
        lost += this.weightOf(group.answers.slice(turns - 1));
      } else {
        const after = legal.after(word, group.code);
        const node = this.nodeFor({ answers: group.answers, turns: turns - 1, legal: after });
        lost += this.lostWeight(node, node.best!);
      }
    }
    return lost;
  }

  /** Finds the node's cost, or shows that it is at least `toBeat`. Returns its new floor. */
  private solve(node: Node, toBeat: number): number {
    this.expand(node);
    if (node.solved || node.floor >= toBeat) return node.floor;
    let least = Infinity;
    const { guesses, floors } = node.moves!;
    for (let move = 0; move < guesses.length; move++) {
      const guess = guesses[move]!;
      const floor = floors[move]!;
      const limit = Math.min(least, toBeat);
      const cost = floor >= limit ? floor : this.costOf(node, guess, limit);
      if (cost < limit) node.best = guess;
      least = Math.min(least, cost);
    }
    node.solved = least < toBeat;
    return (node.floor = least);
  }

  /** Chooses the node's moves. One of them is played, so the least of their floors is its floor. */
  private expand(node: Node): number {
    if (node.moves) return node.floor;
    const { answers, legal } = node;
    const { width } = this.settings;
    let guesses = this.shortlist(answers, this.table.possibleAnswers(answers), width);
    const bestAnswer = guesses[0]!;
    if (!this.beatsEveryProbe(node, bestAnswer)) {
      guesses = this.shortlist(answers, legal.list(), width);
      if (!guesses.includes(bestAnswer)) guesses.push(bestAnswer);
    }
    const floors = guesses.map((guess) => this.floors.after(node.answers, node.turns, guess));
    node.moves = { guesses, floors };
    return (node.floor = floors.reduce((least, floor) => Math.min(least, floor)));
  }

  /**
   * A guess that cannot win leaves every answer at least one more, and so costs twice the weight.
   * A guess that is known to cost no more than that saves a pass over the whole bank.
   */
  private beatsEveryProbe(node: Node, guess: number): boolean {
    const { answers, turns } = node;
    return (
      this.floors.after(node.answers, node.turns, guess) <= 2 * this.weightOf(answers) &&
      this.table.split(answers, guess).every((group) => isPlain(group.answers, turns - 1))
    );
  }

  private nodeFor({ answers, turns, legal }: Situation): Node {
    const key = `${legal.key} ${keyOf(answers, turns)}`;
    let node = this.nodes.get(key);
    if (!node) {
      node = { answers, turns, legal, floor: this.floors.of(answers, turns), solved: false };
      this.nodes.set(key, node);
    }
    return node;
  }
}
