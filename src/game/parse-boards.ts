import { InputError } from '../common/errors';
import { quote } from '../common/quote';
import { counted } from '../common/wording';
import { emptyBoards, guessesOf, isSolved, type Boards } from './boards';
import type { Game } from './games';
import { parseColours, splitRow, splitRows } from './parse';

/**
 * Rows for all of a game's boards, separated as `parseRows` takes them. A slash stands between the
 * boards' colours, and a board that was solved earlier has none: `rainy:ggggg/bbybb,movie:/ggggg`.
 */
export function parseBoards(game: Game, text: string, before: Boards = emptyBoards(game)): Boards {
  return splitRows(text).reduce((boards, row) => withRow(game, boards, row), before);
}

/** The inverse of `parseBoards`: one text for each turn. */
export function formatBoards(boards: Boards): string[] {
  return guessesOf(boards).map(
    (guess, turn) => `${guess}:${boards.map((rows) => rows[turn]?.colours ?? '').join('/')}`,
  );
}

function withRow(game: Game, boards: Boards, text: string): Boards {
  const { guess, colours } = splitRow(text);
  const parts = colours.split('/').map((part) => part.trim());
  if (parts.length !== game.boards) {
    throw new InputError(
      `${quote(text)} has colours for ${counted(parts.length, 'board')}, but ${game.name} has ${game.boards}; a slash goes between boards, solved ones included.`,
    );
  }
  return boards.map((rows, index) => {
    const part = parts[index]!;
    const board = game.boards > 1 ? `Board ${index + 1}` : 'The board';
    if (!isSolved(rows)) {
      if (part) return [...rows, { guess, colours: parseColours(part) }];
      throw new InputError(`${board} is not solved yet, so ${quote(text)} needs its colours.`);
    }
    if (!part) return rows;
    throw new InputError(`${board} is solved already, so leave its colours out of ${quote(text)}.`);
  });
}
