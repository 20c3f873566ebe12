// Playouts guess only possible answers, which is a poor rule while the boards still have hundreds.
// So to judge a first guess, the second is the most promising of some probes and possible answers.
import { seededRandom } from '../../common/random';
import type { AnswerSpace, Deal, Outcome, WordSet } from './answer-space';
import { sampleDeals } from './deals';
import { Playouts } from './playouts';
import { promiseOf } from './promise';

const SECOND_PROBES = 60;
const SECOND_ANSWERS = 20;
/** The probes are the words that do best on this many of the boards that the opener can leave. */
const SAMPLED_BOARDS = 16;
const PLAYOUTS_FOR_EACH_DEAL = 6;

/** What follows an opener on average, by so many deals. Every board has to have the same words. */
export function openingOutcome(
  opener: string,
  space: AnswerSpace,
  { spareTurns, dealCount }: { spareTurns: number; dealCount: number },
): Outcome {
  const random = seededRandom('opening');
  const deals = sampleDeals(space, dealCount, random);
  const setOf = setsAfter(opener, space);
  const byPromise = (words: Iterable<number>, sets: readonly WordSet[]) =>
    Array.from(words, (word) => ({
      word,
      promise: promiseOf(space.codesOfWord(word), sets, space.weights),
    }))
      .sort((one, other) => other.promise - one.promise)
      .map(({ word }) => word);
  const sampled = deals.slice(0, SAMPLED_BOARDS).map((deal) => setOf(deal[0]!));
  const probes = byPromise(space.words.keys(), sampled).slice(0, SECOND_PROBES);

  function outcomeOf(deal: Deal): Outcome {
    const sets = deal.filter((word) => space.words[word] !== opener).map(setOf);
    const miss = Number(sets.length === deal.length);
    const fewest = sets.reduce((least, set) => (set.size < least.size ? set : least));
    const answers = [...fewest.words.slice(0, SECOND_ANSWERS)];
    const second = byPromise(fewest.size === 1 ? answers : [...answers, ...probes], sets)[0]!;
    const { misses, lossChance } = new Playouts(space, spareTurns - miss, sets).total(
      space.words[second]!,
      sampleDeals({ sets, weights: space.weights }, PLAYOUTS_FOR_EACH_DEAL, random),
    );
    return {
      misses: miss + misses / PLAYOUTS_FOR_EACH_DEAL,
      lossChance: lossChance / PLAYOUTS_FOR_EACH_DEAL,
    };
  }

  const outcomes = deals.map(outcomeOf);
  const mean = (key: keyof Outcome) =>
    outcomes.reduce((sum, each) => sum + each[key], 0) / dealCount;
  return { misses: mean('misses'), lossChance: mean('lossChance') };
}

/** For each answer, the words that the opener leaves on its board. */
function setsAfter(opener: string, space: AnswerSpace): (answer: number) => WordSet {
  const codes = space.codesOf(opener).slice();
  const sets = new Map(
    [...new Set(codes)].map((code) => {
      const words = space.sets[0]!.words.filter((word) => codes[word] === code);
      const weight = words.reduce((sum, word) => sum + space.weights[word]!, 0);
      return [code, { words, size: words.length, weight }];
    }),
  );
  return (answer) => sets.get(codes[answer]!)!;
}
