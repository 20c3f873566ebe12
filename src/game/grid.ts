import { isColours, parseColours, symbolsOf } from './parse';

const SQUARE = /[🟩🟧🟨🟦⬛⬜]/u;
/** It has to go first, because a number such as `2.012` would pass for colours. */
const SHARE_HEADING = /wordle[\s\d#,.'’]{1,16}[\dx]\/6\*?/i;

/**
 * The colours of each row of a picture: rows in any notation, separated by spaces, commas or line
 * ends, or a pasted share text, whose heading and whatever else surrounds the squares is skipped.
 */
export function parseGrid(text: string): string[] {
  const lines = text.replace(SHARE_HEADING, '').split(/[\r\n,]/);
  if (!SQUARE.test(text)) return lines.flatMap(rowsIn);
  return lines.flatMap((line) => {
    const tiles = line.split(/\s+/).filter((word) => SQUARE.test(word) || isColours(word));
    return rowsIn(tiles.join(' '));
  });
}

/** One row with spaces between its tiles, or several rows with spaces between them. */
function rowsIn(line: string): string[] {
  const rows = isColours(line) ? [line] : line.split(/\s+/);
  return rows.filter((row) => symbolsOf(row).length > 0).map(parseColours);
}
