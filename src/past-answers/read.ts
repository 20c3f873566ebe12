// Reads a list of past answers, and says what is doubtful about it.
import { existsSync } from 'node:fs';
import { InputError, withErrorPrefix } from '../common/errors';
import { counted, formatNumber, quote } from '../common/wording';
import { formatOf } from '../files/lists/format';
import { findHeader, holdsData, linesOf } from '../files/lists/table';
import { readWordlist } from '../files/package-files';
import { readTextFile, type TextFile } from '../files/read-text';
import { parseWordList } from '../files/word-list';
import { MONTH_HEADING, type DateOrder } from '../files/written-dates';
import { isDate } from '../game/calendar';
import { WORDLE } from '../game/games';
import { composed, isWord } from '../game/letters';
import type { PastAnswer, UsedWord } from '../solver/prior';
import { answersOfEntries, type RawAnswer, type RawAnswers } from './entry';
import { jsonAnswers } from './json-answers';
import { lineAnswers } from './line-answers';
import { answersOfTable, answerTables } from './table-answers';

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
  const found = rawAnswers(composed(text));
  if (!found) return undatedAnswers(composed(text));
  const { entries, skipped } = found;
  const answers = answersOfEntries(entries, order);
  checkMonthHeadings(text, entries, answers);
  const undated = entries.filter((_, index) => !answers[index]![0]!.date);
  return {
    answers: answers.flat(),
    skipped,
    firstUndated: undated[0]?.place,
    hasOtherNumbers: undated.some(({ number }) => number !== undefined),
  };
}

/** The file exactly as fivegreen writes it. Every suggestion reads one, and this is far quicker. */
function ownFormatAnswers(text: string): AnswerList | undefined {
  const [header, ...lines] = text.replace(/\n$/, '').split('\n');
  if (header !== HEADER || !lines.every((line) => /^.{10},[a-z]{5}$/.test(line))) return undefined;
  const answers = lines.map((line) => ({ date: line.slice(0, 10), word: line.slice(11) }));
  const isSound = lines.length < MAX_LINES && answers.every(({ date }) => isDate(date));
  return isSound ? { answers, skipped: [] } : undefined;
}

/** Returns undefined if no word has a day. */
function rawAnswers(text: string): RawAnswers | undefined {
  const format = formatOf(text);
  if (format === 'json') return jsonAnswers(text);
  checkLineCount(text);
  // Spaces also stand within dates, so only a header makes columns of them.
  const tables = (format === 'code' ? [] : answerTables(text)).filter(
    ({ delimiter, header, rows, columns }) =>
      delimiter !== ' ' ||
      (header &&
        rows.every(
          ({ cells }) =>
            cells.length === header.names.length || isDate(cells[columns.date[0]!] ?? ''),
        )),
  );
  if (tables.length > 0)
    return {
      entries: tables.flatMap(answersOfTable),
      skipped: tables.flatMap((each) => each.skipped),
    };
  // Named columns that hold no days are not searched for any: `Index,Word` counts its rows.
  const { delimiter = ' ' } = (format !== 'code' && findHeader(text)) || {};
  return delimiter === ' ' ? lineAnswers(linesOf(text)) : undefined;
}

function undatedAnswers(text: string): AnswerList {
  const { words, skipped } = parseWordList(text, WORDLE);
  const plain = [...words.keys()]
    .map((word) => word.toLowerCase())
    .filter((word) => isWord(word, WORDLE));
  if (plain.length > 0 || ![...linesOf(text)].some(holdsData))
    return { answers: [...new Set(plain)].sort().map((word) => ({ word })), skipped };
  throw new InputError(`no answers were found; give a list of dates and words, under "${HEADER}".`);
}

/** Under `January 2025`, the number in `#14 fancy` is no puzzle's. */
function checkMonthHeadings(
  text: string,
  entries: readonly RawAnswer[],
  answers: readonly UsedWord[][],
): void {
  const months = text.split('\n').filter((line) => MONTH_HEADING.test(line));
  const dates = answers.flatMap(([answer], at) => (entries[at]!.date ? [] : (answer!.date ?? [])));
  const isHeaded = (date: string) => months.some((month) => month.includes(date.slice(0, 4)));
  if (months.length === 0 || dates.length === 0 || dates.some(isHeaded)) return;
  throw new InputError(
    `the heading ${quote(months[0]!)} does not fit puzzles from ${dates[0]}; give each answer its date.`,
  );
}

export function checkLineCount(text: string): void {
  if (text.split('\n', MAX_LINES + 1).length > MAX_LINES)
    throw new InputError(`there are over ${formatNumber(MAX_LINES)} lines; keep one a day.`);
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
