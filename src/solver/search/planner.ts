import type { Turn } from '../strategies/strategy';
import { hardGuesses, normalGuesses } from './legal-guesses';
import { sampleWeights } from './sample';
import { isPlain, Search, type Situation } from './search';
import { Table } from './table';

/** The guesses that a lost game counts as, on top of those that were played. */
const LOSS_COST = 10;
/** How many words that fit are always considered, however the probes rank. */
const HOPEFULS = 10;

/** How many guesses to try later in the game, by how many answers this turn has. */
function widthFor(answerCount: number): number {
  if (answerCount <= 300) return 16;
  return answerCount <= 1000 ? 6 : 1;
}

/** Sets up the search for one turn of a real game, and reads its costs as expected guesses. */
export class Planner {
  readonly table: Table;
  private readonly search: Search;
  private readonly situation: Situation;

  /** The search needs rows only for its sample of the candidates, but a proof needs them all. */
  constructor(
    private readonly turn: Turn,
    { rowForEveryCandidate = false } = {},
  ) {
    const { lexicon, candidates, guesses, turnsLeft, hard } = turn;
    const sample = sampleWeights(candidates, lexicon.words.length);
    const weightOf = (word: string) => sample.get(word) ?? 0;
    const isOffensive = (word: string) => Number(lexicon.offensive.has(word));
    const words = rowForEveryCandidate ? candidates.map(({ word }) => word) : [...sample.keys()];
    words.sort(
      (one, other) => isOffensive(one) - isOffensive(other) || weightOf(other) - weightOf(one),
    );
    const weights = Float64Array.from(words, weightOf);
    const table = new Table(lexicon, words);
    const answers = table.all.filter((answer) => weights[answer]! > 0);
    const probes = table.probesAmong(isPlain(table.all, turnsLeft) ? [] : guesses);

    this.table = table;
    this.search = new Search(table, { weights, lossCost: LOSS_COST, width: widthFor(sample.size) });
    this.situation = {
      answers,
      turns: turnsLeft,
      legal: hard ? hardGuesses(table, probes) : normalGuesses(probes),
    };
  }

  /** The words that can be played now just to learn something. None when that cannot help. */
  get probes(): Int32Array {
    return this.situation.legal.list();
  }

  /** About `width` guesses, the most promising first. */
  promising(width: number): number[] {
    const { answers } = this.situation;
    const hopefuls = this.search.shortlist(answers, this.table.hopefuls(this.table.all), HOPEFULS);
    // The best word that fits comes first, so that it wins a tie: it might end the game at once.
    const probes = this.search.shortlist(answers, this.probes, width);
    return [...new Set([hopefuls[0]!, ...probes, ...hopefuls])];
  }

  /** Up to `width` of those words that can be played now, the most promising first. */
  promisingAmong(words: readonly string[], width: number): number[] {
    const playable = words.filter((word) => this.turn.guesses.includes(word));
    const guesses = playable.map((word) => this.table.guessOf(word)!);
    return this.search.shortlist(this.situation.answers, guesses, width);
  }

  /** The guesses to come on average, this one included. From `toBeat` up, it is only a floor. */
  expectedTurns(word: string, toBeat = Infinity): number {
    const { search, situation, table } = this;
    const weight = search.weightOf(situation.answers);
    return search.costOf(situation, table.guessOf(word) ?? word, toBeat * weight + 1) / weight;
  }
}
