import { useState } from 'preact/hooks';
import { isWin, WORD_LENGTH, type Colour, type Row } from '../../game/colours';
import { WORDLE } from '../../game/games';
import { recoloured } from '../parts/tiles';
import { newRow } from './new-row';

const NEXT_COLOUR: Record<Colour, Colour> = { b: 'y', y: 'g', g: 'b' };

/** A guess that is being typed. */
interface Draft {
  readonly letters?: string;
  /** The row whose word it will replace. Without one it makes a new row. */
  readonly retyping?: number | undefined;
  /** How many rows the board had. The draft is void once an undo or Back has changed that. */
  readonly height?: number;
}

export type Entry = ReturnType<typeof useEntry>;

/** All the ways to change the board, and where each one leaves the focus. */
export function useEntry(rows: readonly Row[], onChange: (rows: readonly Row[]) => void) {
  const [draft, setDraft] = useState<Draft>({});
  /** A new object each time, so that asking twice for the same place moves the focus twice. */
  const [focus, setFocus] = useState<{ on: 'field' | number }>();
  const { letters = '', retyping }: Draft = draft.height === rows.length ? draft : {};
  const isOver = rows.length >= WORDLE.turns || isWin(rows.at(-1));
  const fieldRow = retyping ?? (isOver ? undefined : rows.length);

  function openDraft(next: Draft): void {
    setDraft({ height: rows.length, ...next });
    setFocus({ on: 'field' });
  }

  function closeDraft(focusOn: 'field' | number): void {
    setDraft({});
    setFocus({ on: focusOn });
  }

  function play(guess: string): void {
    onChange([...rows, newRow(guess, rows)]);
    closeDraft(rows.length);
  }

  function type(typed: string): void {
    if (fieldRow === undefined) return;
    if (typed.length < WORD_LENGTH) return openDraft({ letters: typed, retyping });
    if (retyping === undefined) return play(typed);
    onChange(rows.with(retyping, { guess: typed, colours: rows[retyping]!.colours }));
    closeDraft(retyping);
  }

  /** Backspace. With nothing typed it reopens the last row. */
  function erase(): void {
    const last = rows.at(-1);
    if (!last || letters !== '' || retyping !== undefined) return type(letters.slice(0, -1));
    onChange(rows.slice(0, -1));
    openDraft({ letters: last.guess.slice(0, -1), height: rows.length - 1 });
  }

  function cycle(index: number, position: number): void {
    const row = rows[index];
    if (!row) return;
    const colour = NEXT_COLOUR[row.colours[position] as Colour];
    onChange(rows.with(index, { ...row, colours: recoloured(row.colours, position, colour) }));
  }

  function remove(index: number): void {
    onChange(rows.toSpliced(index, 1));
    closeDraft(Math.max(index - 1, 0));
  }

  function clear(): void {
    onChange([]);
    setDraft({});
  }

  const retype = (index: number) => openDraft({ retyping: index });
  const cancel = () => closeDraft(retyping ?? 'field');

  const actions = { play, type, erase, cycle, remove, clear, retype, cancel };
  return { rows, letters, isOver, fieldRow, focus, ...actions };
}
