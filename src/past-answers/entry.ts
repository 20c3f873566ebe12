// Checks a file's entries, and works out their dates. Messages are written to follow the file's name.
import { InputError } from '../common/errors';
import { quote } from '../common/wording';
import type { Line } from '../files/lists/table';
import {
  canBeDate,
  DATE_ORDERS,
  lacksYear,
  readDate,
  type DateOrder,
} from '../files/written-dates';
import { isDate, puzzleDate, puzzleNumber } from '../game/calendar';
import { WORDLE } from '../game/games';
import { isWord } from '../game/letters';
import type { UsedWord } from '../solver/prior';

/** One answer as a file has it, not yet checked. */
export interface RawAnswer {
  /** Where it is, as in `line 4`. */
  readonly place: string;
  readonly word: string;
  readonly date?: string | undefined;
  readonly number?: number | undefined;
  readonly numberLabel?: NumberLabel | undefined;
}

/**
 * What the file calls a number: a `puzzle`'s, something that is likely one such as `day` or
 * `number`, or something that may as well count the `row`s, such as `#`.
 */
export type NumberLabel = 'puzzle' | 'likely' | 'row';

export interface RawAnswers {
  readonly entries: RawAnswer[];
  /** The rows that are no entries but could have been meant as some, each as the object of "skipped". */
  readonly skipped: string[];
}

/** What a line about the list itself says. */
export const FOOTER = /\b(updated|exported|generated|as of|copyright)\b|^total:/i;

/** Of any alphabet, in any case. */
export function isFiveLetters(text: string): boolean {
  return /^\p{L}{5}$/u.test(text);
}

/** The answers of puzzles 0 and 1. */
const FIRST_ANSWERS = ['cigar', 'rebut'];
/** So many words are not in alphabetical order by chance. */
const SORTED_RUN = 8;
const MAX_DAYS_IN_MONTH = 31;
/** Numbers that agree with no date and start below this count rows, guesses or days of a month. */
const SMALL_NUMBERS = 100;

export function skippedLine({ line, text }: Line, reason: string, unit = 'line'): string {
  return `${unit} ${line}, ${quote(text)}, which ${reason}`;
}

/**
 * The answers of each entry: one, or two for a day whose word was changed. An entry with neither a
 * date nor a puzzle's number gives words without dates. Throws an `InputError` for a bad word or
 * date, and for a number and a date that contradict each other.
 */
export function answersOfEntries(entries: readonly RawAnswer[], order?: DateOrder): UsedWord[][] {
  const dates = readDates(entries, order ? [order] : DATE_ORDERS);
  const firstNumber = firstPuzzleNumber(entries, dates);
  return entries.map((entry, index) => {
    const date = dates[index] ?? dateByNumber(entry, firstNumber);
    return readWords(entry).map((word) => (date ? { date, word } : { word }));
  });
}

/** One order has to fit the whole file, so a single `31/01/2025` settles every `01/02/2025`. */
function readDates(
  entries: readonly RawAnswer[],
  orders: readonly DateOrder[],
): (string | undefined)[] {
  const mention = ({ date, place }: RawAnswer) => `the date ${quote(date!)} on ${place}`;
  const standard = entries.map(({ date }) => (date && isDate(date) ? date : undefined));
  const written = entries.filter(({ date }, index) => date && !standard[index] && !lacksYear(date));
  const readings = new Map<RawAnswer, Partial<Record<DateOrder, string | undefined>>>();

  let fitting = orders;
  for (const entry of written) {
    const reading = Object.fromEntries(
      fitting.map((order) => [order, readDate(entry.date!, order)]),
    );
    readings.set(entry, reading);
    fitting = fitting.filter((order) => reading[order]);
    if (fitting.length > 0) continue;
    const fault = DATE_ORDERS.some((order) => readDate(entry.date!, order))
      ? 'has day and month the other way round'
      : 'is not a real day';
    throw new InputError(`${mention(entry)} ${fault}; write it as YYYY-MM-DD.`);
  }

  const numbered = written.filter(({ number }) => number !== undefined);
  const agreeing = fitting.filter((order) =>
    numbered.every(
      (entry) => Math.abs(puzzleNumber(WORDLE, readings.get(entry)![order]!) - entry.number!) <= 1,
    ),
  );
  if (agreeing.length > 0) fitting = agreeing;

  return entries.map((entry, index) => {
    const reading = readings.get(entry);
    if (!reading) return standard[index];
    const dates = [...new Set(fitting.map((order) => reading[order]))];
    if (dates.length === 1) return dates[0];
    throw new InputError(
      `${mention(entry)} is ambiguous, ${dates.join(' or ')}; write dates as YYYY-MM-DD, ` +
        `or use "history import" with --date-order ${fitting.join(' or ')}.`,
    );
  });
}

interface Numbered extends RawAnswer {
  readonly number: number;
  /** The puzzle's number by the entry's date, if it has one. */
  readonly byDate: number | undefined;
}

/**
 * The number that the list gives the first puzzle, 0 or 1. Returns undefined if its numbers are not
 * puzzles'. They often count the rows, and taking those for puzzles' would invent dates.
 */
function firstPuzzleNumber(entries: readonly RawAnswer[], dates: readonly (string | undefined)[]) {
  const numbered = entries
    .flatMap((entry, index): Numbered[] => {
      const [{ number }, date] = [entry, dates[index]];
      if (number === undefined) return [];
      return [{ ...entry, number, byDate: date ? puzzleNumber(WORDLE, date) : undefined }];
    })
    .sort((one, other) => one.number - other.number);
  if (numbered.length === 0) return undefined;
  const dated = numbered.filter(({ byDate }) => byDate !== undefined);
  return dated.length > 0 ? firstNumberByDates(dated) : firstNumberAlone(numbered);
}

function firstNumberByDates(dated: readonly Numbered[]): number | undefined {
  const agrees = (first: number) => (entry: Numbered) => entry.number - first === entry.byDate;
  const first = [0, 1].find((each) => dated.some(agrees(each)));
  const claimsPuzzle = ({ number, numberLabel }: Numbered) =>
    first === undefined
      ? numberLabel !== undefined && dated[0]!.number >= SMALL_NUMBERS
      : numberLabel !== undefined || number >= SMALL_NUMBERS;
  const wrong = dated.find((entry) => claimsPuzzle(entry) && !agrees(first ?? 0)(entry));
  if (wrong) throw contradiction(wrong, puzzleDate(WORDLE, wrong.number - (first ?? 0)));
  return first;
}

function firstNumberAlone(numbered: readonly Numbered[]): number | undefined {
  const words = numbered.map(({ word }) => word.toLowerCase());
  const numbers = numbered.map(({ number }) => number);
  const hasLabel = (label: NumberLabel) =>
    numbered.some(({ numberLabel }) => numberLabel === label);

  const isSorted =
    words.length >= SORTED_RUN && words.every((word, at) => word > (words[at - 1] ?? ''));
  if (isSorted) return undefined;
  const isConsecutive = numbers.every((number, at) => at === 0 || number - numbers[at - 1]! <= 1);
  if (!hasLabel('puzzle') && !hasLabel('likely') && !isConsecutive) return undefined;
  // A list that reaches back to the first puzzles shows by their words how it counts, if at all.
  if (numbers[0] === 1 && words[0] === FIRST_ANSWERS[0]) return 1;
  if (numbers[0]! < FIRST_ANSWERS.length)
    return words[0] === FIRST_ANSWERS[numbers[0]!] ? 0 : undefined;
  const mayBeDaysOfMonth = !hasLabel('puzzle') && numbers.at(-1)! <= MAX_DAYS_IN_MONTH;
  return mayBeDaysOfMonth ? undefined : 0;
}

function dateByNumber(entry: RawAnswer, firstNumber: number | undefined): string | undefined {
  if (entry.number === undefined || firstNumber === undefined || entry.number < firstNumber)
    return undefined;
  const date = puzzleDate(WORDLE, entry.number - firstNumber);
  // A date without a year gives no day by itself, but can still show that the number is wrong.
  if (entry.date && !canBeDate(entry.date, date)) throw contradiction(entry, date);
  return date;
}

function contradiction({ place, date, number }: RawAnswer, dateOfNumber: string): InputError {
  return new InputError(
    `${place} has the date ${quote(date!)}, but puzzle ${number} is that of ${dateOfNumber}; correct one of them, or call the column "id" if it counts something else.`,
  );
}

function readWords({ place, word }: RawAnswer): string[] {
  const words = word
    .toLowerCase()
    .split(/[\s/,&()]+(?:or |and )?/)
    .filter(Boolean);
  if (words.length > 0 && words.length <= 2 && words.every((word) => isWord(word, WORDLE)))
    return words;
  const fault = word === '' ? 'no word' : `${quote(word)} in place of a five-letter word`;
  throw new InputError(`${place} has ${fault}; correct or delete it.`);
}
