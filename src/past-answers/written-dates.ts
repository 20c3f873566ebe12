import { addDays, isDate } from '../game/calendar';
import { WORDLE } from '../game/games';

/** The orders in which a date's day, month and year are written. */
export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];

// prettier-ignore
const MONTHS = [
  'january', 'february', 'march', 'april', 'may', 'june',
  'july', 'august', 'september', 'october', 'november', 'december',
];
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+/;
const TIME_OF_DAY = /[t ]\d\d?:\d\d.*/;
const ORDINAL_ENDING = /(?<=\d)(st|nd|rd|th)\b( of)?/;
/** A spreadsheet stores a date as the days since this one. */
const SPREADSHEET_EPOCH = '1899-12-30';

const MONTH = `(?:${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join('|')}|sept)\\.?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const DAY_AND_MONTH = `(?:${MONTH}[ -]+${DAY}|${DAY}(?: of)?[ -]+${MONTH})`;
const CLOCK = String.raw`(?:[t ]\d\d?:\d\d[\d:.+z-]*(?: ?[ap]m)?)?`;
const standingAlone = (source: string) =>
  new RegExp(`(?<![a-z\\d#])(?:${source})(?![a-z\\d])`, 'i');

/** A date within a line of other things. A year after a month's name cannot be a puzzle's number. */
export const WRITTEN_DATE = standingAlone(
  String.raw`(?:\d{1,4}[./-]\d\d?[./-]\d{1,4}|20\d{6}|${DAY_AND_MONTH}(?:[, -]+20[2-9]\d|-\d\d))${CLOCK}`,
);
export const DATE_WITHOUT_YEAR = standingAlone(String.raw`${DAY_AND_MONTH}|\d\d?/\d\d?`);
/** A heading between a list's months or years, such as `March 2025 answers`. */
export const MONTH_HEADING = new RegExp(
  String.raw`^\W*((all|past|wordle|answers|for|from|in) )*(${MONTH},? 20\d\d|20\d\d)( (wordle|answers|words))*\W*$`,
  'i',
);

/** Whether the text has the shape of a date, even if no such day exists. */
export function looksLikeDate(text: string): boolean {
  return partsOf(text) !== undefined;
}

/**
 * A date as people and spreadsheets write it, as `YYYY-MM-DD`, or nothing if it is no real day.
 * The order settles only what the text leaves open: `2025-01-31` and `31 Jan 2025` ignore it.
 */
export function readDate(text: string, order: DateOrder): string | undefined {
  if (/^[45]\d{4}$/.test(text)) return addDays(SPREADSHEET_EPOCH, Number(text));
  // Programs write a date as the seconds or milliseconds since 1970.
  if (/^1\d{9}(\d{3})?$/.test(text)) {
    return addDays('1970-01-01', Math.floor(Number(text.slice(0, 10)) / 86_400));
  }
  const parts = partsOf(text);
  if (!parts) return undefined;

  const written = evidentOrder(parts) ?? order;
  const part = (initial: string) => parts[written.indexOf(initial)]!;
  const month = String(monthNamed(part('m')) || part('m'));
  const year = part('y').length === 2 ? `20${part('y')}` : part('y');
  const date = `${year}-${month.padStart(2, '0')}-${part('d').padStart(2, '0')}`;
  // Two digits that give a year before the first puzzle are not the year.
  const isPlausible = part('y').length === 4 || date >= WORDLE.firstDate;
  return isPlausible && isDate(date) ? date : undefined;
}

function partsOf(text: string): string[] | undefined {
  const parts = text
    .toLowerCase()
    .replace(WEEKDAY, '')
    .replace(TIME_OF_DAY, '')
    .replace(ORDINAL_ENDING, '')
    .replace(/^(20\d\d)(\d\d)(\d\d)$/, '$1-$2-$3')
    .match(/[^\s,./-]+/g);
  const isPart = (part: string) => /^\d{1,4}$/.test(part) || monthNamed(part) > 0;
  return parts?.length === 3 && parts.every(isPart) ? parts : undefined;
}

function evidentOrder([first = '', second = '']: readonly string[]): DateOrder | undefined {
  if (/^\d{4}$/.test(first)) return 'ymd';
  if (monthNamed(first)) return 'mdy';
  return monthNamed(second) ? 'dmy' : undefined;
}

/** From 1 for `jan` or `january`, and 0 for anything that names no month. */
function monthNamed(text: string): number {
  return text.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(text)) + 1;
}
