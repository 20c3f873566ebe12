import { InputError } from '../common/errors';
import { formatNumber } from '../common/wording';
import { parseJson, startsLikeJson } from '../files/list-formats';
import { isWord } from '../game/colours';
import type { PastAnswer, UsedWord } from '../solver/prior';
import { answersOf } from './check-entries';
import { columnsByName, entryOf, PUZZLE_NUMBER } from './columns';
import { findLayout, HEADER, splitLines, type Layout, type Line } from './csv-layout';
import { MONTH_HEADING, type DateOrder } from './written-dates';

/** More than a century of days. */
const MOST_LINES = 40_000;
/** A `#` also starts a puzzle's number, and a spreadsheet's error such as `#REF!`. */
const COMMENT = /^\s*(#(?!\d|([A-Z/0]+[!?]|N\/A)[,;\t|])|```)/;

/** A table of past answers. It keeps its own text, so that adding to it loses nothing. */
export interface AnswerTable {
  readonly layout: Layout;
  /** Headers, comments and blank lines have no answers. */
  readonly lines: readonly (Line & { readonly answers: readonly UsedWord[] })[];
}

/**
 * Reads CSV text with `\n` line ends, in any common dialect, that has a column of dates. Whatever is
 * wrong or ambiguous throws an `InputError`, whose message is written to follow the file's name.
 */
export function parseAnswerTable(text: string): AnswerTable {
  checkLineCount(text);
  const source = text.trim() === '' ? HEADER : text;
  const layout = findLayout(source);
  const isMarkup =
    /^\s*<[!a-z]/i.test(source) || startsLikeJson(source) || parseJson(source) !== undefined;
  if (layout?.date.length === 1 && !isMarkup) return tableOf(source, layout);
  throw new InputError(
    `there are no columns of dates and words to add to; keep answers in a file that starts with "${HEADER}".`,
  );
}

export function tableOf(text: string, layout: Layout, order?: DateOrder): AnswerTable {
  const lines = splitLines(text, layout.delimiter);
  const data = lines.slice(layout.headerRows).filter(holdsData);
  const entries = data.map(({ cells, number }) => entryOf(cells, layout, `line ${number}`));
  const answers = new Map(answersOf(entries, order).map((each, index) => [data[index], each]));
  return { layout, lines: lines.map((line) => ({ ...line, answers: answers.get(line) ?? [] })) };
}

export function checkLineCount(text: string): void {
  if (text.split('\n', MOST_LINES + 1).length > MOST_LINES) {
    throw new InputError(`there are over ${formatNumber(MOST_LINES)} lines; keep one a day.`);
  }
}

/** The table's dated answers, in the order of its lines. */
export function answersIn(table: AnswerTable): PastAnswer[] {
  return table.lines.flatMap((line) => line.answers).filter(isDated);
}

export function isDated(answer: UsedWord): answer is PastAnswer {
  return answer.date !== undefined;
}

/** The table's text with more answers, oldest first. A comment stays below the line it follows. */
export function textWith({ layout, lines }: AnswerTable, answers: readonly PastAnswer[]): string {
  const kept: { text: string; date: string }[] = [];
  for (const line of lines) {
    const date = line.answers[0]?.date ?? kept.at(-1)?.date ?? '';
    if (line.text.trim() !== '') kept.push({ text: line.text, date });
  }
  const added = answers.map((answer) => ({ text: formatLine(answer, layout), date: answer.date }));
  return [...kept, ...added]
    .sort((first, second) => first.date.localeCompare(second.date))
    .map(({ text }) => `${text}\n`)
    .join('');
}

function formatLine({ date, word }: PastAnswer, layout: Layout): string {
  const cells: string[] = [];
  cells[layout.date[0]!] = date;
  cells[layout.word] = word;
  // Between spaces, an empty cell would vanish and shift the rest.
  const blank = layout.delimiter === ' ' ? '-' : '';
  return Array.from(cells, (cell = blank) => cell).join(layout.delimiter);
}

/** False for blank rows, rules, comments, fences, headings, and the header of a second file. */
function holdsData({ text, cells }: Line): boolean {
  const isHeader = !/\d/.test(text) && cells.length > 1 && columnsByName(cells, [])?.date.length;
  const isNumbered =
    PUZZLE_NUMBER.test(cells[0] ?? '') && cells.some((cell) => isWord(cell.toLowerCase()));
  const isRemark = (COMMENT.test(text) && !isNumbered) || MONTH_HEADING.test(text);
  return /[\p{L}\d]/u.test(text) && !isRemark && !isHeader;
}
