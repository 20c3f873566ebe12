import { ALL_GREEN_CODE, CODE_COUNT } from '../colour-rows';
import type { Answers, Table } from './table';

/** Lower bounds on what a set of answers costs, found without any search. */
export class Floors {
  /** For each colour code, the last call of `after` that met it. */
  private readonly lastMet = new Int32Array(CODE_COUNT);
  private calls = 0;

  constructor(
    private readonly table: Table,
    private readonly weights: Float64Array,
    private readonly lossCost: number,
  ) {}

  weightOf(answers: Answers): number {
    let weight = 0;
    for (const answer of answers) weight += this.weights[answer]!;
    return weight;
  }

  /**
   * Only one answer can be found by the next guess, at best the first. The others need a second
   * guess, or are lost if there is none. For a plain set this is the cost itself.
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
    const call = ++this.calls;
    let floor = 0;
    for (let at = 0; at < answers.length; at++) {
      const code = codes[at]!;
      const cost = code === ALL_GREEN_CODE ? 1 : this.lastMet[code] === call ? laterCost : 2;
      floor += weights[answers[at]!]! * cost;
      this.lastMet[code] = call;
    }
    return floor;
  }
}

/** Whether nothing beats guessing the answers in order. */
export function isPlain(answers: Answers, turns: number): boolean {
  return answers.length <= 2 || turns <= 1;
}
