import { WORD_LENGTH } from '../../game/colours';
import { DEEPEST_JSON, wordColumnIn } from '../list-formats';

const LETTERS = /^\p{L}+$/u;
const ABOUT_THE_LIST = /^_?(meta|metadata|info|about|tags|keywords|authors?|columns|fields)$/i;

/** The entries of a word list in JSON, wherever in it they are. */
export function jsonEntries(value: unknown, depth = 0): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null || depth > DEEPEST_JSON) return [];
  if (!Array.isArray(value)) return objectEntries(value as Record<string, unknown>, depth);
  if (value.every((item) => typeof item === 'string')) return value;
  if (value.every(isRecord)) return recordEntries(value, depth);
  return value.flatMap((item) => jsonEntries(item, depth + 1));
}

/** The words are inside its values, or are its keys (`{"crane": 12}`), or are its values. */
function objectEntries(object: Record<string, unknown>, depth: number): string[] {
  const [keys, values] = [Object.keys(object), Object.values(object)];
  const inner = keys
    .filter((key) => typeof object[key] === 'object' && !ABOUT_THE_LIST.test(key))
    .flatMap((key) => jsonEntries(object[key], depth + 1));
  const isUniform =
    new Set(values.filter((each) => each !== null).map((each) => typeof each)).size <= 1;
  if (!isUniform) return inner;
  // Keys beside a list, such as `words` and `valid`, are only its labels.
  const hasLists = values.some(Array.isArray) && keys.length <= 3 && inner.some(isFiveLetters);
  return hasLists
    ? inner
    : richest([inner, keys, values.filter((each) => typeof each === 'string')]);
}

/** The field that is named for words, or else the one with the most of them. */
function recordEntries(records: readonly Record<string, unknown>[], depth: number): string[] {
  const names = [...new Set(records.flatMap(Object.keys))];
  const field = (name: string) => records.flatMap((each) => jsonEntries(each[name], depth + 1));
  const named = names[wordColumnIn(names)];
  if (named !== undefined) return field(named);
  // Records such as `{"crane": 12}` share no fields.
  if (names.length >= records.length && records.every((each) => Object.keys(each).length === 1)) {
    return records.flatMap((each) => jsonEntries(each, depth + 1));
  }
  return richest(Object.keys(records[0]!).map(field));
}

/** The first of the lists that have the most distinct five-letter words. */
export function richest(lists: readonly string[][]): string[] {
  const counts = lists.map((list) => new Set(list.filter(isFiveLetters)).size);
  return lists[counts.indexOf(counts.reduce((most, count) => Math.max(most, count), 0))] ?? [];
}

export function isFiveLetters(entry: string): boolean {
  return entry.length === WORD_LENGTH && LETTERS.test(entry);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
