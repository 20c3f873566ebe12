import { seededRandom } from '../../common/random';
import type { AnswerSpace, Outcome } from './answer-space';
import { sampleDeals } from './deals';
import { Playouts } from './playouts';

/** How many guesses take part in each round, and how many more deals they are played on. */
const ROUNDS = [
  { guesses: 40, deals: 60 },
  { guesses: 16, deals: 180 },
  { guesses: 6, deals: 600 },
];
/** A space with more words than this makes slower playouts, and so gets fewer. */
const USUAL_SIZE = 600;
/**
 * How many misses a loss counts as, by the spare turns. With turns in hand it counts as one, since
 * the solver will avoid most of the losses that a playout's quick rule runs into.
 */
const LOSS_COSTS = [1000, 100, 10];

export interface Result extends Outcome {
  readonly word: string;
}

/**
 * Plays the guesses out on the same random deals, and drops the worse ones after each round.
 * Returns those of the last round, best first. The deals depend on nothing but the space.
 */
export function race(words: readonly string[], space: AnswerSpace, spareTurns: number): Result[] {
  const playouts = new Playouts(space, spareTurns);
  const random = seededRandom('deals');
  const costOf = ({ misses, lossChance }: Outcome) =>
    misses + (LOSS_COSTS[spareTurns] ?? 1) * lossChance;

  let totals: Result[] = words.map((word) => ({ word, misses: 0, lossChance: 0 }));
  let played = 0;
  for (const round of ROUNDS) {
    const count = Math.ceil(round.deals * Math.min(1, USUAL_SIZE / space.size));
    const deals = sampleDeals(space, count, random);
    played += count;
    totals = totals
      .slice(0, round.guesses)
      .map(({ word, misses, lossChance }) => {
        const more = playouts.total(word, deals);
        return { word, misses: misses + more.misses, lossChance: lossChance + more.lossChance };
      })
      .sort((one, other) => costOf(one) - costOf(other));
  }
  return totals.map(({ word, misses, lossChance }) => ({
    word,
    misses: Math.min(spareTurns, misses / played),
    lossChance: Math.min(1, lossChance / played),
  }));
}
