import { useState } from 'preact/hooks';
import { emptyBoards, guessesOf, isWon } from '../../game/boards';
import { isWin, rowOf, type Colour } from '../../game/colours';
import { recoloured } from '../parts/tiles';
import type { Setup } from './link';
import { newRow, played, withColours, withWord, type Place } from './sheet';

const NEXT_COLOUR: Record<Colour, Colour> = { b: 'y', y: 'g', g: 'b' };

/** What the player is in the middle of. */
interface Draft {
  readonly letters?: string;
  /** The row whose word the letters will replace. Without one they make a new row. */
  readonly retyping?: number | undefined;
  /** The row that shows its boards, in a game of several. It is the last one by default. */
  readonly unfolded?: number | undefined;
  /** How many rows there were. The draft is void once an undo or Back has changed that. */
  readonly height?: number;
}

export type Entry = ReturnType<typeof useEntry>;

/**
 * All the ways to change the rows, and where each one leaves the focus. `certainAnswers` has the
 * word of each board that can have no other, which decides all the colours of its next row.
 */
export function useEntry(
  { game, sheet, facts }: Setup,
  certainAnswers: readonly (string | undefined)[],
  onChange: (changes: Partial<Setup>) => void,
) {
  const boards = played(sheet);
  const guesses = guessesOf(boards);
  const height = guesses.length;
  const [draft, setDraft] = useState<Draft>({});
  /** A new object each time, so that asking twice for the same place moves the focus twice. */
  const [focus, setFocus] = useState<{ on: 'field' | number }>();
  const { letters = '', retyping, unfolded }: Draft = draft.height === height ? draft : {};
  const isOver = height >= game.turns || isWon(boards);
  const fieldRow = retyping ?? (isOver ? undefined : height);

  function moveTo(on: 'field' | number, next: Draft = {}): void {
    setDraft({ height, ...next });
    setFocus({ on });
  }

  function play(guess: string): void {
    const next = sheet.map((rows, board) => {
      const answer = certainAnswers[board];
      return [...rows, answer ? rowOf(guess, answer) : newRow(game, guess, rows, facts)];
    });
    onChange({ sheet: next });
    moveTo(height);
  }

  function type(typed: string): void {
    if (fieldRow === undefined) return;
    if (typed.length < game.length) return moveTo('field', { letters: typed, retyping });
    if (retyping === undefined) return play(typed);
    onChange({ sheet: withWord(game, sheet, retyping, typed, facts) });
    unfold(retyping);
  }

  /** Backspace. With nothing typed it reopens a row, which keeps its word until it has a new one. */
  function erase(row: number): void {
    const guess = guesses[row];
    if (!guess || letters !== '' || retyping !== undefined) return type(letters.slice(0, -1));
    moveTo('field', { letters: guess.slice(0, -1), retyping: row });
  }

  function cycle(place: Place, position: number): void {
    const colours = sheet[place.board]?.[place.row]?.colours;
    if (!colours) return;
    const next = recoloured(colours, position, NEXT_COLOUR[colours[position] as Colour]);
    onChange({ sheet: withColours(sheet, place, next) });
  }

  /** Makes a row all green, or gives it back the colours that it started with. */
  function toggleSolved(place: Place): void {
    const rows = sheet[place.board]!;
    const row = rows[place.row]!;
    const colours = isWin(row)
      ? newRow(game, row.guess, rows.slice(0, place.row)).colours
      : 'g'.repeat(game.length);
    onChange({ sheet: withColours(sheet, place, colours) });
  }

  function remove(row: number): void {
    onChange({ sheet: sheet.map((rows) => rows.toSpliced(row, 1)) });
    moveTo(Math.max(row - 1, 0));
  }

  function clear(): void {
    onChange({ sheet: emptyBoards(game), facts: [] });
    setDraft({});
  }

  const unfold = (row: number) => moveTo(row, { unfolded: row });
  const retype = (row: number) => moveTo('field', { retyping: row });
  const cancel = () => (retyping === undefined ? moveTo('field') : unfold(retyping));

  const actions = { play, type, erase, cycle, toggleSolved, remove, clear, unfold, retype, cancel };
  const currentRow = retyping ?? unfolded ?? height - 1;
  return { game, boards, guesses, letters, isOver, fieldRow, currentRow, focus, ...actions };
}
