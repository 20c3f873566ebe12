// The kernel's work for words of any length, one guess at a time. `assembly/kernel.ts` says what a
// score is.
import { ColourRows, type Codes } from '../colour-rows';
import { Columns, LANES, WEIGHT_SCALE, type RankCosts, type Scorer } from './scorer';

const TOP_RANK = 255;
/** What one answer costs a guess, in the steps that the kernel counts. */
const STEP_WORK = 10;

export class PlainScorer implements Scorer {
  work = 0;
  private readonly table: Codes;
  private readonly allGreen: number;
  /** By code: the mark of the last guess to meet it, plus how often that did. It saves clearing. */
  private readonly met: Int32Array;

  constructor(
    private readonly columns: Columns,
    answerWords: readonly string[],
  ) {
    const { words, rowLength } = columns;
    const padding = Array<string>(rowLength - words.length).fill(words[0]!);
    const rows = new ColourRows([...words, ...padding], 'guesses');
    this.table = rows.newRows(answerWords.length);
    answerWords.forEach((word, row) => rows.fill(this.table.subarray(row * rowLength), word));
    this.allGreen = rows.allGreen;
    this.met = new Int32Array(rows.allGreen + 1);
  }

  codes(): Codes {
    return this.table;
  }

  shortlist(
    answers: readonly number[],
    allWeights: Float64Array,
    guesses: ArrayLike<number>,
    costs: RankCosts,
    width: number,
  ): number[] {
    const { table, met, allGreen } = this;
    const total = answers.reduce((sum, answer) => sum + allWeights[answer]!, 0);
    const rows = new Int32Array(answers.map((answer) => answer * this.columns.rowLength));
    const weights = new Int32Array(
      answers.map((answer) => Math.ceil((allWeights[answer]! / total) * WEIGHT_SCALE)),
    );
    const bounds = lowerBounds(weights, costs[0]!);
    const costOfRank = new Uint8Array(answers.length).map((_, rank) =>
      rank < LANES ? costs[rank]! : costs[LANES + (Math.min(rank, TOP_RANK) >> 4)]!,
    );
    const best: { guess: number; score: number }[] = [];
    let toBeat = 2 ** 30 - 1;
    let steps = 0;
    met.fill(0);

    for (let place = 0; place < guesses.length && bounds[0]! < toBeat; place++) {
      const guess = guesses[place]!;
      const mark = place * rows.length;
      let score = 0;
      let at = 0;
      for (; at < rows.length && score + bounds[at]! < toBeat; at++) {
        const code = table[rows[at]! + guess]!;
        const since = met[code]! - mark;
        // This is `Math.max(0, since)` without a branch, which would often be mispredicted.
        const rank = since & ~(since >> 31);
        met[code] = mark + rank + 1;
        if (code !== allGreen) score += weights[at]! * costOfRank[rank]!;
      }
      steps += at + 2;
      if (at < rows.length || score >= toBeat) continue;
      best.splice(best.findLastIndex((other) => other.score <= score) + 1, 0, { guess, score });
      if (best.length > width) best.pop();
      if (best.length === width) toBeat = best.at(-1)!.score;
    }
    this.work += steps * STEP_WORK;
    return best.map(({ guess }) => guess);
  }
}

/** The least that each answer and those after it add: all but one cost as much as a group's first. */
function lowerBounds(weights: Int32Array, minCost: number): Int32Array {
  const bounds = new Int32Array(weights.length);
  for (let at = weights.length - 1, total = 0, heaviest = 0; at >= 0; at--) {
    total += weights[at]!;
    heaviest = Math.max(heaviest, weights[at]!);
    bounds[at] = (total - heaviest) * minCost;
  }
  return bounds;
}
