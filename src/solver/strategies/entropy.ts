import { ALL_GREEN, coloursOf } from '../../game/colours';
import { politeCandidates, rankedBy, type Strategy } from './strategy';

/** The most informative word, with likely answers weighted up. */
export const entropy: Strategy = (turn) => {
  const { candidates, guesses, lexicon } = turn;
  if (candidates.length <= 2) return politeCandidates(turn).map((word) => ({ word }));
  const likeliest = candidates.slice(0, 300);
  const probes = candidates.length > 1000 ? likeliest.map(({ word }) => word) : guesses;
  return rankedBy(
    probes.filter((word) => !lexicon.offensive.has(word)),
    (guess) => {
      const chances = new Map<string, number>();
      for (const { word, probability } of likeliest) {
        const colours = coloursOf(guess, word);
        chances.set(colours, (chances.get(colours) ?? 0) + probability);
      }
      const bits = [...chances.values()].reduce((sum, part) => sum - part * Math.log2(part), 0);
      return bits + (chances.get(ALL_GREEN) ?? 0);
    },
  );
};
