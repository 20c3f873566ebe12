import { InputError } from '../common/errors';
import { parseLetters } from '../game/parse';
import { quote } from '../common/quote';
import type { Colour } from '../game/colours';
import type { Fact } from './pattern';

/** Grey letters, as in `xyz`, or green or yellow ones with their positions, as in `b1` or `b1,a2`. */
export function parseFacts(colour: Colour, text: string): Fact[] {
  if (colour === 'b') return [...parseLetters(text)].map((letter) => ({ colour, letter }));
  const pairs = text.toLowerCase().replace(/[\s,:=@]/g, '');
  if (!/^(?:[a-z][1-5]|[1-5][a-z])+$/.test(pairs)) {
    throw new InputError(`${quote(text)} is not a letter and its position from 1 to 5, as in b1.`);
  }
  return pairs.match(/../g)!.map((pair) => ({
    colour,
    letter: pair.replace(/\d/, ''),
    position: Number(pair.replace(/\D/, '')) - 1,
  }));
}
