import type { Outlook, Turn } from '../strategies/strategy';
import { isNothingKnown, reluctanceTo } from '../turn';
import { Columns, columnsOf } from './columns';
import { isPlain } from './floors';
import { hardGuesses, normalGuesses } from './legal-guesses';
import { Prover, type SafetyTests } from './prover';
import { sampleWeights } from './sample';
import { Search, type Situation } from './search';
import { Table, type Guess } from './table';

/** The guesses that a lost game counts as, on top of those that were played. */
const LOSS_COST = 10;
/** How many of the likeliest answers are considered, however they rank as probes. */
const LIKELIEST = 10;
const CROWD = 300;
/** A search of a sample cannot show that every word is won. */
const SUREST_FROM_SAMPLE = 0.9999;

const LARGEST_SAMPLE = 4000;
/** A long dictionary makes long rows, and so gets a smaller sample. */
const MOST_TABLE_BYTES = 52e6;

/** How many guesses to try later in the game, by how many answers this turn has. */
function widthFor(answerCount: number): number {
  if (answerCount <= CROWD) return 16;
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
  private readonly table: Table;
  private readonly probes: Int32Array;
  private readonly search: Search;
  private readonly situation: Situation;

  /** The search needs only a sample of the candidates, but a proof needs every word it is about. */
  constructor(
    private readonly turn: Turn,
    needsProof: (word: string) => boolean = () => false,
  ) {
    const { lexicon, candidates, guesses, turnsLeft, hard, common } = turn;
    const reluctance = reluctanceTo(lexicon, common);
    // The book has only a few openers to compare. That takes no more than a rough search, in which
    // the later guesses come from the sample too, and its table is a fraction of the size.
    const isRough = isNothingKnown(turn) && !hard && lexicon.words === lexicon.book.bank;
    const sample = sampleWeights(
      candidates,
      Math.min(LARGEST_SAMPLE, MOST_TABLE_BYTES / lexicon.words.length),
    );
    const weightOf = (word: string) => sample.get(word) ?? 0;
    const words = isRough
      ? [...sample.keys()]
      : candidates.map(({ word }) => word).filter((word) => sample.has(word) || needsProof(word));
    words.sort(
      (one, other) => reluctance(one) - reluctance(other) || weightOf(other) - weightOf(one),
    );
    const columns = isRough ? new Columns(words) : columnsOf(lexicon);
    const weights = Float64Array.from(words, weightOf);

    this.table = new Table(columns, words, reluctance);
    // With two answers or one turn left, no probe can help.
    const playable = isPlain(this.table.all, turnsLeft) ? [] : isRough ? words : guesses;
    this.probes = columns.numbersOf(playable.filter((word) => reluctance(word) === 0));
    const width = isRough ? 1 : widthFor(sample.size);
    this.search = new Search(this.table, { weights, lossCost: LOSS_COST, width });
    this.situation = {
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
  promising(width: number): { likeliest: string[]; probes: string[] } {
    const { table } = this;
    const { answers } = this.situation;
    const probes = this.search.shortlist(answers, this.probes, width);
    // A guess that tells nothing leaves the answers in one group, and ranks last.
    const tellsNothing = (guess: number) =>
      table.split(answers, guess)[0]!.answers.length === answers.length;
    while (probes.length > 0 && tellsNothing(probes.at(-1)!)) probes.pop();
    // Among hundreds of answers, no single one is likely enough to make up for being a poor probe.
    const isCrowd = answers.length > CROWD && probes.length > 0;
    const likeliest = this.turn.possibleAnswers.slice(0, isCrowd ? 1 : LIKELIEST);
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

  /** The guesses to come on average, this one included. Above `toBeat`, it is only a floor. */
  expectedTurns(word: string, toBeat = Infinity): number {
    const { search, situation } = this;
    const weight = search.weightOf(situation.answers);
    return search.costOf(situation, this.guessOf(word), toBeat * weight + 1) / weight;
  }

  outlook(word: string): Outlook {
    const { search, situation, turn } = this;
    const weight = search.weightOf(situation.answers);
    const cost = search.costOf(situation, this.guessOf(word));
    const lost = search.lostWeight(situation, this.guessOf(word));
    const isSample = situation.answers.length < turn.candidates.length;
    return {
      expectedTurns: cost / weight,
      turnsToPlay: (cost - LOSS_COST * lost) / weight,
      winChance: Math.min((weight - lost) / weight, isSample ? SUREST_FROM_SAMPLE : 1),
    };
  }

  private guessOf(word: string): Guess {
    return this.table.columns.numberOf(word) ?? word;
  }
}
