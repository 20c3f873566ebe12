import type { Turn } from '../strategies/strategy';
import { hardGuesses, normalGuesses } from './legal-guesses';
import { sampleWeights } from './sample';
import { Search, type Situation } from './search';
import { Table, type Guesses } from './table';

/** The guesses that a lost game counts as, on top of the six that were played. */
export const LOSS_COST = 10;

/** How many guesses to try deeper in the game, by how many answers this turn has. */
function widthFor(answerCount: number): number {
  if (answerCount <= 100) return 12;
  return answerCount <= 500 ? 6 : 2;
}

/** Sets up the search for one turn of a real game, and reads its costs as expected guesses. */
export class Planner {
  readonly table: Table;
  readonly probes: Int32Array;
  private readonly search: Search;
  private readonly situation: Situation;

  /** With `wholeTable`, the table has a row for every candidate and not only for the sample. */
  constructor({ lexicon, candidates, guesses, turnsLeft, hard }: Turn, wholeTable = false) {
    const sample = sampleWeights(candidates);
    const weightOf = (word: string) => sample.get(word) ?? 0;
    const isOffensive = (word: string) => Number(lexicon.offensive.has(word));
    const words = (wholeTable ? candidates.map(({ word }) => word) : [...sample.keys()]).sort(
      (first, second) =>
        isOffensive(first) - isOffensive(second) || weightOf(second) - weightOf(first),
    );
    const weights = Float64Array.from(words, weightOf);
    const width = widthFor(sample.size);

    this.table = new Table(lexicon, words);
    this.probes = this.table.probesAmong(guesses);
    this.search = new Search(this.table, { weights, lossCost: LOSS_COST, width: () => width });
    this.situation = {
      answers: this.table.all.filter((answer) => weights[answer]! > 0),
      turns: turnsLeft,
      legal: hard ? hardGuesses(this.table, this.probes) : normalGuesses(this.probes),
    };
  }

  /** Up to `width` of the guesses, the most promising first. */
  shortlist(guesses: Guesses, width: number): number[] {
    return this.search.shortlist(this.situation.answers, guesses, width);
  }

  /** The guesses to come on average, this one included. From `toBeat` up, it is only a floor. */
  expectedTurns(word: string, toBeat = Infinity): number {
    const { search, situation, table } = this;
    const weight = search.weightOf(situation.answers);
    return search.costOf(situation, table.guessOf(word) ?? word, toBeat * weight + 1) / weight;
  }
}
