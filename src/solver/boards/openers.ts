import type { BoardsTurn } from './boards-turn';

/** The best first guesses that were measured, by the most boards that they were measured for. */
const OPENERS: readonly (readonly [boards: number, words: readonly string[]])[] = [
  [Infinity, ['salet', 'slate', 'crane']],
];

/** The first guess, when nothing is known yet and the words are those of the bank. */
export function openerFor(turn: BoardsTurn): string | undefined {
  const { lexicon, openBoards, guesses } = turn;
  if (lexicon.words !== lexicon.book.bank || turn.rows.length > 0) return undefined;
  const [, words] = OPENERS.find(([boards]) => openBoards.length <= boards)!;
  return words.find((word) => guesses.includes(word));
}
