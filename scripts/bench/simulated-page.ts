import type { Attempt } from '../../src/cypress/attempt';
import { rowOf } from '../../src/game/colours';

/** A page that is only its rule for colours, with some words played on it already. */
export function simulatedPage(answer: string, played: readonly string[], rule = rowOf): Attempt {
  const guesses = [...played];
  const boards = () => [guesses.map((guess) => rule(guess, answer))];
  const make = ({ word }: { word?: string }) => {
    if (!word) return { kind: 'second look', boards: boards() };
    guesses.push(word);
    return { kind: 'reply', word, boards: boards(), form: 'markup' };
  };
  const open = () => ({ kind: 'opening', boards: boards(), hard: false });
  return { open, make, survey: () => ({ controls: [] }) } as unknown as Attempt;
}
