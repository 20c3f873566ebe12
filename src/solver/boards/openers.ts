import type { BoardsTurn } from './boards-turn';

/** The best first guesses that were measured, by the most boards that they were measured for. */
const OPENERS: readonly (readonly [boards: number, words: readonly string[]])[] = [
  [Infinity, ['carle', 'crane']],
];

/** The best opener that may be played. */
export function openerFor({ openBoards, guesses }: BoardsTurn): string | undefined {
  const [, words] = OPENERS.find(([boards]) => openBoards.length <= boards)!;
  return words.find((word) => guesses.includes(word));
}
