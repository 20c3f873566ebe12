import { isDate, puzzleNumber } from '../game/calendar';
import { isWin, isWord, type Row } from '../game/colours';
import { WORDLE } from '../game/games';

export const RECORD_VERSION = 1;

/** One board. A retry or a later run starts another. */
export interface Attempt {
  readonly rows: readonly Row[];
}

/** What the bot saw on one day: the contents of `results/YYYY-MM-DD.json`. */
export interface DayRecord {
  readonly version: typeof RECORD_VERSION;
  readonly date: string;
  readonly number: number;
  readonly outcome: 'won' | 'lost' | 'unfinished';
  readonly answer: string | null;
  readonly attempts: readonly Attempt[];
  readonly strategy?: string;
  readonly hard?: boolean;
  /** Words that the page would not take. They cost no turn and are never tried again. */
  readonly rejected?: readonly string[];
  /** The repository whose workflow played, which tells a fork's own days from inherited ones. */
  readonly repository?: string;
}

/** A record that this release cannot read. */
export class RecordError extends Error {
  override readonly name = 'RecordError';
}

export function rowsOf(day: Pick<DayRecord, 'attempts'>): Row[] {
  return day.attempts.flatMap((attempt) => attempt.rows);
}

/** Whether a board is another one, unchanged or played further. */
export function continues(rows: readonly Row[], earlier: readonly Row[]): boolean {
  return earlier.every(
    ({ guess, colours }, index) => rows[index]?.guess === guess && rows[index].colours === colours,
  );
}

/** Every row that the bot saw that day, interrupted attempts included. */
export function scoreOf(day: DayRecord): number {
  return rowsOf(day).length;
}

/** Whether the day counts towards a streak. A win that took more than six rows is a miss. */
export function isWonInSix(day: DayRecord): boolean {
  return day.outcome === 'won' && scoreOf(day) <= WORDLE.turns;
}

/** The record of these attempts. Its outcome follows from the rows, so the two cannot disagree. */
export function dayFrom(
  game: Omit<DayRecord, 'version' | 'number' | 'outcome' | 'answer'>,
): DayRecord {
  const { date, attempts: all, ...details } = game;
  const attempts = all.filter((attempt) => attempt.rows.length > 0);
  const answer = rowsOf({ attempts }).find(isWin)?.guess ?? null;
  const isLost = attempts.some((attempt) => attempt.rows.length >= WORDLE.turns);
  const outcome = answer ? 'won' : isLost ? 'lost' : 'unfinished';
  const number = puzzleNumber(WORDLE, date);
  const day: DayRecord = { version: RECORD_VERSION, date, number, outcome, answer, attempts };
  // The details may be a whole earlier record. Its other fields are kept, after the day's own.
  return { ...day, ...details, ...day };
}

/** Reads a record's text, or throws a `RecordError` that says what is wrong with it. */
export function parseDay(text: string): DayRecord {
  let day: unknown;
  try {
    day = JSON.parse(text);
  } catch {
    throw new RecordError('it is not valid JSON');
  }
  if (!isObject(day)) throw new RecordError('it is not a JSON object');
  if (typeof day.version === 'number' && day.version > RECORD_VERSION) {
    throw new RecordError(`it has format version ${day.version}, from a newer fivegreen`);
  }
  const isSound = {
    version: day.version === RECORD_VERSION,
    date: typeof day.date === 'string' && isDate(day.date),
    number: Number.isInteger(day.number),
    outcome: day.outcome === 'won' || day.outcome === 'lost' || day.outcome === 'unfinished',
    answer: day.outcome === 'won' ? isWordValue(day.answer) : day.answer === null,
    attempts: isListOf(day.attempts, (item) => isObject(item) && isListOf(item.rows, isRow)),
    rejected: day.rejected === undefined || isListOf(day.rejected, isWordValue),
  };
  const [field] = Object.entries(isSound).find(([, sound]) => !sound) ?? [];
  if (field) throw new RecordError(`its "${field}" is missing or wrong`);

  const record = day as unknown as DayRecord;
  if (record.outcome === 'won' && !rowsOf(record).some(isWin)) {
    throw new RecordError('it claims a win but has no row of five greens');
  }
  return record;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isListOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(isItem);
}

function isWordValue(value: unknown): boolean {
  return typeof value === 'string' && isWord(value);
}

function isRow(row: unknown): boolean {
  if (!isObject(row) || !isWordValue(row.guess)) return false;
  return typeof row.colours === 'string' && /^[gyb]{5}$/.test(row.colours);
}
