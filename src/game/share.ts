import { isWin, MAX_TURNS, type Colour, type Row } from './colours';

const SQUARES: Record<Colour, string> = { g: '🟩', y: '🟨', b: '⬛' };

/** Colours such as `bggyb` as a line of squares. */
export function squares(colours: string): string {
  return [...colours].map((colour) => SQUARES[colour as Colour]).join('');
}

/** A puzzle's number as the share text writes it: `2,015`. */
export function formatNumber(number: number): string {
  return number.toLocaleString('en-US');
}

/** The text that people share: a heading such as `Wordle 2,015 4/6`, then the squares. */
export function shareText(game: { number: number; rows: readonly Row[]; hard?: boolean }): string {
  const { number, rows, hard } = game;
  const score = isWin(rows.at(-1)) && rows.length <= MAX_TURNS ? rows.length : 'X';
  const heading = `Wordle ${formatNumber(number)} ${score}/${MAX_TURNS}${hard ? '*' : ''}`;
  return [heading, '', ...rows.map((row) => squares(row.colours))].join('\n');
}
