import { seededRandom } from '../../common/random';
import type { AnswerSpace, Outcome } from './answer-space';
import { sampleDeals } from './deals';
import { LOSS_TURNS } from './outlook';
import { Playouts, withProbing } from './playouts';

/** The most guesses that can start a race. */
export const RACED = 150;
/** How many guesses take part in each round, and how many more deals they are played on. */
const ROUNDS = [
  { guesses: RACED, deals: 40 },
  { guesses: 50, deals: 110 },
  { guesses: 18, deals: 350 },
  { guesses: 6, deals: 1000 },
];
/** A space with more words than this makes slower playouts, and so gets fewer. */
const USUAL_SIZE = 600;
/** How many misses a loss counts as with no spare turn, and with one. Then winning comes first. */
const SHORT_LOSS_COSTS = [1000, 100];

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
  const lossCost = SHORT_LOSS_COSTS[spareTurns] ?? LOSS_TURNS;
  const costOf = ({ misses, lossChance }: Outcome) => misses + lossCost * lossChance;

  const runners = words.map((word) => ({ word, misses: 0, lossChance: 0 }));
  let played = 0;
  const resultOf = ({ word, misses, lossChance }: Result): Result => ({
    word,
    ...withProbing({ misses: misses / played, lossChance: lossChance / played }, spareTurns),
  });
  for (const round of ROUNDS) {
    const count = Math.ceil(round.deals * Math.min(1, USUAL_SIZE / space.size));
    const deals = sampleDeals(space, count, random);
    played += count;
    runners.splice(round.guesses);
    for (const runner of runners) {
      const { misses, lossChance } = playouts.total(runner.word, deals);
      runner.misses += misses;
      runner.lossChance += lossChance;
    }
    runners.sort((one, other) => costOf(resultOf(one)) - costOf(resultOf(other)));
  }
  return runners.map(resultOf);
}
