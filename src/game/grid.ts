import { InputError } from '../common/errors';
import { WORDLE, type Writing } from './games';
import { isColours, parseColours, symbolsOf } from './parse';

const SQUARE = /[🟩🟧🟨🟦⬛⬜]/u;
/** Squares of other colours are taken along, so that they are refused and not skipped. */
const SQUARES_OR_TEXT = /[🟩🟧🟨🟦⬛⬜🟥🟪🟫]+|[^\s,🟩🟧🟨🟦⬛⬜🟥🟪🟫]+/gu;
const SQUARES = /^[🟩🟧🟨🟦⬛⬜🟥🟪🟫]/u;
/** It has to go first, because a number such as `2.012` would pass for colours. */
const SHARE_HEADING = /wordle[^\n/]{1,30}[\dx]\/6\*?/i;
const SEVERAL_BOARDS = /\b(Dordle|Quordle|Octordle) #?\d/i;
/** What Slack, Discord and GitHub leave of a square when it is copied. */
const SHORTCODE = /:(?:large_)?([a-z]+)_(?:large_|medium_|small_|medium_small_)?square:/g;
const SQUARE_NAMED = new Map(
  Object.entries({ green: '🟩', orange: '🟧', yellow: '🟨', blue: '🟦', black: '⬛', white: '⬜' }),
);
/** So few squares beside words are an ornament. Any more are a row, even one that is too short. */
const MAX_ORNAMENTS = 2;

/** Whether pasted text has a share text's heading, or a line of nothing but squares. */
export function isShareText(text: string): boolean {
  const pasted = text.replace(SHORTCODE, '⬛');
  const isBare = (line: string) => SQUARE.test(line) && !/[\p{L}\p{N}]/u.test(line);
  return SHARE_HEADING.test(pasted) || pasted.split('\n').some(isBare);
}

/**
 * The colours of each row of a picture: rows in any notation, separated by spaces, commas or line
 * ends, or a pasted share text, whose heading and whatever else surrounds the squares is skipped.
 */
export function parseGrid(text: string, game: Writing = WORDLE): string[] {
  const pasted = text
    .replace(SHORTCODE, (_, name: string) => SQUARE_NAMED.get(name) ?? '🟥')
    .replace(/[◻◼◽◾]/g, '⬛')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const [, other] = SEVERAL_BOARDS.exec(pasted) ?? [];
  if (other) {
    throw new InputError(
      `This is the share text of ${other}, which has several boards; a picture needs the rows of one.`,
    );
  }
  const lines = pasted.replace(SHARE_HEADING, '').split(/[\r\n]/);
  if (!SQUARE.test(pasted))
    return lines
      .filter((line) => !/^\s*(#|```)/.test(line))
      .flatMap((line) => typedRows(line, game));

  // Beside a heading or a remark, something like `10.12` or `-----` is no row.
  const isAllRows = (pasted.match(SQUARES_OR_TEXT) ?? []).every(
    (part) => SQUARES.test(part) || (isColours(part, game) && !/^\d+(\.\d+)+$/.test(part)),
  );
  const isTypedRow = (part: string) => isColours(part, game) && (isAllRows || /[gyb]/i.test(part));
  return lines.flatMap((line) => pastedRows(line, game, isTypedRow));
}

/** One row with spaces or commas between its tiles, or several rows with those between them. */
function typedRows(line: string, game: Writing): string[] {
  const tiles = line.replace(/[,;]/g, ' ');
  const rows = isColours(tiles, game)
    ? [tiles]
    : line.split(/[,;]/).flatMap((part) => (isColours(part, game) ? [part] : part.split(/\s+/)));
  return rows.filter((row) => symbolsOf(row).length > 0).map((row) => parseColours(row, game));
}

function pastedRows(line: string, game: Writing, isTypedRow: (part: string) => boolean): string[] {
  // A row may mix notations, as in `🟩..🟨.`.
  if (SQUARE.test(line) && isColours(line, game)) return [parseColours(line, game)];
  const parts = line.match(SQUARES_OR_TEXT) ?? [];
  const runs = parts.filter((part) => SQUARES.test(part));
  const squares = [...runs.join('')];
  if (runs.length === 0 && isTypedRow(line)) return [parseColours(line, game)];
  if (squares.length > 0 && squares.length <= MAX_ORNAMENTS && /\p{L}/u.test(line)) return [];
  const isSpacedOut = runs.length > 1 && runs.length === squares.length;
  const rows = isSpacedOut ? [squares.join('')] : parts;
  return rows.flatMap((part) => {
    if (SQUARES.test(part)) return rowsIn(part, game).map((row) => parseColours(row, game));
    return isTypedRow(part) ? [parseColours(part, game)] : [];
  });
}

/** Rows whose line ends were lost run together. */
function rowsIn(run: string, { length }: Writing): string[] {
  return [...run].length % length === 0 ? run.match(new RegExp(`.{${length}}`, 'gu'))! : [run];
}
