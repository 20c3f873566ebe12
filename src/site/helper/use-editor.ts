import { useState } from 'preact/hooks';
import { guessesOf, isWon } from '../../game/boards';
import { isWin } from '../../game/colours';
import {
  withConfirmed,
  withGuess,
  withSolvedToggled,
  withTap,
  withWord,
  type Place,
} from './sheet';
import type { useSetup } from './use-setup';

/** What the player is in the middle of. */
interface Draft {
  readonly letters?: string;
  /** The row whose word the letters will replace. Without one they make a new row. */
  readonly retyping?: number | undefined;
  /** The row that shows its boards, in a game of several. It is the last one by default. */
  readonly unfolded?: number | undefined;
  /** The game and its number of rows. The draft is void once a tab, an undo or Back has changed those. */
  readonly madeAt?: string;
}

export type Editor = ReturnType<typeof useEditor>;

/** All the ways to change the rows, and where each one leaves the focus. */
export function useEditor({
  setup,
  sheet,
  rules,
  rows: boards,
  enter,
}: ReturnType<typeof useSetup>) {
  const { game } = rules;
  const guesses = guessesOf(boards);
  const height = guesses.length;
  const [draft, setDraft] = useState<Draft>({});
  /** A new object each time, so that asking twice for the same place moves the focus twice. */
  const [focus, setFocus] = useState<{ on: 'field' | number }>();
  const {
    letters = '',
    retyping,
    unfolded,
  }: Draft = draft.madeAt === `${game.id} ${height}` ? draft : {};
  const isOver =
    height >= game.turns || isWon(boards) || (game.boards === 1 && boards[0]!.some(isWin));
  const fieldRow = retyping ?? (isOver ? undefined : height);

  function moveTo(on: 'field' | number, next: Draft = {}): void {
    setDraft({ madeAt: `${game.id} ${height}`, ...next });
    setFocus({ on });
  }

  function play(guess: string): void {
    enter({
      sheet: withGuess(sheet, guess, rules, game.boards > 1 && !setup.hint),
      awaitsLastColours: height + 1 === game.turns,
    });
    moveTo(height);
  }

  function type(typed: string): void {
    if (fieldRow === undefined) return;
    if (typed.length < game.length) return moveTo('field', { letters: typed, retyping });
    if (retyping === undefined) return play(typed);
    enter({ sheet: withWord(sheet, retyping, typed) });
    unfold(retyping);
  }

  const unfold = (row: number) => moveTo(row, { unfolded: row });

  const actions = {
    play,
    type,
    unfold,
    retype: (row: number) => moveTo('field', { retyping: row }),
    cancel: () => (retyping === undefined ? moveTo('field') : unfold(retyping)),
    cycle: (place: Place, position: number) =>
      boards[place.board]?.[place.row] && enter({ sheet: withTap(sheet, place, position, rules) }),
    toggleSolved: (place: Place) => enter({ sheet: withSolvedToggled(sheet, place, rules) }),
    confirm: (place: Place) => enter({ sheet: withConfirmed(sheet, place, rules) }),

    /** Backspace. With nothing typed it reopens a row, which keeps its word until it has a new one. */
    erase(row: number): void {
      const guess = guesses[row];
      if (!guess || letters !== '' || retyping !== undefined) return type(letters.slice(0, -1));
      moveTo('field', { letters: guess.slice(0, -1), retyping: row });
    },

    remove(row: number): void {
      enter({ sheet: sheet.toSpliced(row, 1) });
      moveTo(Math.max(row - 1, 0));
    },

    clear(): void {
      enter({ sheet: [], facts: [] });
      setDraft({});
    },
  };
  const currentRow = retyping ?? unfolded ?? height - 1;
  return { game, boards, guesses, letters, isOver, fieldRow, currentRow, focus, ...actions };
}
