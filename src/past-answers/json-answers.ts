// The answers in JSON, at any depth: records with named fields, and maps between days and words.
import { InputError } from '../common/errors';
import { quote } from '../common/wording';
import { ABOUT_THE_LIST, isContainer, MAX_JSON_DEPTH, parseJson } from '../files/lists/format';
import { bare, plainName, wordColumnIn } from '../files/lists/table';
import { looksLikeDate } from '../files/written-dates';
import { isFiveLetters, type RawAnswer, type RawAnswers } from './entry';
import { lineAnswers } from './line-answers';
import { answerIn, namedColumns } from './table-answers';

type Fields = Readonly<Record<string, unknown>>;

/** Fields whose value may have five letters, and is no answer. */
const ABOUT_THE_FILE = /source|title|name|lang|comment|note|status|type|format|game|mode|by$/i;

/** Returns undefined if no word has a day. */
export function jsonAnswers(text: string): RawAnswers | undefined {
  const json = parseJson(text);
  requireDistinctKeys(text);
  const found: RawAnswers = { entries: [], skipped: [] };
  collect(json, [], found);
  return found.entries.some(({ date, number }) => date ?? number !== undefined) ? found : undefined;
}

/** `keys` lead from the top to the value. */
function collect(value: unknown, keys: readonly string[], found: RawAnswers): void {
  if (!isContainer(value) || keys.length > MAX_JSON_DEPTH) return;
  const records = recordsIn(value);
  const withWords = records.filter(hasWord);
  const usual = Object.keys(withWords[0] ?? {});
  records.forEach((record, at) => {
    const place = `entry ${at + 1}`;
    if (hasWord(record)) found.entries.push(answerOf(record, place));
    // A record that is like the others but for its word's field has a slip in it.
    else if (usual.some((field) => field in record))
      throw new InputError(`${place} has no word; correct or delete it.`);
  });

  if (Array.isArray(value)) {
    const lines = (value as unknown[]).flatMap((item, at) => {
      const isRow = Array.isArray(item) && item.length <= 3 && !item.some(isContainer);
      const text = isRow ? item.map(cellOf).join(' | ') : cellOf(item);
      return records.length === 0 && text ? { line: at + 1, text } : [];
    });
    const listed = lineAnswers(lines, 'entry');
    found.entries.push(...(listed?.entries ?? []));
    found.skipped.push(...(listed?.skipped ?? []));
    for (const item of value as unknown[]) {
      const inner = isContainer(item) && withWords.length > 0 ? Object.values(item) : [item];
      if (!listed) for (const each of inner) collect(each, [...keys, ''], found);
    }
  } else if (records.length === 1) {
    for (const each of Object.values(value).filter(Array.isArray))
      collect(each, [...keys, ''], found);
  } else if (records.length === 0) collectMap(value, keys, found);
}

/** The items of an array, the rows of an object of columns, or an object that is a record itself. */
function recordsIn(value: Fields): Fields[] {
  const isRecord = (item: unknown): item is Fields => isContainer(item) && !Array.isArray(item);
  if (Array.isArray(value)) return (value as unknown[]).filter(isRecord);
  if (hasWord(value)) return [value];
  const columns = Object.entries(value).flatMap(([name, column]) =>
    isContainer(column) ? { name, cells: Object.values(column) } : [],
  );
  const names = columns.map(({ name }) => plainName(name));
  const isTable =
    namedColumns(names, [columns.map(({ cells }) => cellOf(cells[0]))]) &&
    columns.every(
      ({ cells }) => cells.length === columns[0]!.cells.length && !cells.some(isContainer),
    );
  return (isTable ? columns[0]!.cells : []).map((_, at) =>
    Object.fromEntries(columns.map(({ name, cells }) => [name, cells[at]])),
  );
}

/** As in `{"2025-01-31": "toast"}`, `{"toast": "2025-01-31"}` or `{"2025": {"01": {"31": "toast"}}}`. */
function collectMap(map: Fields, keys: readonly string[], found: RawAnswers): void {
  const hasDays = Object.keys(map).some((key) => /^\d/.test(key));
  const isKeyedByWord = Object.keys(map).every(isFiveLetters);
  for (const [key, value] of Object.entries(map)) {
    const date = [key, [...keys.slice(-2), key].join('-')].find(looksLikeDate);
    const number = !date && /^\d{1,4}$/.test(key) ? Number(key) : undefined;
    const place = `entry ${quote(date ?? key)}`;
    const cells = (Array.isArray(value) ? value : [value]).map(cellOf);
    const isRecord = isContainer(value) && !Array.isArray(value) && hasWord(value);
    if (isRecord) {
      const own = answerOf(value, place);
      found.entries.push({ ...own, date: date ?? own.date, number: own.number ?? number });
    } else if (date || (number !== undefined && !isContainer(value))) {
      found.entries.push(...cells.map((word) => ({ place, word, date, number })));
    } else if (isKeyedByWord && cells.length > 0 && cells.every(looksLikeDate)) {
      found.entries.push(...cells.map((each) => ({ place, word: key, date: each })));
    } else if (hasDays && isFiveLetters(cellOf(value)) && !ABOUT_THE_FILE.test(key)) {
      found.entries.push({ place, word: cellOf(value) });
    } else if (!ABOUT_THE_LIST.test(key) && key !== 'range') collect(value, [...keys, key], found);
  }
}

function hasWord(record: Fields): boolean {
  const fields = Object.keys(record).filter((key) => typeof record[key] === 'string');
  const column = wordColumnIn(
    fields.map(plainName),
    fields.map((key) => cellOf(record[key])),
  );
  // In a map from words to dates, WORDS is a key like any other.
  return column !== undefined && !looksLikeDate(cellOf(record[fields[column]!]));
}

function answerOf(record: Fields, place: string): RawAnswer {
  const labels = Object.keys(record).filter((key) => !isContainer(record[key]));
  const [names, cells] = [labels.map(plainName), labels.map((key) => cellOf(record[key]))];
  const columns = namedColumns(names, [cells]) ?? {
    word: wordColumnIn(names, cells) ?? -1,
    date: [],
  };
  return answerIn(cells, place, columns, { names, cells: labels });
}

/** Only strings and numbers are data. `false` would otherwise be a five-letter word. */
function cellOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? bare(String(value)) : '';
}

/** A string, with the colon and any single value after it if it is a key, or a brace. */
const KEY_OR_BRACE = /("(?:[^"\\\n]|\\.)*")(\s*:\s*("(?:[^"\\\n]|\\.)*"|[\w.-]+)?)?|[{}]/g;

/** Throws an `InputError` if one object gives a key two values. A parser keeps only the last. */
function requireDistinctKeys(text: string): void {
  const open = [new Map<string, string | undefined>()];
  for (const [token, key, colon, value] of text.matchAll(KEY_OR_BRACE)) {
    if (token === '{') open.push(new Map());
    else if (token === '}' && open.length > 1) open.pop();
    if (!key || !colon || /^"[_/]|comment/i.test(key)) continue;
    const seen = open.at(-1)!;
    if (seen.has(key) && (value === undefined || seen.get(key) !== value))
      throw new InputError(`the key ${key} has two values; keep one, or give a list of records.`);
    seen.set(key, value);
  }
}
