import { bareCell, DEEPEST_JSON } from '../files/list-formats';
import { textEntries } from './answers-text';
import { columnsByName, entryOf, numberIn } from './columns';
import type { Entry } from './entry';
import { looksLikeDate } from './written-dates';

const FIVE_LETTERS = /^[a-z]{5}$/i;

type Found = Omit<Entry, 'place'>;

/** The answers in JSON that have a date or a number, wherever in it they are. */
export function jsonEntries(json: unknown): Entry[] {
  return search(json, []).map((found, index) => ({ ...found, place: `entry ${index + 1}` }));
}

/** `path` is the keys that lead to the value. An array's items have an empty key. */
function search(value: unknown, path: readonly string[]): Found[] {
  if (path.length > DEEPEST_JSON) return [];
  if (typeof value !== 'object' || value === null) return fromKeyAndValue(path, String(value));
  if (Array.isArray(value)) {
    const isRow = value.every(isCell) && value.filter(isWordCell).length === 1 && value.length > 1;
    const row = isRow ? textEntries(value.join('\t')) : [];
    return row.length === 1 ? row : value.flatMap((item) => search(item, [...path, '']));
  }
  const fields = Object.entries(value as Record<string, unknown>);
  return (
    fromFields(fields, path) ?? fields.flatMap(([key, inner]) => search(inner, [...path, key]))
  );
}

/** One record, or a whole table with a field for each column. */
function fromFields(fields: [string, unknown][], path: readonly string[]): Found[] | undefined {
  const names = fields.map(([name]) => name);
  const lists = fields.map(([, value]) =>
    isCell(value) ? [value] : Object.values(value as object),
  );
  const rowAt = (index: number) => lists.map((list) => cellOf(list[index]));
  const columns = columnsByName(names, [rowAt(0)]);
  const words = columns && lists[columns.word]!;
  if (!columns || !words?.every(isCell)) return undefined;
  if (isCell(fields[columns.word]![1])) {
    const entry = entryOf(rowAt(0), columns, '');
    return [entry.date || entry.number !== undefined ? entry : { ...entry, ...dayOf(path) }];
  }
  const beside = lists[columns.date[0] ?? columns.number];
  if (beside?.length !== words.length) return undefined;
  return words.map((_, index) => entryOf(rowAt(index), columns, ''));
}

/** As in `"2025-01-31": "toast"`, `"1322": "toast"`, `"toast": ["2025-01-31"]` or a line of text. */
function fromKeyAndValue(path: readonly string[], text: string): Found[] {
  const key = path.findLast(Boolean) ?? '';
  const day = dayOf(path);
  if (day) return [{ ...day, word: text }];
  if (path.at(-1) === '' && /\d.*\s|\s.*\d/.test(text.slice(0, 200))) return textEntries(text);
  const isWordKey = FIVE_LETTERS.test(key) && !/^(dates|start|first|since|until|today)$/i.test(key);
  return isWordKey && looksLikeDate(text) ? [{ word: key, date: text }] : [];
}

/** The day that the keys above a value name: a date, a year, month and day, or a number. */
function dayOf(path: readonly string[]): Pick<Entry, 'date' | 'number'> | undefined {
  const keys = path.filter((key) => /\d/.test(key));
  const key = path.findLast(Boolean) ?? '';
  const date = [key, keys.join('-')].find(looksLikeDate);
  if (date && keys.includes(key)) return { date };
  const number = keys.length === 1 && path.at(-1) === key ? numberIn(key) : undefined;
  return number === undefined ? undefined : { number };
}

function isCell(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

function isWordCell(value: unknown): boolean {
  return typeof value === 'string' && FIVE_LETTERS.test(value);
}

function cellOf(value: unknown): string {
  return isCell(value) ? bareCell(String(value ?? '')) : '';
}
