// From what a file says to answers. Messages are written to follow the file's name.
import { InputError } from '../common/errors';
import { quote } from '../common/quote';
import { isDate, puzzleDate, puzzleNumber } from '../game/calendar';
import { isWord } from '../game/colours';
import { WORDLE } from '../game/games';
import type { UsedWord } from '../solver/prior';
import type { Entry } from './entry';
import { firstNumberOf } from './numbering';
import { DATE_ORDERS, DATE_WITHOUT_YEAR, readDate, type DateOrder } from './written-dates';

/**
 * The answers of each entry: one, or two for a day whose word was changed. A date wins over a
 * number, and a word with neither stays without a date.
 */
export function answersOf(entries: readonly Entry[], order?: DateOrder): UsedWord[][] {
  const dates = readDates(entries, order ? [order] : DATE_ORDERS);
  const first = dates.includes(undefined) ? firstNumberOf(entries, dates) : undefined;
  return entries.map((entry, index) => {
    const { number = -1 } = entry;
    const isNumbered = first !== undefined && number >= first;
    const date = dates[index] ?? (isNumbered ? puzzleDate(WORDLE, number - first) : undefined);
    return readWords(entry).map((word) => (date ? { date, word } : { word }));
  });
}

/** One order has to fit the whole file, so a single `31/01/2025` settles every `01/02/2025`. */
function readDates(entries: readonly Entry[], orders: readonly DateOrder[]) {
  const mention = ({ date, place }: Entry) => `the date ${quote(date!)} on ${place}`;
  // Most dates need no order, and checking a date is the slow part of reading a file.
  const open = new Set(entries.filter(({ date }) => date && !isDate(date) && !lacksYear(date)));
  let fitting = orders;
  for (const entry of open) {
    const fits = (order: DateOrder) => readDate(entry.date!, order) !== undefined;
    fitting = fitting.filter(fits);
    if (fitting.length > 0) continue;
    const fault = DATE_ORDERS.some(fits)
      ? 'has day and month the other way round'
      : 'is not a real day';
    throw new InputError(`${mention(entry)} ${fault}; write it as YYYY-MM-DD.`);
  }
  const numbered = [...open].filter((entry) => entry.number !== undefined);
  const agreeing = fitting.filter((order) =>
    numbered.every(
      ({ date, number }) => Math.abs(puzzleNumber(WORDLE, readDate(date!, order)!) - number!) <= 1,
    ),
  );
  if (agreeing.length > 0) fitting = agreeing;

  return entries.map((entry) => {
    if (!open.has(entry)) return entry.date && isDate(entry.date) ? entry.date : undefined;
    const dates = [...new Set(fitting.map((order) => readDate(entry.date!, order)!))];
    if (dates.length === 1) return dates[0];
    throw new InputError(
      `${mention(entry)} is ambiguous, ${dates.join(' or ')}; write dates as YYYY-MM-DD, ` +
        `or use "history import" with --date-order ${fitting.join(' or ')}.`,
    );
  });
}

function lacksYear(date: string): boolean {
  return /^(\p{L}+,? )?\W*$/u.test(date.replace(DATE_WITHOUT_YEAR, '')) && /\d/.test(date);
}

function readWords({ place, word }: Entry): string[] {
  const words = word
    .toLowerCase()
    .split(/[\s/,&()]+(?:or |and )?/)
    .filter(Boolean);
  if (words.length > 0 && words.length <= 2 && words.every(isWord)) return words;
  const fault = word === '' ? 'no word' : `${quote(word)} in place of a five-letter word`;
  throw new InputError(`${place} has ${fault}; correct or delete it.`);
}
