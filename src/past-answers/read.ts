// Reads a list of past answers, and says what is doubtful about it.
import { existsSync } from 'node:fs';
import { InputError, withErrorPrefix } from '../common/errors';
import { counted, formatNumber, quote } from '../common/wording';
import { readWordlist } from '../files/package-files';
import { readTextFile, type TextFile } from '../files/read-text';
import { repeatedKey, startsLikeJson } from '../files/table/json-tables';
import { readTables } from '../files/table/read-tables';
import type { Table } from '../files/table/table';
import { wordListOf } from '../files/word-list';
import { MONTH_HEADING, type DateOrder } from '../files/written-dates';
import { isDate } from '../game/calendar';
import { WORDLE } from '../game/games';
import type { PastAnswer, UsedWord } from '../solver/prior';
import { columnEntries } from './column-entries';
import { answersOfEntries, type RawAnswer } from './entry';
import { lineEntries } from './line-entries';

/** A century of answers is 0.6 MB, and under 40,000 lines. */
const MAX_MEGABYTES = 2;
const MAX_LINES = 40_000;
/** The Times prepares its puzzles a few weeks ahead, so no true record reaches further. */
const MAX_DAYS_AHEAD = 45;

export const HEADER = 'date,word';

export interface AnswerList {
  readonly answers: UsedWord[];
  /** The rows that were left out, and could have been meant as answers. */
  readonly skipped: string[];
  /** Where the first word without a date is, if the list gives others one. */
  readonly firstUndated?: string | undefined;
  /** Whether words have numbers that were not taken for those of puzzles. */
  readonly hasOtherNumbers?: boolean;
}

/**
 * The answers in a list of any common shape, in its own order. Whatever is wrong or ambiguous throws
 * an `InputError`, whose message is written to follow the file's name.
 */
export function parseAnswers(text: string, order?: DateOrder): AnswerList {
  const own = ownFormatAnswers(text);
  if (own) return own;
  const tables = answerTables(text);
  const list = answersInTables(tables, order);
  if (list.answers.length === 0 && tables.some(({ rows }) => rows.length > 0)) {
    throw new InputError(
      `no answers were found; give a list of dates and words, under "${HEADER}".`,
    );
  }
  return list;
}

/** The file exactly as fivegreen writes it. Every suggestion reads one, and this is far quicker. */
function ownFormatAnswers(text: string): AnswerList | undefined {
  const [header, ...lines] = text.replace(/\n$/, '').split('\n');
  if (header !== HEADER || !lines.every((line) => /^.{10},[a-z]{5}$/.test(line))) return undefined;
  const answers = lines.map((line) => ({ date: line.slice(0, 10), word: line.slice(11) }));
  const isSound = lines.length < MAX_LINES && answers.every(({ date }) => isDate(date));
  return isSound ? { answers, skipped: [] } : undefined;
}

function answersInTables(tables: readonly Table[], order: DateOrder | undefined): AnswerList {
  const found = tables.map((table) => columnEntries(table) ?? lineEntries(table));
  const entries = found.flatMap((each) => each?.entries ?? []);

  if (found.every((each) => each === undefined)) {
    const wordsAlone = wordListOf(tables);
    const answers = wordsAlone.words.map((word) => ({ word }));
    return { answers, skipped: wordsAlone.skipped };
  }

  const answers = answersOfEntries(entries, order);
  checkMonthHeadings(tables, entries, answers);
  const undated = entries.filter((_, index) => !answers[index]![0]!.date);
  // Records without a day are reported as any other word without a date is.
  const dayless = wordListOf(
    tables.filter(({ names, wordColumn }, index) => !found[index] && names?.[wordColumn!]),
  );
  return {
    answers: [...answers.flat(), ...dayless.words.map((word) => ({ word }))],
    skipped: found.flatMap((each) => each?.skipped ?? []),
    firstUndated: undated[0]?.place,
    hasOtherNumbers: undated.some(({ number }) => number !== undefined),
  };
}

/** Under `January 2025`, the number in `#14 fancy` is no puzzle's. */
function checkMonthHeadings(
  tables: readonly Table[],
  entries: readonly RawAnswer[],
  answers: readonly UsedWord[][],
): void {
  const months = tables
    .flatMap(({ headings, rows }) => [...headings, ...rows])
    .filter(({ text }) => MONTH_HEADING.test(text));
  const dates = answers.flatMap(([answer], at) => (entries[at]!.date ? [] : (answer!.date ?? [])));
  const isHeaded = (date: string) => months.some(({ text }) => text.includes(date.slice(0, 4)));
  if (months.length === 0 || dates.length === 0 || dates.some(isHeaded)) return;
  throw new InputError(
    `the heading ${quote(months[0]!.text)} does not fit puzzles from ${dates[0]}; give each answer its date.`,
  );
}

export function answerTables(text: string): Table[] {
  if (!startsLikeJson(text) && text.split('\n', MAX_LINES + 1).length > MAX_LINES) {
    throw new InputError(`there are over ${formatNumber(MAX_LINES)} lines; keep one a day.`);
  }
  const repeated = startsLikeJson(text) ? repeatedKey(text) : undefined;
  if (repeated) {
    throw new InputError(
      `the key ${repeated} has two values; keep one, or give a list of records.`,
    );
  }
  const tables = readTables(text);
  if (startsLikeJson(text) && tables.some(({ format }) => format !== 'json')) {
    throw new InputError('the JSON is not valid; mend it, or save it again.');
  }
  return tables;
}

export function readAnswersText(file: string): TextFile {
  return readTextFile(file, MAX_MEGABYTES);
}

/** A file's distinct answers: those without a date, and then the rest, oldest first. */
export function readAnswers(file: string, order?: DateOrder): AnswerList {
  const { text } = readAnswersText(file);
  const list = withErrorPrefix(`In ${file}, `, () => parseAnswers(text, order));
  const distinct = new Map(list.answers.map((each) => [`${each.date ?? ' '}${each.word}`, each]));
  return { ...list, answers: [...distinct.keys()].sort().map((key) => distinct.get(key)!) };
}

/** A file's dated answers. A missing file has none; a damaged one throws an `InputError`. */
export function readPastAnswers(file: string): PastAnswer[] {
  return existsSync(file) ? readAnswers(file).answers.filter(isDated) : [];
}

/** The same for a file that somebody named. It has to exist, and to date every word. */
export function readHistoryFile(file: string): PastAnswer[] {
  const { answers, skipped } = readAnswers(file);
  if (!answers.every(isDated)) {
    throw new InputError(`${file} has words with no date; date them, or read it with findHistory.`);
  }
  if (skipped.length > 0) throw new InputError(`In ${file}, correct or delete ${skipped[0]}.`);
  return answers;
}

/** Why dated answers, oldest first, cannot be a record of what was played. Undefined if they can. */
export function whyNoRecord(answers: readonly PastAnswer[], today: string): string | undefined {
  const [first] = answers;
  if (first && first.date < WORDLE.firstDate) {
    return `${first.word} is dated ${first.date}, before the first puzzle on ${WORDLE.firstDate}; correct or delete it`;
  }
  const plan = 'so it is a plan and not a record; use a list of the answers as they were played';
  const ahead = new Set(answers.map(({ date }) => date).filter((date) => date > today)).size;
  if (ahead > MAX_DAYS_AHEAD) return `${counted(ahead, 'day')} are still to come, ${plan}`;
  const words = answers.map(({ word }) => word).join(' ');
  const runs = readWordlist('schedule-runs').match(/^[a-z ]+$/gm)!;
  const isSchedule = runs.some((run) => words.includes(run));
  return isSchedule
    ? `the words follow a schedule that the Times gave up in 2022, ${plan}`
    : undefined;
}

export function isDated(answer: UsedWord): answer is PastAnswer {
  return answer.date !== undefined;
}

/** Each day's distinct words, oldest day first. */
export function wordsByDate(answers: readonly PastAnswer[]): Map<string, string[]> {
  const words = new Map<string, Set<string>>();
  for (const { date, word } of answers) words.set(date, (words.get(date) ?? new Set()).add(word));
  return new Map([...words.keys()].sort().map((date) => [date, [...words.get(date)!]]));
}
