import { clueAgainstWord } from '../solver/conflict';
import { describeFact } from '../solver/contradiction';
import { patternFor } from '../solver/pattern';
import type { Clues } from './clues';
import type { WordsLeft } from './words-left';

/**
 * The clue that keeps a guess from being an answer, as in `row 1 showed that the word has no E`.
 * Undefined if the guess fits a board. With several boards, it is about the one with fewest words.
 */
export function ignoredClue(
  { boards, facts = [] }: Clues,
  left: readonly WordsLeft[],
  guess: string,
): string | undefined {
  const open = [...boards.keys()].filter((board) => !left[board]!.solved);
  if (open.length === 0 || open.some((board) => RegExp(left[board]!.pattern).test(guess))) return;
  const countOn = (board: number) => left[board]!.candidates.length;
  const board = open.sort((one, other) => countOn(one) - countOn(other))[0]!;
  const rows = boards[board]!;
  const clues = rows.map((row) => clueAgainstWord(row, guess));
  const row = clues.findIndex(Boolean);
  const place = boards.length > 1 ? ` of board ${board + 1}` : '';
  if (row >= 0) return `row ${row + 1}${place} showed that ${clues[row]}`;
  const fact = facts.find((each) => !patternFor(guess.length, [], [each]).test(guess));
  return `you gave ${describeFact(fact!)}`;
}
