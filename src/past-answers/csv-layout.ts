import type { Info } from 'csv-parse/sync';
import { isWord } from '../game/colours';
import { InputError } from '../common/errors';
import { bareCell } from '../files/list-formats';
import { columnsByName, PUZZLE_NUMBER, type Columns } from './columns';
import { looksLikeDate } from './written-dates';

// Loading it takes longer than reading a plain file, so only a file that needs it does.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const csvParser = () => require('csv-parse/sync') as typeof import('csv-parse/sync');

export const HEADER = 'date,word';
const DELIMITERS = [',', ';', '\t', '|', ' '];
/** The table has to start within this many characters, below any title. */
const EXCERPT_LENGTH = 4096;

/** Where a table keeps its dates and words. */
export interface Layout extends Columns {
  readonly delimiter: string;
  /** How many rows of titles and column names come before the data. */
  readonly headerRows: number;
}

/** One row of a table. Its text spans several lines where a quoted cell does. */
export interface Line {
  readonly number: number;
  readonly text: string;
  readonly cells: readonly string[];
}

/** Works out the delimiter and the columns, from their names or else from what they hold. */
export function findLayout(text: string): Layout | undefined {
  const excerpt = text.slice(0, EXCERPT_LENGTH);
  const splits = DELIMITERS.map((delimiter) => ({
    delimiter,
    rows: splitLines(excerpt, delimiter, { isExcerpt: true }).map((line) => line.cells),
  }));
  const named = splits.flatMap(({ delimiter, rows }) =>
    rows.flatMap((cells, index) => {
      if (cells.some((cell) => looksLikeDate(cell) || PUZZLE_NUMBER.test(cell))) return [];
      const columns = columnsByName(cells, rows.slice(index + 1));
      return columns && cells.length > 1 ? [{ delimiter, ...columns, headerRows: index + 1 }] : [];
    }),
  );
  const unnamed = splits.flatMap(({ delimiter, rows }) => {
    const columns = rows.map(columnsByContents).find(Boolean);
    if (!columns) return [];
    return [{ delimiter, ...columns, headerRows: rows.findIndex((row) => isData(row, columns)) }];
  });
  return (
    named.find((layout) => layout.date.length > 0) ??
    unnamed[0] ??
    // Split at its spaces, any title with `answers` in it would pass for a header.
    named.find((layout) => layout.delimiter !== ' ')
  );
}

/** The rows of CSV text, blank ones included, with their cells trimmed. */
export function splitLines(text: string, delimiter: string, { isExcerpt = false } = {}): Line[] {
  const { parse, CsvError } = csvParser();
  const texts = text.split('\n');
  const lines: Line[] = [];
  let linesRead = 0;
  const collect = (cells: string[], info: Info) => {
    lines.push({
      number: linesRead + 1,
      text: texts.slice(linesRead, info.lines).join('\n'),
      cells: cells
        .map(bareCell)
        // Columns that are aligned with spaces have no empty cells between them.
        .filter((cell) => cell !== '' || delimiter !== ' '),
    });
    linesRead = info.lines;
    return null;
  };
  try {
    parse(text, {
      delimiter,
      ltrim: delimiter.trim() !== '',
      relax_column_count: true,
      relax_quotes: true,
      on_record: collect,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // An excerpt can end inside a quoted cell, or be split at the wrong delimiter.
    if (!isExcerpt) throw new InputError(`line ${linesRead + 1} has a stray quote; remove it.`);
  }
  return lines;
}

/** Without column names, a row has to leave no choice: one date and one word. */
function columnsByContents(cells: readonly string[]): Columns | undefined {
  const dates = cells.filter(looksLikeDate);
  const words = cells.filter((cell) => isWord(cell.toLowerCase()));
  if (dates.length !== 1 || words.length !== 1) return undefined;
  return {
    date: [cells.indexOf(dates[0]!)],
    word: cells.indexOf(words[0]!),
    number: cells.findIndex((cell) => PUZZLE_NUMBER.test(cell)),
    isNumberNamed: false,
  };
}

/** Also true with a slip in the date or in the word, so that such a row is not taken for a title. */
function isData(cells: readonly string[], columns: Columns): boolean {
  const [date = '', word = ''] = [cells[columns.date[0]!], cells[columns.word]];
  const hasWord = isWord(word.toLowerCase());
  return looksLikeDate(date) || (hasWord && cells.some((cell) => /\d/.test(cell)));
}
