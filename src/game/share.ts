import { formatNumber } from '../common/wording';
import { guessesOf, isSolved, isWon, type Boards } from './boards';
import type { Colour, Row } from './colours';
import { WORDLE, type Game, type Writing } from './games';
import { isRightToLeft } from './letters';

const SQUARES: Record<Colour, string> = { g: '🟩', y: '🟨', b: '⬛' };

/** The mark of a board solved on each turn, from the first. */
const TURN_MARKS = [...[...'123456789'].map((digit) => `${digit}\uFE0F\u20E3`), ...'🔟🕚🕛🕐'];
const MISS_MARK = '🟥';

const RIGHT_TO_LEFT_MARK = '\u200F';

/** Colours such as `bggyb` as a line of squares, which runs the way that the game's words do. */
export function squares(colours: string, game: Writing = WORDLE): string {
  const line = [...colours].map((colour) => SQUARES[colour as Colour]).join('');
  return isRightToLeft(game) && line ? RIGHT_TO_LEFT_MARK + line + RIGHT_TO_LEFT_MARK : line;
}

/** One turn's squares on every board, with a tick for a board that was solved before it. */
export function turnSquares(boards: Boards, turn: number, game: Writing = WORDLE): string {
  return boards.map((rows) => (rows[turn] ? squares(rows[turn].colours, game) : '✓')).join(' ');
}

type Played = { readonly rows: readonly Row[] } | { readonly game: Game; readonly boards: Boards };

/** The text that people share, such as `Wordle 2,015 4/6` and the squares. */
export function shareText(
  played: Played & { number: number | null; hard?: boolean | undefined },
): string {
  const game = 'rows' in played ? WORDLE : played.game;
  const boards: Boards = 'rows' in played ? [played.rows] : played.boards;
  const isInTime = (rows: readonly Row[]) => isSolved(rows) && rows.length <= game.turns;
  const turns = guessesOf(boards).length;
  const marks = boards.map((rows) =>
    isInTime(rows) ? (TURN_MARKS[rows.length - 1] ?? `(${rows.length})`) : MISS_MARK,
  );
  const parts: Record<string, string | number> = {
    title: `${game.name} ${played.number ?? ''}`.trim(),
    number: played.number ?? '',
    formattedNumber: formatNumber(played.number ?? 0),
    score: `${isWon(boards) && turns <= game.turns ? turns : 'X'}/${game.turns}${played.hard ? '*' : ''}`,
    squares: boards.flatMap((rows) => rows.map((row) => squares(row.colours, game))).join('\n'),
    marks: marks.map((mark, index) => (index > 0 && index % 2 === 0 ? `\n${mark}` : mark)).join(''),
    sumOfTurns: boards.reduce(
      (sum, rows) => sum + (isInTime(rows) ? rows.length : game.turns + 1),
      0,
    ),
  };
  return game.share.replace(/\{(\w+)\}/g, (_, name: string) => String(parts[name]));
}
