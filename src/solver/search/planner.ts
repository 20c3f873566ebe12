import { avoidanceTiers } from '../lexicon';
import type { Candidate } from '../prior';
import { LOSS_PENALTY, type Forecast } from '../strategies/strategy';
import { isNothingKnown, type Turn } from '../turn';
import { ColourTable, type Guess } from './colour-table';
import { hardGuesses, normalGuesses } from './legal-guesses';
import { Prover, type SafetyTests } from './prover';
import { Columns, columnsOf } from './scorer';
import { isTrivial, Search, type SearchState } from './search';

/** How many of the likeliest answers are considered, however they rank as probes. */
const LIKELIEST = 10;
/** A set with more answers than this is a large one. */
const LARGE_SET = 300;
/** A search of a sample cannot show that every word is won. */
const MAX_SAMPLED_WIN_CHANCE = 0.9999;

/** How much a turn may do. Budgets are in work and not in time, so that every machine plays alike. */
export interface Effort {
  /** The most answers that are searched. Long rows get fewer, to stay within `tableSize` codes. */
  readonly sample: number;
  readonly tableSize: number;
  /** How many probes get their expected turns worked out, for as long as `searchWork` lasts. */
  readonly compared: number;
  readonly searchWork: number;
  /** After this much work the search tries one guess at a time, and after three times that it ranks no more. */
  readonly narrowsAfter: number;
}

const BANK: Effort = {
  sample: 4000,
  tableSize: 52e6,
  compared: 24,
  searchWork: 200e6,
  narrowsAfter: Infinity,
};
/** Nothing is known about the size and the families of a game's own words, so their work is bounded. */
const OWN_WORDS: Effort = { ...BANK, narrowsAfter: 500e6 };
/** Their opener is found once, and then remembered. */
const OWN_OPENER: Effort = {
  sample: 6000,
  tableSize: 90e6,
  compared: 100,
  searchWork: 2500e6,
  narrowsAfter: 1300e6,
};

/** How many guesses to try later in the game, by how many answers this turn has. */
function widthFor(answerCount: number): number {
  if (answerCount <= LARGE_SET) return 16;
  return answerCount <= 1000 ? 6 : 1;
}

/** Proofs that some of the candidates can all be found in the turns left. */
export interface Proofs extends SafetyTests<string> {
  /** A safe guess of the prover's own choice, if it finds one. */
  safeGuess(): string | undefined;
  /** Lets the prover do this much more work before it gives up. */
  allow(work: number): void;
}

/** Sets up the search for one turn of a real game, and reads its costs as expected guesses. */
export class Planner {
  readonly effort: Effort;
  private readonly table: ColourTable;
  private readonly probes: Int32Array;
  private readonly search: Search;
  private readonly state: SearchState;

  /** The search needs only a sample of the candidates, but a proof needs every word it is about. */
  constructor(
    private readonly turn: Turn,
    needsProof: (word: string) => boolean = () => false,
  ) {
    const { lexicon, candidates, guesses, turnsLeft, hard, common } = turn;
    const tierOf = avoidanceTiers(lexicon, common);
    this.effort = !turn.game.words ? BANK : isNothingKnown(turn) ? OWN_OPENER : OWN_WORDS;
    const { tableSize, narrowsAfter } = this.effort;
    // The book has only a few openers to compare. That takes no more than a rough search, in which
    // the later guesses come from the sample too, and its table is a fraction of the size.
    const isRough = isNothingKnown(turn) && !hard && lexicon.words === lexicon.book.bank;
    const sample = sampleWeights(
      candidates,
      Math.min(this.effort.sample, tableSize / lexicon.words.length),
    );
    const weightOf = (word: string) => sample.get(word) ?? 0;
    const words = isRough
      ? [...sample.keys()]
      : candidates.map(({ word }) => word).filter((word) => sample.has(word) || needsProof(word));
    words.sort((one, other) => tierOf(one) - tierOf(other) || weightOf(other) - weightOf(one));
    const columns = isRough ? new Columns(words) : columnsOf(lexicon);
    const weights = Float64Array.from(words, weightOf);

    this.table = new ColourTable(columns, words, tierOf);
    // With two answers or one turn left, no probe can help.
    const playable = isTrivial(this.table.all, turnsLeft) ? [] : isRough ? words : guesses;
    this.probes = columns.numbersOf(playable.filter((word) => tierOf(word) === 0));
    const width = isRough ? 1 : widthFor(sample.size);
    this.search = new Search(this.table, { weights, lossCost: LOSS_PENALTY, width, narrowsAfter });
    this.state = {
      answers: this.table.all.filter((answer) => weights[answer]! > 0),
      turns: turnsLeft,
      legal: hard ? hardGuesses(columns, this.probes) : normalGuesses(this.probes),
    };
  }

  /** The effort spent so far, in steps of about a nanosecond. */
  get work(): number {
    return this.table.work;
  }

  /** The likeliest answers, and up to `width` probes that tell something, the most promising first. */
  shortlist(width: number): { likeliest: string[]; probes: string[] } {
    const { table } = this;
    const { answers } = this.state;
    const probes = this.search.shortlist(answers, this.probes, width);
    // A guess that tells nothing leaves the answers in one group, and ranks last.
    const tellsNothing = (guess: number) =>
      table.split(answers, guess)[0]!.answers.length === answers.length;
    while (probes.length > 0 && tellsNothing(probes.at(-1)!)) probes.pop();
    // Among hundreds of answers, no single one is likely enough to make up for being a poor probe.
    const isLarge = answers.length > LARGE_SET && probes.length > 0;
    const likeliest = this.turn.possibleAnswers.slice(0, isLarge ? 1 : LIKELIEST);
    return { likeliest, probes: probes.map((guess) => table.wordOf(guess)) };
  }

  /** Proofs about the candidates that pass a test. They have to pass `needsProof` too. */
  proofsFor(isCovered: (word: string) => boolean): Proofs {
    const { table } = this;
    const { turnsLeft } = this.turn;
    const answers = table.all.filter((answer) => isCovered(table.answerWords[answer]!));
    const prover = new Prover(table, this.probes);
    const { mayBeSafe, isSafe } = prover.safetyTests(answers, turnsLeft);
    return {
      mayBeSafe: (word) => mayBeSafe(this.guessOf(word)),
      isSafe: (word) => isSafe(this.guessOf(word)),
      safeGuess() {
        const guess = prover.safeGuess(answers, turnsLeft);
        return guess === undefined ? undefined : table.wordOf(guess);
      },
      allow(work) {
        prover.workLimit = table.work + work;
      },
    };
  }

  /** The guesses to come on average, this one included. Above `toBeat`, it is only a lower bound. */
  expectedTurns(word: string, toBeat = Infinity): number {
    const { search, state } = this;
    const weight = search.weightOf(state.answers);
    return search.costOf(state, this.guessOf(word), toBeat * weight + 1) / weight;
  }

  forecast(word: string): Forecast {
    const { search, state, turn } = this;
    const weight = search.weightOf(state.answers);
    const cost = search.costOf(state, this.guessOf(word));
    const lost = search.lostWeight(state, this.guessOf(word));
    const isSample = state.answers.length < turn.candidates.length;
    return {
      expectedTurns: cost / weight,
      turnsToPlay: (cost - LOSS_PENALTY * lost) / weight,
      winChance: Math.min((weight - lost) / weight, isSample ? MAX_SAMPLED_WIN_CHANCE : 1),
    };
  }

  private guessOf(word: string): Guess {
    return this.table.columns.numberOf(word) ?? word;
  }
}

/** Few enough words to search one by one, however unlikely they are. */
const SEARCHED_WHOLE = 100;
const WEIGHT_SCALE = 2 ** 40;

/**
 * Whole-number weights for the candidates, which come likeliest first. Thousands of words can have
 * next to no chance, so a large set is thinned by systematic sampling: each run of such words gives
 * its weight to its last word. Every word kept has at least one part in `max` of the weight.
 */
function sampleWeights(candidates: readonly Candidate[], max: number): Map<string, number> {
  const minChance = candidates.length <= SEARCHED_WHOLE ? 0 : 1 / max;
  const weights = new Map<string, number>();
  let run = 0;
  candidates.forEach(({ word, probability }) => {
    run += probability;
    if (run < minChance) return;
    weights.set(word, Math.ceil(run * WEIGHT_SCALE));
    run = 0;
  });
  return weights;
}
