// Dates as people and spreadsheets write them.
import dayjs from 'dayjs';
import customParseFormat from 'dayjs/plugin/customParseFormat';
import { addDays, DATE_FORMAT, utcDate } from '../game/calendar';
import { WORDLE } from '../game/games';

dayjs.extend(customParseFormat);

/** The orders in which a date's day, month and year are written. */
export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];

/** The formats that a date's three parts can have in any file, and those of each order. */
const PLAIN_FORMATS = [
  'YYYY M D',
  'YYYY MMM D',
  'MMM D YYYY',
  'MMM D YY',
  'D MMM YYYY',
  'D MMM YY',
];
const FORMATS_IN_ORDER: Record<DateOrder, string[]> = {
  dmy: ['D M YYYY', 'D M YY'],
  mdy: ['M D YYYY', 'M D YY'],
  ymd: ['YY M D'],
};

/** A spreadsheet stores a date as the days since this one. */
const SPREADSHEET_EPOCH = '1899-12-30';

const MONTHS = Array.from({ length: 12 }, (_, month) =>
  dayjs('2025-01-01').month(month).format('MMMM'),
);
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
  return /\d/.test(text) && partsOf(text)?.length === 3;
}

/** Whether the text is a day and a month alone, as in `Thursday, January 2`. */
export function lacksYear(text: string): boolean {
  return /^(\p{L}+,? )?\W*$/u.test(text.replace(DATE_WITHOUT_YEAR, '')) && /\d/.test(text);
}

/**
 * A written date as `YYYY-MM-DD`. Returns undefined if it is no real day. The order settles only
 * what the text leaves open: `2025-01-31` and `31 Jan 2025` ignore it.
 */
export function readDate(text: string, order: DateOrder): string | undefined {
  if (/^[45]\d{4}$/.test(text)) return addDays(SPREADSHEET_EPOCH, Number(text));
  // Programs write a date as the seconds or milliseconds since 1970.
  if (/^1\d{9}(\d{3})?$/.test(text)) return utcDate(Number(text.padEnd(13, '0')));

  const parts = partsOf(text);
  if (parts?.length !== 3) return undefined;
  const day = dayjs(parts.join(' '), [...PLAIN_FORMATS, ...FORMATS_IN_ORDER[order]], true);
  if (!day.isValid()) return undefined;
  const date = day.format(DATE_FORMAT);
  // Two digits that give a year before the first puzzle are not the year.
  return parts.some((part) => part.length === 4) || date >= WORDLE.firstDate ? date : undefined;
}

/** Whether a day and a month without a year, in either order, can be this date. */
export function canBeDate(dayAndMonth: string, date: string): boolean {
  const [written = ''] = DATE_WITHOUT_YEAR.exec(dayAndMonth) ?? [];
  return DATE_ORDERS.some((order) => readDate(`${written} ${date.slice(0, 4)}`, order) === date);
}

/** A date's parts as dayjs's strict formats want them: `Jan`, `2`, `2025`. Undefined for other text. */
function partsOf(text: string): string[] | undefined {
  const parts = text
    .toLowerCase()
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+/, '')
    .replace(/[t ]\d\d?:\d\d.*/, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b( of)?/, '')
    .replace(/^(20\d\d)(\d\d)(\d\d)$/, '$1-$2-$3')
    .match(/[^\s,./-]+/g)
    ?.map((part) => (/^\d{1,4}$/.test(part) ? String(Number(part)) : shortMonthName(part)));
  return parts?.every((part) => part !== undefined) ? parts : undefined;
}

function shortMonthName(text: string): string | undefined {
  if (text.length < 3) return undefined;
  return MONTHS.find((month) => month.toLowerCase().startsWith(text))?.slice(0, 3);
}
