import type { Turn } from '../strategies/strategy';
import { hardGuesses, normalGuesses } from './legal-guesses';
import { Prover } from './prover';
import { sampleWeights } from './sample';
import { isPlain, Search, type Situation } from './search';
import { Table } from './table';

/** The guesses that a lost game counts as, on top of those that were played. */
const LOSS_COST = 10;
/** How many of the likeliest answers are considered, however they rank as probes. */
const LIKELIEST = 10;

/** How many guesses to try later in the game, by how many answers this turn has. */
function widthFor(answerCount: number): number {
  if (answerCount <= 300) return 16;
  return answerCount <= 1000 ? 6 : 1;
}

/** Sets up the search for one turn of a real game, and reads its costs as expected guesses. */
export class Planner {
  private readonly table: Table;
  private readonly probes: Int32Array;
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
    // With two answers or one turn left, no probe can help.
    const probes = table.probesAmong(isPlain(table.all, turnsLeft) ? [] : guesses);

    this.table = table;
    this.probes = probes;
    this.search = new Search(table, { weights, lossCost: LOSS_COST, width: widthFor(sample.size) });
    this.situation = {
      answers,
      turns: turnsLeft,
      legal: hard ? hardGuesses(table, probes) : normalGuesses(probes),
    };
  }

  /** The effort spent so far, in steps of about a nanosecond. */
  get work(): number {
    return this.table.work;
  }

  /** Up to `width` probes, the most promising first, and then the likeliest answers. */
  promising(width: number): string[] {
    const probes = this.search.shortlist(this.situation.answers, this.probes, width);
    const likeliest = this.table.hopefuls(this.table.all).slice(0, LIKELIEST);
    return [...new Set([...probes, ...likeliest])].map((guess) => this.table.wordOf(guess));
  }

  /** Those of the words that can be played now, the most promising first. */
  inOrderOfPromise(words: readonly string[]): string[] {
    const guesses = words
      .filter((word) => this.turn.guesses.includes(word))
      .map((word) => this.table.guessOf(word)!);
    return this.search
      .shortlist(this.situation.answers, guesses, guesses.length)
      .map((guess) => this.table.wordOf(guess));
  }

  /** A prover for this turn. It needs a planner that has a row for every candidate. */
  prover(): { isSafe: (word: string) => boolean; safeGuess: () => string | undefined } {
    const { table, turn } = this;
    const prover = new Prover(table, this.probes);
    const isSafe = prover.safetyTest(table.all, turn.turnsLeft);
    return {
      isSafe: (word) => isSafe(table.guessOf(word)!),
      safeGuess() {
        const guess = prover.safeGuess(table.all, turn.turnsLeft);
        return guess === undefined ? undefined : table.wordOf(guess);
      },
    };
  }

  /** The guesses to come on average, this one included. Above `toBeat`, it is only a floor. */
  expectedTurns(word: string, toBeat = Infinity): number {
    const { search, situation, table } = this;
    const weight = search.weightOf(situation.answers);
    return search.costOf(situation, table.guessOf(word) ?? word, toBeat * weight + 1) / weight;
  }
}
