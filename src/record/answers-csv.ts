import { CsvError, parse, type Info } from 'csv-parse/sync';
import { isWord } from '../game/colours';
import { InputError } from '../game/errors';
import { quote } from '../game/quote';
import { formatNumber } from '../game/share';
import type { PastAnswer } from '../solver/prior';
import { DATE_ORDERS, looksLikeDate, readDate, type DateOrder } from './written-dates';

const HEADER = 'date,word';
const DELIMITERS = [',', ';', '\t', '|', ' '];
/** What the two columns may be called. Where a table has several of these, the first counts. */
const DATE_NAMES = ['date', 'print_date', 'day'];
const WORD_NAMES = ['word', 'answer', 'solution'];
/** The table has to start within this many characters, below any title. */
const EXCERPT_LENGTH = 4096;
/** More than a century of days. */
const MOST_LINES = 40_000;

/** A table of past answers. It keeps its own text, so that adding to it loses nothing. */
export interface AnswerTable {
  readonly layout: Layout;
  readonly lines: readonly Line[];
}

interface Layout {
  readonly delimiter: string;
  readonly dateColumn: number;
  readonly wordColumn: number;
  /** How many rows of titles and column names come before the data. */
  readonly headerRows: number;
}

interface Line {
  readonly number: number;
  readonly text: string;
  readonly cells: readonly string[];
  /** Headers, comments and blank lines have none. */
  readonly answer?: PastAnswer | undefined;
}

/**
 * Reads CSV text with `\n` line ends, in any common dialect. Whatever is wrong or ambiguous throws
 * an `InputError`, whose message names the line and is written to follow the file's name.
 */
export function parseAnswerTable(text: string, order?: DateOrder): AnswerTable {
  if (text.split('\n', MOST_LINES + 1).length > MOST_LINES) {
    throw new InputError(`there are over ${formatNumber(MOST_LINES)} lines; keep one a day.`);
  }
  const source = text.trim() === '' ? HEADER : text;
  const layout = findLayout(source);
  const lines = splitLines(source, layout.delimiter);
  const data = lines.slice(layout.headerRows).filter(holdsData);
  const dates = readDates(data, layout, order ? [order] : DATE_ORDERS);
  const answers = new Map(
    data.map((line, index) => [line, { date: dates[index]!, word: readWord(line, layout) }]),
  );
  return { layout, lines: lines.map((line) => ({ ...line, answer: answers.get(line) })) };
}

/** The table's answers, in the order of its lines. */
export function answersIn(table: AnswerTable): PastAnswer[] {
  return table.lines.flatMap((line) => line.answer ?? []);
}

/** The table's text with more answers, oldest first. A comment stays below the line it follows. */
export function textWith({ layout, lines }: AnswerTable, answers: readonly PastAnswer[]): string {
  let date = '';
  const kept = lines
    .filter(({ text }) => text.trim() !== '')
    .map(({ text, answer }) => ({ text, date: (date = answer?.date ?? date) }));
  const added = answers.map((answer) => ({ text: formatLine(answer, layout), date: answer.date }));
  return [...kept, ...added]
    .sort((first, second) => first.date.localeCompare(second.date))
    .map(({ text }) => `${text}\n`)
    .join('');
}

function formatLine({ date, word }: PastAnswer, layout: Layout): string {
  const cells: string[] = [];
  cells[layout.dateColumn] = date;
  cells[layout.wordColumn] = word;
  return cells.join(layout.delimiter);
}

function findLayout(text: string): Layout {
  const top = text.slice(0, EXCERPT_LENGTH);
  for (const columnsOf of [columnsByName, columnsByContents]) {
    for (const delimiter of DELIMITERS) {
      const rows = splitLines(top, delimiter, { isExcerpt: true }).map((line) => line.cells);
      const row = rows.findIndex((cells) => columnsOf(cells));
      if (row < 0) continue;
      const columns = columnsOf(rows[row]!)!;
      const headerRows =
        columnsOf === columnsByName
          ? row + 1
          : rows.findIndex((cells) => looksLikeDate(cells[columns.dateColumn] ?? ''));
      return { delimiter, ...columns, headerRows };
    }
  }
  throw new InputError(`no columns of dates and words were found; start it with "${HEADER}".`);
}

type Columns = Pick<Layout, 'dateColumn' | 'wordColumn'>;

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

function splitLines(text: string, delimiter: string, { isExcerpt = false } = {}): Line[] {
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

/** False for blank rows, rules, comments, code fences, and the header of a second file pasted on. */
function holdsData({ text, cells }: Line): boolean {
  return /[\p{L}\d]/u.test(text) && !/^\s*(#(?!\d)|```)/.test(text) && !columnsByName(cells);
}

/** One order has to fit the whole file, so a single `31/01/2025` settles every `01/02/2025`. */
function readDates(data: readonly Line[], layout: Layout, orders: readonly DateOrder[]): string[] {
  const cell = (line: Line) => line.cells[layout.dateColumn] ?? '';
  const mention = (line: Line) => `the date ${quote(cell(line))} on line ${line.number}`;

  let readings = orders.map((order) => ({ order, dates: [] as string[] }));
  for (const line of data) {
    readings = readings.filter(({ order, dates }) => {
      const date = readDate(cell(line), order);
      return date && dates.push(date);
    });
    if (readings.length > 0) continue;
    const isReal = DATE_ORDERS.some((order) => readDate(cell(line), order));
    const fault = isReal ? 'has day and month the other way round' : 'is not a real day';
    throw new InputError(`${mention(line)} ${fault}; write it as YYYY-MM-DD.`);
  }

  const { dates } = readings[0]!;
  for (const other of readings) {
    const index = dates.findIndex((date, each) => date !== other.dates[each]);
    if (index < 0) continue;
    throw new InputError(
      `${mention(data[index]!)} is ambiguous, ${dates[index]} or ${other.dates[index]}; write dates ` +
        `as YYYY-MM-DD, or use "history import" with --date-order ${readings[0]!.order} or ${other.order}.`,
    );
  }
  return dates;
}

function readWord({ number, cells }: Line, layout: Layout): string {
  const cell = cells[layout.wordColumn] ?? '';
  if (isWord(cell.toLowerCase())) return cell.toLowerCase();
  const fault = cell === '' ? 'no word' : `${quote(cell)} in place of a five-letter word`;
  throw new InputError(`line ${number} has ${fault}; correct or delete the line.`);
}
