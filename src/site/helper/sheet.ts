// A sheet is a game as it is being entered. Unlike real boards, each of its boards has a row for
// every guess, even after a win. So tapping a tile past green loses none of the rows below it.
import { guessesOf, type Boards } from '../../game/boards';
import { isWin, type Fact, type Row } from '../../game/colours';
import type { Game } from '../../game/games';
import { knowledgeFrom } from '../../solver/pattern';

/** One board's row of one turn. Both count from 0. */
export interface Place {
  readonly board: number;
  readonly row: number;
}

/** The sheet of these boards. */
export function filledIn(game: Game, boards: Boards): Boards {
  const guesses = guessesOf(boards);
  return boards.map((rows) =>
    guesses.slice(rows.length).reduce((all, guess) => [...all, newRow(game, guess, all)], rows),
  );
}

/** The boards of a sheet. A lone board shows all its rows, so there a row after a win stays. */
export function played(sheet: Boards): Boards {
  if (sheet.length === 1) return sheet;
  return sheet.map((rows) => rows.slice(0, rows.findIndex(isWin) + 1 || rows.length));
}

/** Changes one row's colours. */
export function withColours(sheet: Boards, { board, row }: Place, colours: string): Boards {
  const rows = sheet[board]!;
  return sheet.with(board, rows.with(row, { guess: rows[row]!.guess, colours }));
}

/** Changes one turn's word. Colours that the player chose are kept, and filled-in ones follow it. */
export function withWord(
  game: Game,
  sheet: Boards,
  row: number,
  guess: string,
  facts: readonly Fact[],
): Boards {
  function retyped(old: Row, earlier: readonly Row[]): Row {
    const isFilledIn = old.colours === newRow(game, old.guess, earlier, facts).colours;
    return isFilledIn ? newRow(game, guess, earlier, facts) : { guess, colours: old.colours };
  }
  return sheet.map((rows) => rows.with(row, retyped(rows[row]!, rows.slice(0, row))));
}

/** A guess with the colours that are known already, which saves tapping them again. */
export function newRow(
  game: Game,
  guess: string,
  earlier: readonly Row[],
  facts: readonly Fact[] = [],
): Row {
  const letters = [...guess];
  const { allowed, fewest: unplaced } = knowledgeFrom(game, earlier, facts);
  const place = (letter: string) => {
    const copies = unplaced.get(letter) ?? 0;
    unplaced.set(letter, copies - 1);
    return copies > 0;
  };
  const isGreen = letters.map(
    (letter, position) =>
      allowed[position]!.size === 1 && allowed[position]!.has(letter) && place(letter),
  );
  const colours = letters.map((letter, position) =>
    isGreen[position] ? 'g' : place(letter) ? 'y' : 'b',
  );
  return { guess, colours: colours.join('') };
}
