// What a player has entered, and what is wrong with it. Nothing here needs a solver.
import { InputError } from '../common/errors';
import type { Boards } from '../game/boards';
import { isWin, type Fact } from '../game/colours';
import type { Game } from '../game/games';
import { findContradiction, findFactContradiction } from '../solver/contradiction';

export interface Clues {
  readonly boards: Boards;
  /** Single letters that are known. Only a game of one board can have them. */
  readonly facts?: readonly Fact[] | undefined;
}

/** Where clues contradict each other, counting from 0. A fact has no row or position. */
export interface Mistake {
  readonly board: number;
  readonly row?: number;
  readonly position?: number;
  readonly message: string;
}

export function isBlank({ boards, facts = [] }: Clues): boolean {
  return facts.length === 0 && boards.every((rows) => rows.length === 0);
}

/** The likeliest wrong tile or fact, if no letters fit a board. `words` help to tell which. */
export function findMistake(
  game: Game,
  clues: Clues,
  words?: readonly string[],
): Mistake | undefined {
  const { boards, facts = [] } = clues;
  for (const [board, rows] of boards.entries()) {
    const win = rows.slice(0, -1).findIndex(isWin);
    if (win >= 0) {
      const message = `Row ${win + 2} comes after the win in row ${win + 1}; remove it, or change a colour of the win.`;
      return { board, row: win + 1, message: onBoard(boards, board, message) };
    }
    const tile = findContradiction(rows, words, game);
    const message = tile?.message ?? findFactContradiction(game, rows, facts);
    if (message) return { ...tile, board, message: onBoard(boards, board, message) };
  }
  return undefined;
}

/** Throws an `InputError` for clues that cannot all be true. */
export function checkClues(game: Game, clues: Clues, words?: readonly string[]): void {
  if (clues.boards.length > 1 && clues.facts?.length) {
    throw new InputError('Single letters need a game of one board; give whole rows instead.');
  }
  const mistake = findMistake(game, clues, words);
  if (mistake) throw new InputError(mistake.message);
}

/** A sentence about one board. Where there are several, it names the board. */
export function onBoard(boards: { length: number }, board: number, sentence: string): string {
  if (boards.length === 1) return sentence;
  return `On board ${board + 1}, ${sentence.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase())}`;
}
