import { isWin, rowOf, type Row } from './colours';
import type { Game } from './games';

/** The rows of every board of a game. Each board's rows stop at its win. */
export type Boards = readonly (readonly Row[])[];

export function emptyBoards(game: Game): Boards {
  return Array.from({ length: game.boards }, () => []);
}

export function isSolved(rows: readonly Row[]): boolean {
  return isWin(rows.at(-1));
}

export function isWon(boards: Boards): boolean {
  return boards.every(isSolved);
}

/** The words played so far. They are those of the board that has been open longest. */
export function guessesOf(boards: Boards): string[] {
  const longest = boards.reduce((most, rows) => (rows.length > most.length ? rows : most), []);
  return longest.map((row) => row.guess);
}

/** The boards that these guesses make against these answers. */
export function boardsOf(guesses: readonly string[], answers: readonly string[]): Boards {
  return answers.map((answer) => {
    const turns = guesses.includes(answer) ? guesses.indexOf(answer) + 1 : guesses.length;
    return guesses.slice(0, turns).map((guess) => rowOf(guess, answer));
  });
}

/** The boards as they were after so many turns. */
export function boardsAfter(boards: Boards, turns: number): Boards {
  return boards.map((rows) => rows.slice(0, turns));
}

/** The rows of solved boards whose colours are not those that the board's answer gives. */
export function miscolouredRows(boards: Boards) {
  return boards.flatMap((rows, board) =>
    (isSolved(rows) ? rows : []).flatMap(({ guess, colours }, turn) => {
      const right = rowOf(guess, rows.at(-1)!.guess).colours;
      return right === colours ? [] : { board, turn, guess, colours, right };
    }),
  );
}
