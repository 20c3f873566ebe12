// Adds days to the file of past answers. Whatever else its owner has in it stays as it is.
import { existsSync } from 'node:fs';
import { InputError, withErrorPrefix } from '../common/errors';
import { fileError } from '../files/file-error';
import { realPath } from '../files/links';
import { formatOf } from '../files/lists/format';
import { bare, rowsOf, type Row } from '../files/lists/table';
import { encodeLike, type TextFile } from '../files/read-text';
import { withLock, writeAtomically } from '../files/write-file';
import type { DateOrder } from '../files/written-dates';
import { WORDLE } from '../game/games';
import type { PastAnswer } from '../solver/prior';
import { answersOfEntries } from './entry';
import {
  checkLineCount,
  HEADER,
  isDated,
  readAnswers,
  readAnswersText,
  whyNoRecord,
  wordsByDate,
} from './read';
import { answersOfTable, answerTables, type AnswerTable } from './table-answers';

/** A day that was offered with a word other than its known one, or with several. */
export interface Conflict {
  readonly date: string;
  /** The word that the file had and still has. A new day with several words is left out. */
  readonly kept: string | null;
  readonly offered: readonly string[];
}

interface Replacement extends PastAnswer {
  readonly old: readonly string[];
}

interface Merge {
  readonly added: readonly PastAnswer[];
  /** The known days that were given the offered word. */
  readonly replaced: readonly Replacement[];
  readonly conflicts: readonly Conflict[];
  /** How many days the file now holds. */
  readonly known: number;
}

export interface ImportOptions {
  /** Whether an offered word wins where a known day differs. */
  readonly replace?: boolean;
  readonly dateOrder?: DateOrder;
}

/** A row of the file that holds a day. */
interface DayRow {
  readonly date: string;
  readonly words: readonly string[];
  /** Its first line, from 0. */
  readonly line: number;
  readonly row: Row;
  readonly table: AnswerTable;
}

/** Adds the days that the file lacks, in one atomic write. */
export function addPastAnswers(
  file: string,
  answers: readonly PastAnswer[],
  { replace = false } = {},
): Merge {
  const target = realPath(file);
  return withLock(target, () => {
    const source = readOrStart(target);
    const tables = withErrorPrefix(`In ${file}, `, () => writableTables(source));
    const days = withErrorPrefix(`In ${file}, `, () => dayRowsOf(tables));
    const known = wordsByDate(
      days.flatMap(({ date, words }) => words.map((word) => ({ date, word }))),
    );
    const merge = compare(known, answers, replace);
    if (merge.added.length + merge.replaced.length === 0) return merge;
    const text = mergedText(source.saved, tables, days, merge);
    try {
      writeAtomically(target, encodeLike(source, text));
    } catch (error) {
      throw fileError('write', file, error);
    }
    return merge;
  });
}

/** Merges another file into this one, and says how many of its answers were left out. */
export function importPastAnswers(
  file: string,
  source: string,
  today: string,
  options: ImportOptions,
) {
  const { answers, skipped, firstUndated, hasOtherNumbers } = readAnswers(
    source,
    options.dateOrder,
  );
  if (answers.length === 0) {
    throw new InputError(`${source} holds no answers; give a list of dates and words.`);
  }
  const dated = answers.filter(isDated);
  if (dated.length === 0) {
    const cause = hasOtherNumbers
      ? `Nothing shows that the numbers in ${source} are puzzle numbers`
      : `${source} has no dates or puzzle numbers`;
    throw new InputError(
      `${cause}, and importing needs dates; add a column "date" or "puzzle" (${WORDLE.firstDate} is 0), or use the list as it is with --history.`,
    );
  }
  const doubt = whyNoRecord(dated, today);
  if (doubt) throw new InputError(`In ${source}, ${doubt}.`);

  // Days after today cannot be known yet.
  const past = dated.filter(({ date }) => date <= today);
  const leftOut = { future: dated.length - past.length, undated: answers.length - dated.length };
  return { ...addPastAnswers(file, past, options), ...leftOut, firstUndated, skipped };
}

function compare(
  known: ReadonlyMap<string, string[]>,
  answers: readonly PastAnswer[],
  replace: boolean,
): Merge {
  const added: PastAnswer[] = [];
  const replaced: Replacement[] = [];
  const conflicts: Conflict[] = [];
  for (const [date, words] of wordsByDate(answers)) {
    const kept = known.get(date) ?? [];
    const offered = words.filter((word) => !kept.includes(word));
    const only = words.length === 1 ? { date, word: words[0]! } : undefined;
    if (only && kept.length === 0) added.push(only);
    else if (only && replace && kept.some((word) => word !== only.word))
      replaced.push({ ...only, old: kept });
    else if (offered.length > 0) conflicts.push({ date, kept: kept[0] ?? null, offered });
  }
  return { added, replaced, conflicts, known: known.size + added.length };
}

/** A missing or blank file starts as a header alone. */
function readOrStart(file: string): TextFile {
  const source = existsSync(file) ? readAnswersText(file) : undefined;
  if (source?.text.trim()) return source;
  return { text: `${HEADER}\n`, saved: `${HEADER}\n`, encoding: 'utf-8' };
}

/** Throws an `InputError` unless the text is a table with one column of dates and one of words. */
function writableTables({ text, encoding }: TextFile): AnswerTable[] {
  const isText = formatOf(text) === 'text';
  if (isText) checkLineCount(text);
  const tables = isText ? answerTables(text) : [];
  if (tables.length === 0 || tables.some(({ columns }) => columns.date.length !== 1)) {
    throw new InputError(
      `there are no columns of dates and words to add to; keep answers in a file that starts with "${HEADER}".`,
    );
  }
  // These stand for bytes that the encoding has no letter for, and that could not be written back.
  if (text.includes('\uFFFD') && !/^utf/i.test(encoding)) {
    throw new InputError('some characters are of an unknown encoding; save the file as UTF-8.');
  }
  return tables;
}

function dayRowsOf(tables: readonly AnswerTable[]): DayRow[] {
  const rows = tables.flatMap((table) => table.rows.map((row) => ({ row, table })));
  const answers = answersOfEntries(tables.flatMap(answersOfTable));
  return rows.flatMap((each, index) => {
    const { date } = answers[index]![0]!;
    const words = answers[index]!.map(({ word }) => word);
    return date ? [{ ...each, date, words, line: each.row.line - 1 }] : [];
  });
}

/** A new day goes in before the first day that comes after it, in the file's own direction. */
function mergedText(
  saved: string,
  tables: readonly AnswerTable[],
  days: readonly DayRow[],
  merge: Merge,
): string {
  const lineEnd = /\r\n|\r|\n/.exec(saved)?.[0] ?? '\n';
  const [, mark = '', body = ''] = /^(\uFEFF?)(.*)$/s.exec(saved)!;
  const lines = (/[\r\n]$/.test(body) ? body : body + lineEnd).split(/(?<=\n|\r(?!\n))/);

  const replacements = new Map(merge.replaced.map(({ date, word }) => [date, word]));
  for (const day of days.filter(({ date }) => replacements.has(date))) {
    const span = lines.slice(day.line, day.line + day.row.text.split('\n').length);
    lines.fill('', day.line, day.line + span.length);
    lines[day.line] = withWordReplaced(span.join(''), day, replacements.get(day.date)!);
  }

  const isNewestFirst = days.length > 1 && days[0]!.date > days.at(-1)!.date;
  const inserted = new Map<number, string>();
  for (const answer of isNewestFirst ? merge.added.toReversed() : merge.added) {
    const next = days.find(({ date }) => date > answer.date !== isNewestFirst);
    const line = next?.line ?? lines.length;
    inserted.set(
      line,
      (inserted.get(line) ?? '') + formatDayRow(answer, next?.table ?? tables.at(-1)!) + lineEnd,
    );
  }
  return mark + [...lines, ''].map((text, line) => (inserted.get(line) ?? '') + text).join('');
}

/** A note or a link may mention the same word. The mention to change is the one that is the cell. */
function withWordReplaced(text: string, { row, table }: DayRow, word: string): string {
  const { columns, delimiter } = table;
  const cell = row.cells[columns.word]!;
  const spelling = cell === cell.toUpperCase() ? word.toUpperCase() : word;
  for (let at = text.indexOf(cell); at >= 0; at = text.indexOf(cell, at + 1)) {
    const changed = text.slice(0, at) + spelling + text.slice(at + cell.length);
    const [reread] = rowsOf(changed.replace(/\r\n?/g, '\n'), delimiter);
    if (bare(reread!.cells[columns.word] ?? '') === spelling) return changed;
  }
  throw new InputError(
    `The word on line ${row.line} of the past answers has hidden characters; correct it by hand.`,
  );
}

function formatDayRow({ date, word }: PastAnswer, table: AnswerTable): string {
  const { columns } = table;
  const cells: string[] = [];
  cells[columns.date[0]!] = date;
  cells[columns.word] = word;
  const [model] = table.rows;
  if (table.delimiter === '|' && model) cells.length = Math.max(cells.length, model.cells.length);
  // Between spaces, an empty cell would vanish and shift the rest.
  const blank = table.delimiter === ' ' ? '-' : '';
  return Array.from(cells, (cell = blank) => cell).join(table.delimiter);
}
