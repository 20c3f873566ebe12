// The entries of a table that has columns. Every row below its header has to be one.
import { InputError } from '../common/errors';
import { quote } from '../common/wording';
import {
  isFiveLetters,
  placeOf,
  plainName,
  wordColumnIn,
  type Table,
  type TableRow,
} from '../files/table/table';
import { DATE_ORDERS, looksLikeDate, MONTH_HEADING, readDate } from '../files/written-dates';
import { isFooter, skippedRow, type RawAnswers, type RawAnswer, type NumberLabel } from './entry';

/** Which cells of a row hold what. */
export interface AnswerColumns {
  readonly word: number;
  /** No column, one, or those of the year, the month and the day. */
  readonly date: readonly number[];
  readonly number?: number | undefined;
  readonly numberLabel?: NumberLabel | undefined;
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
/** The columns of a table without names are worked out from this many rows. */
const SAMPLE_ROWS = 50;

/** Returns undefined if the table has no columns of words and days. */
export function columnEntries(table: Table): RawAnswers | undefined {
  // Spaces also stand within dates, so only a header makes columns of them.
  const hasColumns = table.names !== undefined || (table.delimiter ?? ' ') !== ' ';
  const columns = hasColumns ? answerColumnsOf(table) : undefined;
  if (!columns) return undefined;

  const rows = dataRowsOf(table, columns);
  const isAnswer = ({ cells }: TableRow) =>
    isFiveLetters(cells[columns.word] ?? '') &&
    (columns.date.length > 0
      ? looksLikeDate(cells[columns.date[0]!] ?? '')
      : isNumber(cells[columns.number!] ?? ''));
  const isMisaligned = (row: TableRow) =>
    row.cells.length !== table.names?.length && !isAnswer(row);
  if (table.delimiter === ' ' && rows.some(isMisaligned)) return undefined;

  for (const row of rows) checkHasOneDay(table, row, columns);
  checkWordColumnsAgree(table, rows, columns);
  const above = [...table.headings, ...table.rows.slice(0, table.rows.indexOf(rows[0]!))];
  return {
    entries: rows.map((row) => entryOf(table, row, columns)),
    skipped: above.filter(isAnswer).map((row) => skippedRow(table, row, 'stands above the header')),
  };
}

/** The rows without headings between months, footers, and the titles of a table that has no header. */
export function dataRowsOf({ names, rows }: Table, columns: AnswerColumns): TableRow[] {
  // A slip in the date or in the word must not make a row pass for a title.
  const isData = ({ cells }: TableRow) =>
    looksLikeDate(cells[columns.date[0]!] ?? '') ||
    (isFiveLetters(cells[columns.word] ?? '') && cells.some((cell) => /\d/.test(cell)));
  const first = names ? 0 : rows.findIndex(isData);
  const hasWord = ({ cells }: TableRow) => isFiveLetters(cells[columns.word] ?? '');
  return rows
    .slice(first)
    .filter((row) => !MONTH_HEADING.test(row.text) && (hasWord(row) || !isFooter(row)));
}

/** Returns undefined if there is no column of words, or none of dates or numbers. */
export function answerColumnsOf(table: Table): AnswerColumns | undefined {
  const { names, wordColumn } = table;
  if (!names) return columnsByContents(table);
  if (wordColumn === undefined) return undefined;

  const plain = names.map(plainName);
  const date = dateColumnsOf(table, plain);
  // In the Times' own files, only the date and the word are reliable.
  if (plain.includes('printdate') && plain.includes('dayssincelaunch'))
    return { word: wordColumn, date };
  for (const [numberLabel, test] of NUMBER_NAMES) {
    const number = plain.findIndex(
      (name, column) =>
        test.test(name) &&
        !(name === 'day' && plain.includes('month')) &&
        holds(table, column, isNumber),
    );
    if (number >= 0) return { word: wordColumn, date, number, numberLabel };
  }
  return date.length > 0 ? { word: wordColumn, date } : undefined;
}

/** Of several columns of dates, their names have to say which is the puzzle's, or they have to agree. */
function dateColumnsOf(table: Table, names: readonly string[]): readonly number[] {
  const parts = ['year', 'month', 'day'].map((name) => names.indexOf(name));
  const holdsDates = (name: string, column: number) =>
    PUZZLE_DATE_NAME.test(name) ||
    /^(date|timestamp)/.test(name) ||
    (name === 'day' && !holds(table, column, isNumber)) ||
    holds(table, column, looksLikeDate);
  const all = [...names.keys()].filter(
    (column) => column !== table.wordColumn && holdsDates(names[column]!, column),
  );
  const named = all.filter((column) => PUZZLE_DATE_NAME.test(names[column]!));
  if (named.length === 0 && !parts.includes(-1)) return parts;

  const others = all.filter((column) => !ROW_DATE_NAME.test(names[column]!));
  const [first, ...rivals] = [named, others, all].find((columns) => columns.length > 0) ?? [];
  if (first === undefined) return [];
  for (const row of table.rows.filter((each) => !isFooter(each))) {
    const datesIn = (column: number) =>
      DATE_ORDERS.map((order) => readDate(row.cells[column] ?? '', order));
    const rival = rivals.find(
      (column) =>
        looksLikeDate(row.cells[column] ?? '') &&
        !datesIn(column).some((date) => date && datesIn(first).includes(date)),
    );
    if (rival === undefined) continue;
    checkHasOneDay(table, row, { word: table.wordColumn!, date: [first] });
    const [one, other] = [first, rival].map((column) => quote(table.names![column]!));
    throw new InputError(
      `${placeOf(table, row)} has different dates under ${one} and ${other}; call the puzzle's column "date", and no other.`,
    );
  }
  return [first];
}

/** Without names, the columns are those of most rows that leave no choice: one date and one word. */
function columnsByContents({ rows }: Table): AnswerColumns | undefined {
  const layouts = rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => {
    const [dates, words] = [cells.filter(looksLikeDate), cells.filter(isFiveLetters)];
    if (dates.length !== 1 || words.length !== 1) return [];
    const number = cells.findIndex(isNumber);
    return {
      date: [cells.indexOf(dates[0]!)],
      word: cells.indexOf(words[0]!),
      ...(number >= 0 && { number }),
    };
  });
  const countOf = ({ date, word }: AnswerColumns) =>
    layouts.filter((each) => each.date[0] === date[0] && each.word === word).length;
  return layouts.toSorted((one, other) => countOf(other) - countOf(one))[0];
}

/** Throws an `InputError` if the cells that are not read hold a second day and its word. */
function checkHasOneDay(table: Table, row: TableRow, columns: AnswerColumns): void {
  if (row.cells.length < 4) return;
  const read = [columns.word, columns.number, ...columns.date];
  const unread = [...row.cells.entries()].filter(([column]) => !read.includes(column));
  const isDay = (cell: string) =>
    looksLikeDate(cell) || (columns.date.length === 0 && isNumber(cell));
  const mayHoldWords = (name = '') => name === '' || wordColumnIn([name.replace(/\d+$/, '')]) === 0;
  const hasWord = unread.some(
    ([column, cell]) => isFiveLetters(cell) && mayHoldWords(table.names?.[column]),
  );
  if (hasWord && unread.some(([, cell]) => isDay(cell))) {
    throw new InputError(
      `${placeOf(table, row)} has several days side by side; put one day on each row.`,
    );
  }
}

/** Throws an `InputError` if another column that is named for words, such as `answer`, disagrees. */
function checkWordColumnsAgree(
  table: Table,
  rows: readonly TableRow[],
  { word }: AnswerColumns,
): void {
  for (const [rival, name] of (table.names ?? []).entries()) {
    if (wordColumnIn([name]) === undefined) continue;
    const row = rows.find(
      ({ cells }) =>
        isFiveLetters(cells[rival] ?? '') &&
        cells[rival]!.toLowerCase() !== cells[word]?.toLowerCase(),
    );
    if (!row) continue;
    throw new InputError(
      `${placeOf(table, row)} has different words under ${quote(table.names![word]!)} and ${quote(name)}; rename the column that is not the answer.`,
    );
  }
}

export function entryOf(table: Table, row: TableRow, columns: AnswerColumns): RawAnswer {
  const cellAt = (column = -1) => row.cells[column] ?? '';
  const date = columns.date.map(cellAt).join('-');
  const [, digits] = PUZZLE_NUMBER.exec(cellAt(columns.number)) ?? [];
  return {
    place: placeOf(table, row),
    word: cellAt(columns.word),
    date: /[\p{L}\d]/u.test(date) ? date : undefined,
    number: digits === undefined ? undefined : Number(digits.replace(/\D/, '')),
    numberLabel: columns.numberLabel,
  };
}

function holds({ rows }: Table, column: number, test: (cell: string) => boolean): boolean {
  return rows.slice(0, SAMPLE_ROWS).some(({ cells }) => test(cells[column] ?? ''));
}

function isNumber(cell: string): boolean {
  return PUZZLE_NUMBER.test(cell);
}
