import { isDate } from '../game/calendar';
import { isWord } from '../game/colours';
import { InputError } from '../common/errors';
import { quote } from '../common/quote';
import { formatNumber } from '../common/wording';
import type { PastAnswer } from '../solver/prior';
import { findLayout, HEADER, isHeader, splitLines, type Layout, type Line } from './csv-layout';
import { DATE_ORDERS, readDate, type DateOrder } from './written-dates';

/** More than a century of days. */
const MOST_LINES = 40_000;

/** A table of past answers. It keeps its own text, so that adding to it loses nothing. */
export interface AnswerTable {
  readonly layout: Layout;
  /** Headers, comments and blank lines have no answer. */
  readonly lines: readonly (Line & { readonly answer: PastAnswer | undefined })[];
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
  const kept: { text: string; date: string }[] = [];
  for (const { text, answer } of lines) {
    if (text.trim() !== '') kept.push({ text, date: answer?.date ?? kept.at(-1)?.date ?? '' });
  }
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

/** False for blank rows, rules, comments, code fences, and the header of a second file pasted on. */
function holdsData({ text, cells }: Line): boolean {
  return /[\p{L}\d]/u.test(text) && !/^\s*(#(?!\d)|```)/.test(text) && !isHeader(cells);
}

/** One order has to fit the whole file, so a single `31/01/2025` settles every `01/02/2025`. */
function readDates(data: readonly Line[], layout: Layout, orders: readonly DateOrder[]): string[] {
  const cell = (line: Line) => line.cells[layout.dateColumn] ?? '';
  const mention = (line: Line) => `the date ${quote(cell(line))} on line ${line.number}`;

  // Most dates need no order, and checking a date is the slow part of reading a file.
  const open = new Set(data.filter((line) => !isDate(cell(line))));
  let fitting = orders;
  for (const line of open) {
    const fits = (order: DateOrder) => readDate(cell(line), order) !== undefined;
    fitting = fitting.filter(fits);
    if (fitting.length > 0) continue;
    const fault = DATE_ORDERS.some(fits)
      ? 'has day and month the other way round'
      : 'is not a real day';
    throw new InputError(`${mention(line)} ${fault}; write it as YYYY-MM-DD.`);
  }

  return data.map((line) => {
    if (!open.has(line)) return cell(line);
    const dates = [...new Set(fitting.map((order) => readDate(cell(line), order)!))];
    if (dates.length === 1) return dates[0]!;
    throw new InputError(
      `${mention(line)} is ambiguous, ${dates.join(' or ')}; write dates as YYYY-MM-DD, ` +
        `or use "history import" with --date-order ${fitting.join(' or ')}.`,
    );
  });
}

function readWord({ number, cells }: Line, layout: Layout): string {
  const cell = cells[layout.wordColumn] ?? '';
  if (isWord(cell.toLowerCase())) return cell.toLowerCase();
  const fault = cell === '' ? 'no word' : `${quote(cell)} in place of a five-letter word`;
  throw new InputError(`line ${number} has ${fault}; correct or delete the line.`);
}
