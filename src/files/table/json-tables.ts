// JSON, at any depth: lists, records, columns, and maps whose keys are days or words.
import JSON5 from 'json5';
import { looksLikeDate } from '../written-dates';
import {
  bareCell,
  countWords,
  isFiveLetters,
  shareOf,
  wordColumnIn,
  type Table,
  type TableRow,
} from './table';
import { isOneWord, tablesOf } from './text-tables';

/** No real list is nested deeper than this, and the walk recurses. */
const MAX_DEPTH = 20;
const MAX_JSON5_LENGTH = 2 ** 21;
/** As in `export const WORDS: string[] =` and `export default`. */
const DECLARATION = /^([\w .:<>[\]]{1,80}=|export default)\s*/;
const ABOUT_THE_LIST = /^_?(meta|metadata|info|about|tags|keywords|authors?|columns|fields)$/i;
/** Fields whose value may have five letters, and is no answer. */
const ABOUT_THE_FILE = /source|title|name|lang|comment|note|status|type|format|game|mode|by$/i;
/** An object with more keys than this is a map, even if one of them is `word`. */
const MAX_FIELDS = 40;
/** The name of the column that holds a map's keys, where those are days. */
const DAY_KEY = '#';

type JsonObject = Readonly<Record<string, unknown>>;

/** A value, and its place in the array or object that holds it. */
interface Item<Value = unknown> {
  readonly place: number | string;
  readonly value: Value;
}

/**
 * The value of a JSON text, or a list for one value a line. It may have comments and trailing
 * commas, or be the one literal of a program. Returns undefined for any other text.
 */
export function parseJson(text: string): unknown {
  const literal = text
    .replace(/^(```|\/\/|#).*/gm, '')
    .trim()
    .replace(DECLARATION, '')
    .replace(/;$/, '');
  if (!/^[[{]/.test(literal)) return undefined;
  return (
    attempt(() => JSON.parse(literal)) ??
    attempt(() => JSON.parse(`[${literal.split(/\n+/).join(',')}]`)) ??
    // JSON5 is far slower, so it only gets what JSON refuses.
    (literal.length < MAX_JSON5_LENGTH ? attempt(() => JSON5.parse(literal)) : undefined)
  );
}

function attempt(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

export function startsLikeJson(text: string): boolean {
  return /^\s*[[{][\s[{]*["']/.test(text.slice(0, 1000));
}

/** A string, with the colon and any single value after it if it is a key, or a brace. */
const KEY_OR_BRACE = /("(?:[^"\\\n]|\\.)*")(\s*:\s*("(?:[^"\\\n]|\\.)*"|[\w.-]+)?)?|[{}]/g;

/** The first key that one object gives different values. A parser would keep only the last. */
export function repeatedKey(text: string): string | undefined {
  const open = [new Map<string, string | undefined>()];
  for (const [token, key, colon, value] of text.matchAll(KEY_OR_BRACE)) {
    if (token === '{') open.push(new Map());
    else if (token === '}' && open.length > 1) open.pop();
    if (!key || !colon || /^"[_/]|comment/i.test(key)) continue;
    const seen = open.at(-1)!;
    if (seen.has(key) && (value === undefined || seen.get(key) !== value)) return key;
    seen.set(key, value);
  }
  return undefined;
}

export function jsonTables(value: unknown, depth: number, length: number): Table[] {
  if (isScalar(value) || depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return listTables(itemsOf(value), depth, length);
  const object = value as JsonObject;
  if (wordFieldOf(object) !== undefined)
    return recordTables([{ place: 1, value: object }], depth, length);
  const isKeyedByDay = shareOf(Object.keys(object), (key) => /\d/.test(key)) >= 0.5;
  if (isKeyedByDay) return dayMapTables(object, depth, length);
  return columnTables(object) ?? wordMapOrContents(object, depth, length);
}

/** An array can hold single values, rows, records, or more arrays. */
function listTables(items: readonly Item[], depth: number, length: number): Table[] {
  const isRow = ({ value }: Item) => Array.isArray(value) && value.every(isScalar);
  const values = items
    .filter(({ value }) => isScalar(value))
    .map(({ place, value }) => rowOfValues(place, [value]));
  const rows = items
    .filter(isRow)
    .map(({ place, value }) => rowOfValues(place, value as unknown[]));
  const objects = items.filter((item): item is Item<JsonObject> => isObject(item.value));
  const deeper = items.filter((item) => Array.isArray(item.value) && !isRow(item));
  return [
    ...(values.length > 0 ? [tableOf(values)] : []),
    ...(rows.length > 0 ? tablesOf(rows, { format: 'json' }) : []),
    ...objectListTables(objects, depth, length),
    ...deeper.flatMap(({ value }) => jsonTables(value, depth + 1, length)),
  ];
}

/**
 * A list of objects is the first of these that fits:
 * 1. Records, if any has a field that is named for words.
 * 2. One map in pieces, if they share no fields.
 * 3. Separate maps or lists, if a key is a date or is named for words.
 * 4. Records with other fields, or else what they hold, whichever has more words.
 */
function objectListTables(
  objects: readonly Item<JsonObject>[],
  depth: number,
  length: number,
): Table[] {
  if (objects.length === 0) return [];
  if (objects.some(({ value }) => wordFieldOf(value, true) !== undefined))
    return recordTables(objects, depth, length);

  // Objects such as `{"crane": 12}` share no fields, and are one map between them.
  const entries = objects.flatMap(({ value }) => Object.entries(value));
  const names = [...new Set(entries.map(([name]) => name))];
  if (names.length === entries.length && (objects.length > 1 || names.length === 1))
    return jsonTables(Object.fromEntries(entries), depth + 1, length);

  const contents = entries.flatMap(([name, value]) =>
    ABOUT_THE_LIST.test(name) ? [] : jsonTables(value, depth + 1, length),
  );
  if (names.some((name) => looksLikeDate(name) || wordColumnIn([name]) === 0)) {
    return objects.flatMap(({ value }) => jsonTables(value, depth + 1, length));
  }
  const fields = names.slice(0, MAX_FIELDS);
  const records = tableOf(
    objects.map(({ place, value }) =>
      rowOfValues(
        place,
        fields.map((name) => value[name]),
      ),
    ),
    { names: fields },
  );
  return wordsIn(contents, length) > wordsIn([records], length) ? contents : [records];
}

/**
 * Records with the same fields make one table. A record that is like the others, but has no field
 * for its word, gets an empty one, so that the caller reports it.
 */
function recordTables(
  records: readonly Item<JsonObject>[],
  depth: number,
  length: number,
): Table[] {
  const usual = Object.keys(
    records.find(({ value }) => wordFieldOf(value, true) !== undefined)!.value,
  );
  const tables = new Map<string, Table & { rows: TableRow[] }>();
  const nested: Table[] = [];
  for (const { place, value } of records) {
    const fields = Object.keys(value);
    const ownField = wordFieldOf(value, true);
    const isLikeTheOthers =
      fields.length === usual.length ||
      fields.some((field) => field !== DAY_KEY && usual.includes(field)) ||
      (Object.values(value).some((each) => isFiveLetters(cellOf(each))) &&
        Object.values(value).some((each) => looksLikeDate(cellOf(each))));
    // What a record holds besides is about its word, unless it has dates of its own.
    const inner = fields.flatMap((field) => jsonTables(value[field], depth + 1, length));
    nested.push(
      ...inner.filter(
        ({ names, wordColumn }) => wordColumn !== undefined && names?.some(isDateName),
      ),
    );
    if (ownField === undefined && !isLikeTheOthers) continue;

    const wordField = ownField ?? 'word';
    const names = [wordField, ...fields.filter((field) => field !== wordField)];
    const key = names.join();
    if (!tables.has(key)) tables.set(key, { ...tableOf([], { names, wordColumn: 0 }), rows: [] });
    tables.get(key)!.rows.push(
      rowOfValues(
        place,
        names.map((name) => value[name]),
      ),
    );
  }
  return [...tables.values(), ...nested];
}

/** As in `{"2025-01-31": "toast"}`, `{"1322": {"word": "toast"}}` or `{"2025": {"01": {"31": "toast"}}}`. */
function dayMapTables(map: JsonObject, depth: number, length: number): Table[] {
  const rows: TableRow[] = [];
  const records: Item<JsonObject>[] = [];
  const dayless: TableRow[] = [];
  const contents: Table[] = [];
  const walk = (object: JsonObject, above: readonly string[]) => {
    for (const [key, value] of Object.entries(object)) {
      const keys = [...above, key];
      const day = [keys.join('-'), key].find(looksLikeDate) ?? key;
      const words = looksLikeDate(day) && Array.isArray(value) ? value : [value];
      if (!/\d/.test(key)) {
        if (ABOUT_THE_LIST.test(key)) continue;
        if (isFiveLetters(cellOf(value)) && !ABOUT_THE_FILE.test(key))
          dayless.push(rowOfValues(key, [value]));
        contents.push(...jsonTables(value, depth + 1, length));
      } else if (words.every(isScalar)) {
        rows.push(...words.map((word) => rowOfValues(day, [day, word])));
      } else if (isObject(value) && !Object.keys(value).some((inner) => /^\d/.test(inner))) {
        const hasOwnDate =
          !looksLikeDate(day) &&
          Object.entries(value).some(
            ([name, each]) => isDateName(name) || looksLikeDate(cellOf(each)),
          );
        records.push({ place: day, value: hasOwnDate ? value : { ...value, [DAY_KEY]: day } });
      } else if (isObject(value) && depth + keys.length <= MAX_DEPTH) {
        walk(value, keys);
      } else {
        contents.push(...jsonTables(value, depth + keys.length, length));
      }
    }
  };
  walk(map, []);
  const hasWords = rows.some(({ cells }) => /\p{L}/u.test(cells[1]!));
  if (!hasWords) return [...objectListTables(records, depth, length), ...contents];

  // Among days that have words, a day without one and a word without a day are both reported.
  const named = records.filter(({ value }) => wordFieldOf(value, true) !== undefined);
  for (const { place } of records.filter((record) => !named.includes(record))) {
    rows.push(rowOfValues(place, [place, '']));
  }
  return [
    tableOf(rows, { names: [DAY_KEY, 'word'], wordColumn: 1 }),
    ...(dayless.length > 0 ? [tableOf(dayless, { names: ['word'], wordColumn: 0 })] : []),
    ...objectListTables(named, depth, length),
    ...contents,
  ];
}

/** A table with a field for each column, as in `{"date": […], "word": […]}`. Otherwise undefined. */
function columnTables(object: JsonObject): Table[] | undefined {
  if (Object.keys(object).length > MAX_FIELDS) return undefined;
  const columns = Object.entries(object).flatMap(([name, value]) => {
    const cells = isScalar(value)
      ? isDateName(name)
        ? [value]
        : []
      : Object.values(value as object);
    return cells.length > 0 && cells.every(isScalar) ? [{ name, cells }] : [];
  });
  const words = columns[wordColumnIn(columns.map(({ name }) => name)) ?? -1];
  const beside = columns.filter(
    ({ cells }) =>
      cells.length === words?.cells.length &&
      shareOf(cells, (cell) => /\d/.test(String(cell))) > 0.5,
  );
  if (!words || beside.length === 0 || beside.includes(words)) return undefined;
  const all = [words, ...beside];
  const rows = words.cells.map((_, index) =>
    rowOfValues(
      index + 1,
      all.map(({ cells }) => cells[index]),
    ),
  );
  return [tableOf(rows, { names: all.map(({ name }) => name), wordColumn: 0 })];
}

/** The words are an object's keys, as in `{"crane": 12}`, or its values, or lie deeper within it. */
function wordMapOrContents(object: JsonObject, depth: number, length: number): Table[] {
  const [keys, values] = [Object.keys(object), Object.values(object)];
  const contents = keys
    .filter((key) => !isAboutTheList(object, key))
    .flatMap((key) => jsonTables(object[key], depth + 1, length));
  const wordsWithin = wordsIn(contents, length);

  // Fields of different types, or a few labels such as `words` and `valid`, only wrap the list.
  const typeOf = (value: unknown) =>
    typeof (Array.isArray(value) && wordsWithin === 0 ? value[0] : value);
  const isUniform = new Set(values.filter((value) => value !== null).map(typeOf)).size <= 1;
  const isLabelled = keys.length <= 3 && values.some(Array.isArray) && wordsWithin > 0;
  if ((!isUniform && keys.length <= MAX_FIELDS) || isLabelled) return contents;

  const [inKeys, inValues] = [countWords(keys, length), countWords(values.map(cellOf), length)];
  if (wordsWithin >= Math.max(inKeys, inValues)) return contents;
  const rows = keys.flatMap((key) => {
    const value = object[key];
    const items: unknown[] = Array.isArray(value) && value.length > 0 ? value : [value];
    return items.map((item) => rowOfValues(key, [key, item]));
  });
  return [tableOf(rows, { names: ['', ''], wordColumn: inKeys >= inValues ? 0 : 1 })];
}

/** Whether a field holds facts about the list, such as `"range": {"first": "2021-06-19"}`. */
function isAboutTheList(object: JsonObject, key: string): boolean {
  if (ABOUT_THE_LIST.test(key)) return true;
  const value = object[key];
  if (!isObject(value) || wordColumnIn([key]) === 0 || Object.keys(value).length > 4) return false;
  const hasOnlyDates = Object.entries(value).every(
    ([name, each]) => !/\d/.test(name) && looksLikeDate(cellOf(each)),
  );
  const holdsDays = (other: unknown) =>
    Array.isArray(other) || (isObject(other) && /\d/.test(Object.keys(other)[0] ?? ''));
  return hasOnlyDates && Object.values(object).some(holdsDays);
}

/**
 * The field that holds a record's word. Outside a list of records it has to hold a single word,
 * because a dictionary has an entry for `word` too.
 */
function wordFieldOf(object: JsonObject, isInList = false): string | undefined {
  const fields = Object.keys(object).filter((field) => typeof object[field] === 'string');
  if (fields.length > MAX_FIELDS) return undefined;
  const field = fields[wordColumnIn(fields, [fields.map((each) => cellOf(object[each]))]) ?? -1];
  if (field === undefined || isInList) return field;
  const isMapOfWords = fields.length > 1 && fields.every(isFiveLetters);
  return isOneWord(cellOf(object[field])) && !isMapOfWords ? field : undefined;
}

function isDateName(name: string): boolean {
  return /date$/i.test(name) && !/update$/i.test(name);
}

function tableOf(rows: TableRow[], columns?: Pick<Table, 'names' | 'wordColumn'>): Table {
  return { format: 'json', ...columns, headings: [], rows };
}

function rowOfValues(place: Item['place'], values: readonly unknown[]): TableRow {
  const cells = values.map(cellOf);
  return { place, text: cells.join('\t'), cells };
}

function wordsIn(tables: readonly Table[], length: number): number {
  return countWords(
    tables.flatMap(({ rows, wordColumn }) =>
      rows.flatMap(({ cells }) => (wordColumn === undefined ? cells : cells[wordColumn]!)),
    ),
    length,
  );
}

function itemsOf(list: readonly unknown[]): Item[] {
  return list.map((value, index) => ({ place: index + 1, value }));
}

/** Only strings and numbers are data. `false` would otherwise be a five-letter word. */
function cellOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? bareCell(String(value)) : '';
}

function isScalar(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

function isObject(value: unknown): value is JsonObject {
  return !isScalar(value) && !Array.isArray(value);
}
