// The answers in a table: its named columns, or else the one date and one word of each row.
import { InputError } from '../common/errors';
import { quote } from '../common/wording';
import {
  bare,
  DELIMITERS,
  findHeader,
  headerIn,
  holdsData,
  rowsOf,
  wordColumnIn,
  type Header,
  type Row,
} from '../files/lists/table';
import { DATE_ORDERS, looksLikeDate, MONTH_HEADING, readDate } from '../files/written-dates';
import { FOOTER, isFiveLetters, skippedLine, type NumberLabel, type RawAnswer } from './entry';

/** Which cells of a row hold what. */
export interface Columns {
  readonly word: number;
  /** No column, one, or those of the year, the month and the day. */
  readonly date: readonly number[];
  /** Other columns of dates that could as well be the puzzle's, and so have to agree. */
  readonly rivalDates?: readonly number[];
  readonly number?: number | undefined;
  readonly numberLabel?: NumberLabel | undefined;
}

export interface AnswerTable {
  readonly delimiter: string;
  readonly header?: Header | undefined;
  readonly columns: Columns;
  /** Those that have to be a day and its answer. */
  readonly rows: readonly Row[];
  /** The rows that could have been meant as one, each as the object of "skipped". */
  readonly skipped: readonly string[];
}

/** As in `1322`, `#1,322`, `Day 1322`, or a spreadsheet's `1322.0`. */
const PUZZLE_NUMBER = /^(?:wordle|day|puzzle|no\.?)? ?#? ?(\d[,. ]\d{3}|\d{1,4})(?:\.0+)?$/i;
/** Columns called `id` or `index` always count the rows, and have no label. */
const NUMBER_NAMES: readonly (readonly [NumberLabel, RegExp])[] = [
  ['puzzle', /^(dayssincelaunch|dayoffset|(wordle|puzzle)#?(number|num|no|nr|id)?)$/],
  ['likely', /^((game|day)#?(number|num|no|nr|id)?|number|num)$/],
  ['row', /^(#|no|nr|n)$/],
];
const PUZZLE_DATE_NAME = /^(print|puzzle|wordle|game|answer)?date$/;
/** Dates of the row itself, which are the puzzle's only if the table has no other. */
const ROW_DATE_NAME = /added|created|updated|modified|entered|exported|timestamp/;
/** Without a header, the columns have to show within so many characters. */
const EXCERPT_LENGTH = 4000;

const isNumber = (cell: string) => PUZZLE_NUMBER.test(cell);

/** One table for each header, as in two files joined. There are none if no columns hold days and words. */
export function answerTables(text: string): AnswerTable[] {
  const first = findHeader(text);
  const layout = first ?? layoutWithoutHeader(text);
  if (!layout) return [];
  const { delimiter } = layout;
  const parts = [{ header: first, rows: [] as Row[] }];
  const above: Row[] = [];
  for (const row of dataRowsOf(text, delimiter)) {
    const header = first && row.line > first.line && headerIn(row, delimiter);
    if (first && row.line < first.line) above.push(row);
    else if (header) parts.push({ header, rows: [] });
    else if (row.line !== first?.line) parts.at(-1)!.rows.push(row);
  }
  return parts.flatMap(({ header, rows }, at) => {
    const cells = rows.map((row) => row.cells);
    const columns = header ? namedColumns(header.names, cells) : (layout as Layout).columns;
    return columns ? tableOf({ delimiter, header, columns }, at === 0 ? above : [], rows) : [];
  });
}

function dataRowsOf(text: string, delimiter: string): Row[] {
  return [...rowsOf(text, delimiter)]
    .filter((row) => holdsData(row) && !MONTH_HEADING.test(row.text))
    .map((row) => ({ ...row, cells: row.cells.map(bare) }));
}

type Layout = Pick<AnswerTable, 'delimiter' | 'columns'>;

/** The first row that leaves no choice, with one date and one word, sets the columns. */
function layoutWithoutHeader(text: string): Layout | undefined {
  for (const delimiter of DELIMITERS) {
    for (const { cells } of dataRowsOf(text.slice(0, EXCERPT_LENGTH), delimiter)) {
      const [dates, words] = [cells.filter(looksLikeDate), cells.filter(isFiveLetters)];
      if (dates.length !== 1 || words.length !== 1 || FOOTER.test(cells[0]!)) continue;
      const [date, word] = [cells.indexOf(dates[0]!), cells.indexOf(words[0]!)];
      return { delimiter, columns: { date: [date], word, number: cells.findIndex(isNumber) } };
    }
  }
  return undefined;
}

/** Sorts out titles and footers. A slip in a date or a word must not make a row pass for one. */
function tableOf(
  table: Omit<AnswerTable, 'rows' | 'skipped'>,
  above: Row[],
  all: Row[],
): AnswerTable {
  const { header, columns } = table;
  const hasWord = ({ cells }: Row) => isFiveLetters(cells[columns.word] ?? '');
  const hasDay = ({ cells }: Row) =>
    columns.date.length > 0
      ? looksLikeDate(cells[columns.date[0]!] ?? '')
      : isNumber(cells[columns.number!] ?? '');
  const start = header
    ? 0
    : all.findIndex((row) => hasDay(row) || (hasWord(row) && /\d/.test(row.text)));
  const isFooter = (row: Row) => !hasWord(row) && FOOTER.test(row.text) && !/^\W*\d/.test(row.text);
  const below = all.slice(start);
  const skipped = [
    ...above
      .filter((row) => hasDay(row) && hasWord(row))
      .map((row) => skippedLine(row, 'stands above the header')),
    ...below
      .filter((row) => isFooter(row) && hasDay(row) && !FOOTER.test(row.cells.find(Boolean)!))
      .map((row) => skippedLine(row, 'has a day but no five-letter word')),
  ];
  return { ...table, rows: below.filter((row) => !isFooter(row)), skipped };
}

/** `names` are plain ones. Returns undefined if there is no column of words, or none of dates or numbers. */
export function namedColumns(
  names: readonly string[],
  rows: readonly (readonly string[])[],
): Columns | undefined {
  const holds = (column: number, test: (cell: string) => boolean) =>
    rows.some((cells) => test(cells[column] ?? ''));
  const word = wordColumnIn(names, rows[0]);
  if (word === undefined) return undefined;

  const holdsDates = (name: string, column: number) =>
    PUZZLE_DATE_NAME.test(name) ||
    /^(date|timestamp)/.test(name) ||
    (name === 'day' && !holds(column, isNumber)) ||
    holds(column, looksLikeDate);
  const all = [...names.keys()].filter((at) => at !== word && holdsDates(names[at]!, at));
  const named = all.filter((at) => PUZZLE_DATE_NAME.test(names[at]!));
  const others = all.filter((at) => !ROW_DATE_NAME.test(names[at]!));
  const parts = ['year', 'month', 'day'].map((name) => names.indexOf(name));
  const likeliest = [named, others, all].find((columns) => columns.length > 0) ?? [];
  const date = named.length === 0 && !parts.includes(-1) ? parts : likeliest.slice(0, 1);

  // In the Times' own files, only the date and the word are reliable.
  if (names.includes('printdate') && names.includes('dayssincelaunch')) return { word, date };
  const columns = { word, date, rivalDates: date === parts ? [] : likeliest.slice(1) };
  for (const [numberLabel, pattern] of NUMBER_NAMES) {
    const number = names.findIndex(
      (name, at) =>
        pattern.test(name) && !(name === 'day' && names.includes('month')) && holds(at, isNumber),
    );
    if (number >= 0) return { ...columns, number, numberLabel };
  }
  return date.length > 0 ? columns : undefined;
}

/** Throws an `InputError` if the cells that are not read hold a second day, or gainsay those that are. */
export function answerIn(
  cells: readonly string[],
  place: string,
  columns: Columns,
  { names = [], cells: labels = names }: Partial<Pick<Header, 'names' | 'cells'>> = {},
): RawAnswer {
  const cellAt = (column = -1) => cells[column] ?? '';
  const [word, date] = [cellAt(columns.word), columns.date.map(cellAt).join('-')];
  const read = [columns.word, columns.number, ...columns.date];
  const unread = [...cells.keys()].filter((at) => !read.includes(at));
  // Guesses are taken for the answers only where no other column has a word.
  const isForWords = (at: number) =>
    names[columns.word] === 'guess' || wordColumnIn([(names[at] ?? '').replace(/\d+$/, '')]) === 0;
  const isDay = (at: number) => looksLikeDate(cellAt(at)) || (!date && isNumber(cellAt(at)));
  const under = (one: number, other: number) =>
    `under ${quote(labels[one]!)} and ${quote(labels[other]!)}`;

  const otherWords = unread.filter(
    (at) => isFiveLetters(cellAt(at)) && (!names[at] || isForWords(at)),
  );
  if (otherWords.length > 0 && unread.some(isDay))
    throw new InputError(`${place} has several days side by side; put one day on each row.`);
  const rivalWord = otherWords.find(
    (at) =>
      isForWords(at) && names[at] !== 'guess' && cellAt(at).toLowerCase() !== word.toLowerCase(),
  );
  if (rivalWord !== undefined) {
    throw new InputError(
      `${place} has different words ${under(columns.word, rivalWord)}; rename the column that is not the answer.`,
    );
  }
  const readings = (text: string) => DATE_ORDERS.flatMap((order) => readDate(text, order) ?? []);
  const rivalDate = columns.rivalDates?.find(
    (at) => isDay(at) && !readings(cellAt(at)).some((each) => readings(date).includes(each)),
  );
  if (rivalDate !== undefined) {
    throw new InputError(
      `${place} has different dates ${under(columns.date[0]!, rivalDate)}; call the puzzle's column "date", and no other.`,
    );
  }

  const [, digits] = PUZZLE_NUMBER.exec(cellAt(columns.number)) ?? [];
  return {
    place,
    word,
    date: /[\p{L}\d]/u.test(date) ? date : undefined,
    number: digits === undefined ? undefined : Number(digits.replace(/\D/, '')),
    numberLabel: columns.numberLabel,
  };
}

export function answersOfTable({ rows, columns, header }: AnswerTable): RawAnswer[] {
  return rows.map(({ cells, line }) => answerIn(cells, `line ${line}`, columns, header));
}
