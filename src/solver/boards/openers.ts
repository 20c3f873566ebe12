import type { BoardsTurn } from './boards-turn';

/** The best first guesses for up to so many boards, by `npm run bench -- openers`. */
const OPENERS: readonly (readonly [boards: number, words: readonly string[]])[] = [
  [2, ['crane', 'carle', 'carse']],
  [4, ['carle', 'crane', 'carse']],
  [Infinity, ['crane', 'parse', 'rance']],
];

/** The best opener that may be played. */
export function openerFor({ openBoards, guesses }: BoardsTurn): string | undefined {
  const [, words] = OPENERS.find(([boards]) => openBoards.length <= boards)!;
  return words.find((word) => guesses.includes(word));
}
