import { CsvError, parse, type Info } from 'csv-parse/sync';
import { isWord } from '../game/colours';
import { InputError } from '../common/errors';
import { looksLikeDate } from './written-dates';

export const HEADER = 'date,word';
const DELIMITERS = [',', ';', '\t', '|', ' '];
/** What the two columns may be called. Where a table has several of these, the first counts. */
const DATE_NAMES = ['date', 'print_date', 'day'];
const WORD_NAMES = ['word', 'answer', 'solution'];
/** The table has to start within this many characters, below any title. */
const EXCERPT_LENGTH = 4096;

interface Columns {
  readonly dateColumn: number;
  readonly wordColumn: number;
}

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
export function findLayout(text: string): Layout {
  const excerpt = text.slice(0, EXCERPT_LENGTH);
  const splits = DELIMITERS.map((delimiter) => ({
    delimiter,
    rows: splitLines(excerpt, delimiter, { isExcerpt: true }).map((line) => line.cells),
  }));
  for (const { delimiter, rows } of splits) {
    const header = rows.findIndex(isHeader);
    if (header >= 0) return { delimiter, ...columnsByName(rows[header]!)!, headerRows: header + 1 };
  }
  for (const { delimiter, rows } of splits) {
    const columns = rows.map(columnsByContents).find(Boolean);
    if (!columns) continue;
    return {
      delimiter,
      ...columns,
      headerRows: rows.findIndex((row) => isMeantAsData(row, columns)),
    };
  }
  throw new InputError(`no columns of dates and words were found; start it with "${HEADER}".`);
}

export function isHeader(cells: readonly string[]): boolean {
  return columnsByName(cells) !== undefined;
}

/** The rows of CSV text, blank ones included, with their cells trimmed. */
export function splitLines(text: string, delimiter: string, { isExcerpt = false } = {}): Line[] {
  const texts = text.split('\n');
  const lines: Line[] = [];
  let linesRead = 0;
  const collect = (cells: string[], info: Info) => {
    lines.push({
      number: linesRead + 1,
      text: texts.slice(linesRead, info.lines).join('\n'),
      cells: cells
        .map((cell) => cell.replaceAll('\0', '').trim())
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

function columnsByName(cells: readonly string[]): Columns | undefined {
  const titles = cells.map((cell) => cell.toLowerCase());
  const columnOf = (names: string[]) =>
    names.map((name) => titles.indexOf(name)).find((column) => column >= 0);
  const [dateColumn, wordColumn] = [columnOf(DATE_NAMES), columnOf(WORD_NAMES)];
  if (dateColumn === undefined || wordColumn === undefined) return undefined;
  return { dateColumn, wordColumn };
}

/** Without column names, a row has to leave no choice: one date and one word. */
function columnsByContents(cells: readonly string[]): Columns | undefined {
  const dates = cells.filter(looksLikeDate);
  const words = cells.filter((cell) => isWord(cell.toLowerCase()));
  if (dates.length !== 1 || words.length !== 1) return undefined;
  return { dateColumn: cells.indexOf(dates[0]!), wordColumn: cells.indexOf(words[0]!) };
}

/** Also true with a slip in the date or in the word, so that such a row is not taken for a title. */
function isMeantAsData(cells: readonly string[], columns: Columns): boolean {
  const [date = '', word = ''] = [cells[columns.dateColumn], cells[columns.wordColumn]];
  return looksLikeDate(date) || (/\d/.test(date) && isWord(word.toLowerCase()));
}
