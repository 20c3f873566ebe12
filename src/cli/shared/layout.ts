import { stripVTControlCharacters } from 'node:util';
import type { Boards } from '../../game/boards';
import { dim, tiles } from './style';

const DEFAULT_WIDTH = 80;
const GAP = '   ';

/** The terminal's width. In a pipe it is `COLUMNS`, or else 80. */
export function terminalWidth(): number {
  return process.stdout.columns || Number(process.env.COLUMNS) || DEFAULT_WIDTH;
}

/**
 * Blocks of lines beside each other, as far as the width allows. The rest go below, after an empty
 * line, and the bands are kept even: four blocks are 2 + 2 rather than 3 + 1.
 */
export function sideBySide(
  blocks: readonly (readonly string[])[],
  width = terminalWidth(),
): string[] {
  const blockWidth = Math.max(0, ...blocks.flat().map(visibleLength));
  const fitting = Math.max(1, Math.floor((width + GAP.length) / (blockWidth + GAP.length)));
  const across = Math.ceil(blocks.length / Math.ceil(blocks.length / fitting));
  const lines: string[] = [];
  for (let first = 0; first < blocks.length; first += across) {
    if (first > 0) lines.push('');
    const band = blocks.slice(first, first + across);
    for (let at = 0; band.some((block) => at < block.length); at++) {
      const cells = band.map((block) => padded(block[at] ?? '', blockWidth));
      lines.push(cells.join(GAP).trimEnd());
    }
  }
  return lines;
}

/** Boards side by side as tiles, each under its number and above the lines that `below` gives. */
export function boardLines(
  boards: Boards,
  below: (board: number) => readonly string[] = () => [],
): string[] {
  return sideBySide(
    boards.map((rows, board) => [
      ...(boards.length > 1 ? [dim(`Board ${board + 1}`)] : []),
      ...rows.map((row) => tiles(row, boards.length > 1 ? '' : ' ')),
      ...below(board),
    ]),
  );
}

/** Like `padEnd`, but colour codes take no room. */
export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - visibleLength(text)));
}

function visibleLength(text: string): number {
  return stripVTControlCharacters(text).length;
}
