// Text for a terminal: colours, columns and tables.
import { stripVTControlCharacters } from 'node:util';
import type { Boards } from '../../game/boards';
import type { Colour, Row } from '../../game/colours';
import type { Game } from '../../game/games';
import { capitals, isRightToLeft } from '../../game/letters';

const DEFAULT_WIDTH = 80;
const MIN_TEXT_WIDTH = 20;
const GAP = '   ';
const LEFT_TO_RIGHT_MARK = '\u200E';

/** The terminal's width. In a pipe it is `COLUMNS`, or else 80. */
function terminalWidth(): number {
  return process.stdout.columns || Number(process.env.COLUMNS) || DEFAULT_WIDTH;
}

/**
 * Blocks of lines beside each other, as far as the width allows. The rest go below, after an empty
 * line, and the bands are kept even: four blocks are 2 + 2 rather than 3 + 1.
 */
export function sideBySide(blocks: readonly (readonly string[])[]): string[] {
  if (blocks.length === 0) return [];
  const widths = blocks.map((block) => Math.max(0, ...block.map(visibleLength)));
  const columnWidths = (across: number) =>
    widths
      .slice(0, across)
      .map((_, column) => Math.max(...widths.filter((_, at) => at % across === column)));
  const fits = (across: number) =>
    columnWidths(across).reduce((sum, each) => sum + GAP.length + each) <= terminalWidth();
  let bands = 1;
  while (bands < blocks.length && !fits(Math.ceil(blocks.length / bands))) bands++;

  const across = Math.ceil(blocks.length / bands);
  const columns = columnWidths(across);
  const lines: string[] = [];
  for (let first = 0; first < blocks.length; first += across) {
    if (first > 0) lines.push('');
    const band = blocks.slice(first, first + across);
    for (let at = 0; band.some((block) => at < block.length); at++) {
      const cells = band.map((block, column) => padded(block[at] ?? '', columns[column]!));
      lines.push(cells.join(GAP).trimEnd());
    }
  }
  return lines;
}

/** Boards side by side as tiles, each under its number and above the lines that `below` gives. */
export function boardLines(
  game: Game,
  boards: Boards,
  below: (board: number) => readonly string[] = () => [],
): string[] {
  return sideBySide(
    boards.map((rows, board) => [
      ...(boards.length > 1 ? [dim(`Board ${board + 1}`)] : []),
      ...rows.map((row) => tiles(game, row, boards.length > 1 ? '' : ' ')),
      ...below(board),
    ]),
  );
}

/** Rows of cells as aligned lines. The first column is set to the left, and the others right. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => visibleLength(row[column]!)));
  const aligned = (cell: string, column: number) =>
    column === 0
      ? padded(cell, widthOf(0))
      : ' '.repeat(widthOf(column) - visibleLength(cell)) + cell;
  return rows.map((row) => row.map(aligned).join('  ').trimEnd());
}

/** A text after its label, broken at spaces to fit a terminal. A pipe gets it as one line. */
export function wrapped(text: string, label = ''): string[] {
  if (!process.stdout.isTTY) return [label + text];
  const indent = ' '.repeat(visibleLength(label));
  const width = Math.max(MIN_TEXT_WIDTH, terminalWidth() - indent.length);
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, 'g')) ?? [];
  return lines.map((line, index) => (index === 0 ? label : indent) + line);
}

/** Like `padEnd`, but colour codes take no room. */
function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - visibleLength(text)));
}

function visibleLength(text: string): number {
  return stripVTControlCharacters(text).replaceAll(LEFT_TO_RIGHT_MARK, '').length;
}

/** Each tile's ANSI colours, and the brackets that tell the same where those cannot be seen. */
const TILES: Record<Colour, { readonly codes: string; readonly brackets: string }> = {
  g: { codes: '30;42', brackets: '[]' },
  y: { codes: '30;43', brackets: '()' },
  b: { codes: '97;100', brackets: '  ' },
};

/** A row as tiles: `[G]` is green, `(Y)` is yellow and a bare letter is grey. */
export function tiles(game: Game, { guess, colours }: Row, gap = ' '): string {
  const row = [...capitals(guess, game)].map((letter, position) =>
    tile(letter, colours[position] as Colour),
  );
  // The marks keep a terminal that knows about direction from turning the row round again.
  return (isRightToLeft(game) ? row.reverse().map((each) => each + LEFT_TO_RIGHT_MARK) : row).join(
    gap,
  );
}

function tile(letter: string, colour: Colour): string {
  const { codes, brackets } = TILES[colour];
  return styled(codes, `${brackets[0]}${letter}${brackets[1]}`);
}

export function bold(text: string): string {
  return styled('1', text);
}

export function dim(text: string): string {
  return styled('2', text);
}

function styled(codes: string, text: string): string {
  return wantsColour() ? `\u001b[${codes}m${text}\u001b[0m` : text;
}

function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return process.stdout.isTTY && TERM !== 'dumb';
}
