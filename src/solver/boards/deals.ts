// The ways that the answers could be. The answers of one day differ from each other.
import { shuffled } from '../../common/random';
import type { AnswerSpace, Deal, WordSet } from './answer-space';

/** A board that finds no word of its own in this many draws shares one with another. */
const MOST_DRAWS = 20;

/** Every deal, or nothing if there could be more than `most`. */
export function allDeals({ sets }: AnswerSpace, most: number): Deal[] | undefined {
  if (sets.reduce((product, { size }) => product * size, 1) > most) return undefined;
  return sets.reduce<Deal[]>(
    (deals, { words }) =>
      deals.flatMap((deal) =>
        [...words].filter((word) => !deal.includes(word)).map((word) => [...deal, word]),
      ),
    [[]],
  );
}

/** Random deals in which each word comes up as often as its weight says, not just on average. */
export function sampleDeals(
  space: Pick<AnswerSpace, 'sets' | 'weights'>,
  count: number,
  random: () => number,
): Deal[] {
  const deals = Array.from({ length: count }, (): number[] => []);
  for (const set of space.sets) {
    const draws = shuffled(evenDraws(set, space.weights, count, random()), random);
    deals.forEach((deal, index) => {
      let word = draws[index]!;
      for (let tries = 0; tries < MOST_DRAWS && deal.includes(word); tries++) {
        word = draws[Math.floor(random() * count)]!;
      }
      deal.push(word);
    });
  }
  return deals;
}

/** The words found at even steps through the set's weight. */
function evenDraws(set: WordSet, weights: Float64Array, count: number, offset: number): number[] {
  let at = 0;
  let passed = weights[set.words[0]!]!;
  return Array.from({ length: count }, (_, index) => {
    const target = ((index + offset) / count) * set.weight;
    while (passed < target && at < set.size - 1) passed += weights[set.words[++at]!]!;
    return set.words[at]!;
  });
}
