// The ways in which other people's pages get the colours wrong.
import { seededRandom } from '../common/random';
import type { Row } from '../game/colours';

const COLOURINGS = {
  everyCopyYellow: (guess: string, answer: string) =>
    [...guess].map((letter, at) =>
      answer[at] === letter ? 'g' : answer.includes(letter) ? 'y' : 'b',
    ),
  /** It hands out yellows from the left, and keeps no copy back for a later green. */
  onePass(guess: string, answer: string) {
    let left = answer;
    return [...guess].map((letter, at) => {
      const colour = answer[at] === letter ? 'g' : left.includes(letter) ? 'y' : 'b';
      left = left.replace(letter, '');
      return colour;
    });
  },
  random(guess: string, answer: string) {
    const random = seededRandom(guess + answer);
    return [...guess].map((_, at) => (at === 0 ? 'y' : 'gyb'[Math.floor(3 * random())]));
  },
};

export type Colouring = keyof typeof COLOURINGS;

export function miscoloured(
  rows: readonly Row[],
  answer: string,
  how: Colouring | undefined,
): readonly Row[] {
  if (!how) return rows;
  return rows.map(({ guess }) => ({ guess, colours: COLOURINGS[how](guess, answer).join('') }));
}
