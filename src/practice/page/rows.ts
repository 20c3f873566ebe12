import { isSolved } from '../../game/boards';
import { all, game } from './dom';
import type { Round, View } from './round';

/** What one row of one board shows. A row is `closed` when an earlier one has solved its board. */
export interface ShownRow {
  readonly state: 'played' | 'current' | 'future' | 'closed';
  readonly letters: string;
  readonly colours: string;
}

export function shownRow(round: Round, board: number, row: number): ShownRow {
  const rows = round.boards[board]!;
  const played = rows[row];
  if (played) return { state: 'played', letters: played.guess, colours: played.colours };
  if (isSolved(rows)) return { state: 'closed', letters: '', colours: '' };
  if (row === round.turn) return { state: 'current', letters: round.letters, colours: '' };
  return { state: 'future', letters: '', colours: '' };
}

/** Markup repeated for each number from 0. */
export function times(count: number, markup: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => markup(index)).join('');
}

export interface DrawnRow extends ShownRow {
  readonly board: number;
  readonly row: number;
  readonly tiles: HTMLElement[];
}

/** Every row of every board, with its tiles. The selector has to find them board by board. */
export function rowsIn(root: HTMLElement, tileSelector: string, round: Round): DrawnRow[] {
  const tiles = all(root, tileSelector);
  return Array.from({ length: game.boards * game.turns }, (_, index) => {
    const board = Math.floor(index / game.turns);
    const row = index % game.turns;
    const own = tiles.slice(index * game.length, (index + 1) * game.length);
    return { ...shownRow(round, board, row), board, row, tiles: own };
  });
}

/** Starts a game that has no animation to wait for: it is drawn afresh at each change. */
export function startDrawing(
  round: Round,
  draw: () => void,
  rest: Partial<View> = {},
): Promise<void> {
  draw();
  return round.start({ type: draw, reveal: async () => draw(), takesKeysAlways: true, ...rest });
}
