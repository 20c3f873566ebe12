// Lines, and the tables that they make: CSV in any dialect, and Markdown.
import { CsvError, parse } from 'csv-parse/sync';
import { looksLikeDate } from '../written-dates';

export interface Line {
  /** From 1. */
  readonly line: number;
  /** In a table, it spans several lines where a quoted cell does. */
  readonly text: string;
}

export interface Row extends Line {
  readonly cells: readonly string[];
}

export interface Header extends Row {
  /** A space stands for any white space. */
  readonly delimiter: string;
  /** Its cells without their case, spaces and punctuation. */
  readonly names: readonly string[];
  readonly wordColumn: number;
}

/** Commas come after the others, because they also stand within dates and notes. */
export const DELIMITERS = ['\t', ';', '|', ',', ' '];

/** The names of a column of words, the surest first. */
const WORD_NAMES = [
  /^word$/,
  /^(answer|target)$/,
  /^(wordle|the|daily|correct|5letter|fiveletter)?(word|answer|solution)s?(list|oftheday)?$/,
  /^(lemma|headword|term|wort|mot|palabra|palavra|parola|woord|słowo|слово)$/,
  /^(wordle|guess)$/,
];
export const COUNT_NAME =
  /^((word)?counts?|fre[qck](?!.*ran[gk])\p{L}*|occurrences|weight|anzahl|häufigkeit)$/u;
const ROW_NAME = /^(id|index|.*rank)$/;
const DAY_NAME = /^(#|date|datum|day|no|number|puzzle)$/;

/** A header stands within so many lines of the top, comments aside. */
const MAX_TITLES = 10;
const MAX_HEADER_LENGTH = 2000;
/** A quoted cell spans no more lines than this. */
const MAX_CELL_LINES = 200;
/** So many rows are given to the CSV parser at a time, so that a long file needs no more memory. */
const BATCH = 5000;

/** A `#` also starts a puzzle's number, a column's name, and a spreadsheet's error such as `#REF!`. */
const COMMENT = /^\s*(\/\/|```|sep=|#(?![\d,;|\t]|([A-Z/0]+[!?]|N\/A)[,;\t|]))/;
/** `# 1322, toast` is a puzzle, and `# 100 words` is a comment. */
const PUZZLE =
  /^\s*# [\d,]{1,5}([,;|\t:].{0,40}?[,;|\t ]|[ ,;|\t:-]+)(?!words)[a-z]{5}\s*($|[,;|\t\d])/i;

/** Whether a line is neither a comment, nor without a letter or a digit, as an empty row or a rule is. */
export function holdsData({ text }: Line): boolean {
  return /[\p{L}\d]/u.test(text) && (!COMMENT.test(text) || PUZZLE.test(text));
}

export function* linesOf(text: string): Generator<Line> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = (text.indexOf('\n', start) + 1 || text.length + 1) - 1;
    yield { line, text: text.slice(start, end) };
    start = end + 1;
  }
}

export function* rowsOf(text: string, delimiter: string): Generator<Row> {
  let batch: Line[] = [];
  for (const row of joinedLines(text, delimiter)) {
    if (batch.push(row) < BATCH) continue;
    yield* withCells(batch, delimiter);
    batch = [];
  }
  yield* withCells(batch, delimiter);
}

/**
 * The lines of each row. A lone quote, such as a ditto mark, would swallow the rows up to the next
 * one. It opens a cell of several lines only if it is closed, and no line between starts like a row.
 */
function* joinedLines(text: string, delimiter: string): Generator<Line> {
  const hasLoneQuote = (line: string) => line.includes('"') && line.split('"').length % 2 === 0;
  const kindOf = (cell: string) => (/\d/.test(cell) ? 0 : /^\W*\p{L}{5}\W*$/u.test(cell) ? 1 : 2);
  const startOf = (line: string) => line.split(delimiter, 2).map(kindOf).join();
  const opensCell = (line: string) => line.split(delimiter).some((cell) => /^\s*"/.test(cell));
  const apart = (lines: Line[]) =>
    lines.map((each, at) =>
      at > 0 ? each : { ...each, text: each.text.replace(/"(?=[^"]*$)/, '”') },
    );

  let open: Line[] = [];
  for (const each of linesOf(text)) {
    const [first] = open;
    const isRow =
      first && each.text.includes(delimiter) && startOf(each.text) === startOf(first.text);
    if (isRow || open.length === MAX_CELL_LINES) yield* apart(open.splice(0));
    if (delimiter === ' ' || !hasLoneQuote(each.text)) {
      if (open.length > 0) open.push(each);
      else yield each;
    } else if (open.length > 0) {
      yield { line: open[0]!.line, text: [...open, each].map((line) => line.text).join('\n') };
      open = [];
    } else if (opensCell(each.text)) open = [each];
    else yield* apart([each]);
  }
  yield* apart(open);
}

function withCells(lines: readonly Line[], delimiter: string): Row[] {
  // Only quotes call for the CSV parser, which takes ten times as long.
  const isQuoted = ({ text }: Line) => delimiter !== ' ' && text.includes('"');
  const quoted = lines.filter(isQuoted);
  const records = parseCsv(quoted, delimiter).values();
  return lines.map((each) => {
    const plain = () =>
      delimiter === ' ' ? each.text.trim().split(/\s+/) : each.text.split(delimiter);
    return { ...each, cells: isQuoted(each) ? records.next().value! : plain() };
  });
}

function parseCsv(lines: readonly Line[], delimiter: string): string[][] {
  const options = { delimiter, record_delimiter: '\n', ltrim: delimiter !== '\t' };
  try {
    const text = lines.map((each) => each.text).join('\n');
    const records = parse(text, { ...options, relax_column_count: true, relax_quotes: true });
    if (records.length === lines.length) return records;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
  }
  // One of the lines has run into the next. Alone, it shows which.
  if (lines.length > 1) return lines.flatMap((each) => parseCsv([each], delimiter));
  return [lines[0]!.text.split(delimiter)];
}

/** The widest row near the top that names a column of words. A title such as `Wordle answers,,` is narrower. */
export function findHeader(text: string, isWordList = false): Header | undefined {
  const top: Line[] = [];
  for (const each of linesOf(text)) {
    const isName = /^#\s*\p{L}+[,;\t|]\S/u.test(each.text);
    if (holdsData(each) || isName)
      top.push({ ...each, text: each.text.slice(0, MAX_HEADER_LENGTH) });
    if (top.length > MAX_TITLES + 1) break;
  }
  const headers = DELIMITERS.flatMap((delimiter) => {
    const rows = withCells(top, delimiter);
    return rows.slice(0, MAX_TITLES + 1).flatMap((row, at) => {
      const isWidest = rows.slice(0, at).every((above) => widthOf(above) < widthOf(row));
      return headerIn(row, delimiter, isWidest ? rows[at + 1] : undefined, isWordList) ?? [];
    });
  });
  return headers.sort((one, other) => widthOf(other) - widthOf(one))[0];
}

/**
 * A header has no number or date, and names a column of words. It also names one of days or counts,
 * or else is the first wide row, with another `below` it, and is more than a row of words. In a
 * word list, it is enough to name the numbers: the words are then in the first other column.
 */
export function headerIn(
  row: Row,
  delimiter: string,
  below?: Row,
  isWordList = false,
): Header | undefined {
  const cells = row.cells.map(bare);
  const isNoName = (cell: string) => /^#?\d[\d\W]*$|[={}]/.test(cell) || looksLikeDate(cell);
  if (widthOf(row) < 2 || row.text.length >= MAX_HEADER_LENGTH || cells.some(isNoName))
    return undefined;
  const names = cells.map(plainName);
  const hasDigits = /\d/.test(below?.text ?? '');
  const isForNumbers = (name: string) => COUNT_NAME.test(name) || ROW_NAME.test(name);
  const isUnnamed = isWordList && hasDigits && names.some(isForNumbers);
  const wordColumn =
    wordColumnIn(names, below?.cells) ??
    names.findIndex((name) => isUnnamed && name !== '' && !isForNumbers(name));
  if (wordColumn < 0) return undefined;

  const isKnown = (name: string) => DAY_NAME.test(name) || COUNT_NAME.test(name);
  // Any title may mention words. Between spaces, a header also has to line up with the row below.
  const isHeader =
    delimiter === ' '
      ? names.some(isKnown) && (!below || (hasDigits && below.cells.length >= names.length))
      : names.some(isKnown) ||
        (below !== undefined && (hasDigits || !names.every((name) => name.length === 5)));
  return isHeader ? { ...row, cells, delimiter, names, wordColumn } : undefined;
}

function widthOf({ cells }: Row): number {
  return cells.filter((cell) => cell.trim()).length;
}

export function plainName(name: string): string {
  return name.toLowerCase().replace(/^#\s*(?=\p{L})|[^\p{L}\d#]/gu, '');
}

/** The column that is named for words. One such as `Wordle` is passed over if it holds a number. */
export function wordColumnIn(names: readonly string[], cells: readonly string[] = []) {
  const isNumbered = (name: string, at: number) => name === 'wordle' && /\d/.test(cells[at] ?? '');
  return WORD_NAMES.map((pattern) =>
    names.findIndex((name, at) => pattern.test(name) && !isNumbered(name, at)),
  ).find((column) => column >= 0);
}

const WRAPPING = /^[\s"'‘’“”`*_~[]+|(?<![\s"'‘’“”`*_~\]@†‡])[\s"'‘’“”`*_~\]@†‡]+$/g;

/** A cell without its quotes, Markdown's emphasis and links, and footnote marks. */
export function bare(cell: string): string {
  // Most cells have none of those, and a long list has millions of cells.
  if (/^[a-z\d.-]*$/i.test(cell)) return cell;
  return cell
    .replace(/[\uFB00-\uFB06\uFF01-\uFF5E]/g, (ligatureOrWide) => ligatureOrWide.normalize('NFKC'))
    .replace(/\]\([^()]*\)|\[\d+\]$|<\/?[a-z]+>|&nbsp;|[\0\p{Cf}]/gu, '')
    .replace(WRAPPING, '');
}
