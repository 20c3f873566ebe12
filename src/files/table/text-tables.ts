// CSV and plain text: the delimiter, the rows, and where each table's header is.
import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../common/errors';
import { looksLikeDate } from '../written-dates';
import {
  bareCell,
  isFiveLetters,
  plainName,
  shareOf,
  wordColumnIn,
  type Table,
  type TableRow,
} from './table';

/** Commas come last, because they also stand within dates and notes. */
const DELIMITERS = ['\t', ';', '|', ','];
/** The delimiter is worked out from this many lines. */
const SAMPLE_LINES = 60;
/** Of a longer line, this many characters are enough to judge by. It is no header. */
const MAX_SAMPLE_LENGTH = 20_000;
/** A header may stand below this many rows of titles. */
const MAX_TITLES = 10;
/** A header is compared with this many rows below it. */
const ROWS_BELOW = 5;
/** A quoted cell is taken to span no more lines than this. */
const MAX_CELL_LINES = 200;
/** A `#` also starts a puzzle's number, a column's name, and a spreadsheet's error such as `#REF!`. */
const COMMENT = /^\s*(\/\/|```|sep=|#(?![\d,;|\t]|([A-Z/0]+[!?]|N\/A)[,;\t|]))/;

/** As in `Top 100 words` and `Wordle answers`. */
const TITLE = /^\p{Lu}\p{Ll}+( [\p{L}\d'-]+)*? (words|answers|list)\b( \p{L}+)*\W*$/u;

type Cells = readonly (readonly string[])[];

export function textTables(text: string, format: 'text' | 'html'): Table[] {
  const lines = text.split('\n');
  const delimiter = delimiterOf(sampleOf(lines, SAMPLE_LINES));
  return tablesOf(tableRows(lines, delimiter), { format, delimiter });
}

/** The starts of the first so many lines. A whole list may stand on one. */
export function sampleOf(lines: readonly string[], count: number): string[] {
  return lines.slice(0, count).map((line) => line.slice(0, MAX_SAMPLE_LENGTH));
}

/** The delimiter under which there is a header, or else the one that most lines have. */
function delimiterOf(lines: readonly string[]): string {
  const present = DELIMITERS.filter((delimiter) => lines.some((line) => line.includes(delimiter)));
  const splits = present.map((delimiter) => {
    const rows = tableRows(lines, delimiter);
    const data = rows.filter((row) => !isComment(row));
    const share = data.length > 0 ? shareOf(data, ({ cells }) => cells.length > 1) : 0;
    return { delimiter, share, hasHeader: findHeader(rows, delimiter) !== undefined };
  });
  const [commonest] = splits
    .filter(({ share }) => share >= 0.5)
    .sort((one, other) => other.share - one.share);
  return (splits.find(({ hasHeader }) => hasHeader) ?? commonest)?.delimiter ?? ' ';
}

/** The rows that have a letter or a digit. */
export function tableRows(lines: readonly string[], delimiter: string): TableRow[] {
  const rows: TableRow[] = [];
  const add = (row: TableRow) => /[\p{L}\d]/u.test(row.text) && rows.push(row);
  // Only quotes call for a CSV parser, which takes ten times as long.
  if (delimiter === ' ' || !lines.some((line) => line.includes('"'))) {
    lines.forEach((text, index) => add(new UnquotedRow(index + 1, text, delimiter)));
    return rows;
  }

  let first = 0;
  for (const cells of parseCsv(withoutStrayQuotes(lines, delimiter).join('\n'), delimiter)) {
    const next = cells.reduce((line, cell) => line + (cell.match(/\n/g)?.length ?? 0), first + 1);
    add({
      place: first + 1,
      text: lines.slice(first, next).join('\n'),
      cells: cells.map(bareCell),
    });
    first = next;
  }
  return rows;
}

/** A word list has millions of rows whose cells nobody asks for, so they are split on demand. */
class UnquotedRow implements TableRow {
  private split: readonly string[] | undefined;

  constructor(
    readonly place: number,
    readonly text: string,
    private readonly delimiter: string,
  ) {}

  get cells(): readonly string[] {
    const { text, delimiter } = this;
    this.split ??= (delimiter === ' ' ? text.trim().split(/\s+/) : text.split(delimiter)).map(
      bareCell,
    );
    return this.split;
  }
}

function parseCsv(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: '\n',
      ltrim: delimiter !== '\t',
      relax_column_count: true,
      relax_quotes: true,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      `there is a stray quote on line ${String(error.lines)} or above; remove it.`,
    );
  }
}

/**
 * A lone quote, such as a ditto mark, would swallow the rows up to the next one. It opens a cell of
 * several lines only if it is closed, and none of those lines starts like a row of its own.
 */
function withoutStrayQuotes(lines: readonly string[], delimiter: string): string[] {
  const hasLoneQuote = (line: string) => line.includes('"') && line.split('"').length % 2 === 0;
  const kindOf = (cell: string) =>
    /\d/.test(cell) ? 'number' : isFiveLetters(bareCell(cell)) ? 'word' : 'text';
  const startOf = (line: string) => line.split(delimiter, 2).map(kindOf).join();

  const result = [...lines];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    if (!hasLoneQuote(line)) continue;
    const following = lines.slice(index + 1, index + MAX_CELL_LINES);
    const rest = following.slice(0, following.findIndex(hasLoneQuote) + 1);
    const hasRow = rest.some((each) => each.includes(delimiter) && startOf(each) === startOf(line));
    const opensCell = `${delimiter}${line}`.split(delimiter).some((cell) => /^\s*"/.test(cell));
    if (opensCell && rest.length > 0 && !hasRow) index += rest.length;
    else result[index] = line.replace(/"(?=[^"]*$)/, '”');
  }
  return result;
}

export function isComment({ text }: TableRow): boolean {
  // `# 1322, toast` is a puzzle, and `# 100 words` is not.
  const isPuzzle =
    /^\s*# [\d,]{1,5}([,;|\t:].*?[,;|\t ]|[ ,;|\t:-]+)(?!words)[a-z]{5}\s*($|[,;|\t\d])/i;
  return COMMENT.test(text) && !isPuzzle.test(text);
}

/** Sorts rows into headings and data. A later header, as in two files joined, starts a new table. */
export function tablesOf(
  all: readonly TableRow[],
  kind: Pick<Table, 'format' | 'delimiter'>,
): Table[] {
  const header = findHeader(all, kind.delimiter);
  const data = all.filter((row) => row === header?.row || !isComment(row));
  const start = header ? data.indexOf(header.row) + 1 : countHeadings(data);
  // A header whose name for words is itself a five-letter word could also be data.
  const isSureHeader = header && !isFiveLetters(header.row.cells[header.wordColumn]!);

  const headings = data.slice(0, isSureHeader ? start - 1 : start);
  const tables = [{ ...kind, ...(header && columnsOf(header)), headings, rows: [] as TableRow[] }];
  for (let index = start; index < data.length; index++) {
    const row = data[index]!;
    const isRepeat = row.text === header?.row.text;
    const isLater =
      isRepeat || (/\bdate\b/i.test(row.text) && /\d/.test(data[index + 1]?.text ?? ''));
    const later = isRepeat ? header : isLater && headerAt(data, index, kind.delimiter);
    if (later) tables.push({ ...kind, ...columnsOf(later), headings: [], rows: [] });
    else tables.at(-1)!.rows.push(row);
  }
  return tables;
}

interface Header {
  readonly row: TableRow;
  readonly wordColumn: number;
}

function columnsOf({ row, wordColumn }: Header): Pick<Table, 'names' | 'wordColumn'> {
  return { names: namesIn(row), wordColumn };
}

/** The row that names a column of words. A title such as `Wordle answers,,` can too, but names fewer. */
function findHeader(rows: readonly TableRow[], delimiter: string | undefined): Header | undefined {
  const top = rows.slice(0, SAMPLE_LINES);
  const last = top.filter((row) => !isComment(row))[MAX_TITLES];
  const nameCount = ({ row }: Header) => row.cells.filter(Boolean).length;
  return top
    .slice(0, last && top.indexOf(last))
    .flatMap((_, index) => headerAt(rows, index, delimiter) ?? [])
    .sort((one, other) => nameCount(other) - nameCount(one))[0];
}

/**
 * Returns a row as a header, or undefined if it is none. It has to name a column of words, and then:
 * 1. Between spaces or in a comment, it has to line up with rows below that hold numbers.
 * 2. Otherwise it is enough that those rows hold numbers, or that it is the first wide row and is
 *    not itself a row of words.
 */
function headerAt(
  rows: readonly TableRow[],
  index: number,
  delimiter: string | undefined,
): Header | undefined {
  const row = rows[index]!;
  if (row.text.length > MAX_SAMPLE_LENGTH) return undefined;
  const names = namesIn(row);
  const isNoName = (name: string) => /^#?\d[\d\W]*$|[={}]/.test(name) || looksLikeDate(name);
  if (names.length < 2 || names.some(isNoName)) return undefined;
  const below = cellsBelow(rows, index).filter((cells) => cells.join() !== row.cells.join());
  const wordColumn = wordColumnIn(names, below);
  if (wordColumn === undefined) return undefined;

  const hasNumbers = below.length > 0 && shareOf(below, (cells) => /\d/.test(cells.join())) > 0.5;
  const isEmptyTable = below.length === 0 && names.some((name) => plainName(name) === 'date');
  let isHeader = hasNumbers || isEmptyTable;
  if (delimiter === ' ' || isComment(row)) {
    // Any title or comment may mention words. It is a header only if it lines up with what follows.
    isHeader &&=
      !(delimiter === ' ' && isComment(row)) &&
      names.every((name) => !/[ :]/.test(name)) &&
      shareOf(below, (cells) => cells.length === names.length) > 0.5;
  } else {
    const hasWideRowAbove = rows
      .slice(0, index)
      .some(
        (above) =>
          !isComment(above) && above.cells.filter(Boolean).length >= names.filter(Boolean).length,
      );
    isHeader ||= !hasWideRowAbove && below.length > 0 && !isRowOfWords(names, below, wordColumn);
  }
  return isHeader ? { row, wordColumn } : undefined;
}

function namesIn({ cells }: TableRow): string[] {
  return cells.map((name) => name.replace(/^#\s*(?=\p{L})/u, ''));
}

/** `word,kind` is a header, but `witch,words,worse` above more of the same is a row of words. */
function isRowOfWords(names: readonly string[], below: Cells, wordColumn: number): boolean {
  const cells = [names, ...below].flat().filter(Boolean);
  if (cells.every(isOneWord) && (names.length > 4 || cells.every(isFiveLetters) || isSorted(cells)))
    return true;
  const words = [names, ...below].map((each) => each[wordColumn] ?? '');
  return isFiveLetters(words[0]!) && isSorted(words);
}

/** In a table that names no column of words: how many rows at its top are headings. */
function countHeadings(rows: readonly TableRow[]): number {
  let count = 0;
  for (const [index, row] of rows.slice(0, MAX_TITLES).entries()) {
    const below = cellsBelow(rows, index);
    if (below.length === 0) break;
    if (labelsNumbers(row.cells, below)) return index + 1;
    if (isListName(row.cells, below)) {
      const further = cellsBelow(rows, index + 1);
      const hasHeader = further.length > 0 && labelsNumbers(below[0]!, further);
      return index + (hasHeader ? 2 : 1);
    }
    if (index === count && TITLE.test(row.text)) count++;
    // The data has begun, unless this is a title such as `Valid words`.
    const words = row.cells.filter((cell) => /\p{L}/u.test(cell));
    if (words.every(isFiveLetters) && words.every((word) => isSameCase(word, words[0]!))) break;
  }
  return count;
}

/** Whether a line such as `words` names the list. Some such names are five-letter words too. */
function isListName([name = '', ...rest]: readonly string[], below: Cells): boolean {
  if (rest.length > 0 || wordColumnIn([name]) === undefined) return false;
  const words = [name, ...below.map(([first = '']) => first)];
  if (!isFiveLetters(name) || !isSameCase(name, words[1]!)) return true;
  return name.toLowerCase() === 'words' && !isSorted(words);
}

/** Whether a row has a label where every row below has a number, as in `guess,count`. */
function labelsNumbers(cells: readonly string[], below: Cells): boolean {
  if (/\d/.test(cells.join()) || below.some((each) => each.length !== cells.length)) return false;
  return cells.some(
    (cell, column) =>
      /^(?!(n\/?a|nan|null|none)$)\p{L}/iu.test(cell) &&
      cells.length > 1 &&
      below.every((each) => /^-?\d/.test(each[column]!)),
  );
}

function cellsBelow(rows: readonly TableRow[], index: number): Cells {
  return rows
    .slice(index + 1, index + SAMPLE_LINES)
    .filter((row) => !isComment(row))
    .slice(0, ROWS_BELOW)
    .map(({ cells }) => cells);
}

function isSorted(words: readonly string[]): boolean {
  return words.every((word, at) => isSameCase(word, words[0]!) && word > (words[at - 1] ?? ''));
}

function isSameCase(one: string, other: string): boolean {
  const caseOf = (word: string) =>
    [word === word.toLowerCase(), word === word.toUpperCase()].join();
  return caseOf(one) === caseOf(other);
}

export function isOneWord(cell: string): boolean {
  return /^[\p{L}'’-]+$/u.test(cell);
}
