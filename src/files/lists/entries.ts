// The grammar of a word list, as docs/files.md gives it: what each format holds in the place of a word.
import { countIn, type Entry, type Wanted } from './entry';
import { ABOUT_THE_LIST, formatOf, isContainer, MAX_JSON_DEPTH, parseJson } from './format';
import { plainEntries } from './plain-lines';
import {
  bare,
  COUNT_NAME,
  findHeader,
  holdsData,
  linesOf,
  plainName,
  rowsOf,
  wordColumnIn,
  type Header,
} from './table';

/** The entries of a list, one at a time, since a dictionary has millions. `file` is for its ending. */
export function entriesOf(text: string, file: string, wanted: Wanted): Iterable<Entry> {
  const format = formatOf(text, file);
  if (format === 'json') return jsonEntries(parseJson(text), wanted);
  if (format === 'hunspell') return hunspellEntries(text);
  if (format === 'code') return codeEntries(text);
  const header = findHeader(text, true);
  return header ? tableEntries(text, header, wanted) : plainEntries(text, wanted);
}

/** A word stands before its flags and its fields, such as `st:`. A line that is indented is a comment. */
function* hunspellEntries(text: string): Generator<Entry> {
  for (const { line, text: entry } of linesOf(text)) {
    const [word = ''] = entry.split(/\/|\t| [a-z]{2}:| [#\d]/, 1);
    if (!/^(\s|#|\d*$)/.test(word)) yield { text: word.trim(), place: line };
  }
}

function* tableEntries(text: string, header: Header, { hasSigns }: Wanted): Generator<Entry> {
  const { names, wordColumn, delimiter } = header;
  // A long list may be set in several columns side by side, each under the same name.
  const stemOf = (name: string) => name.replace(/\d+$/, '');
  const columns = [...names.keys()].filter(
    (at) => stemOf(names[at]!) === stemOf(names[wordColumn]!),
  );
  const countColumns = [...names.keys()].filter((at) => COUNT_NAME.test(stemOf(names[at]!)));
  for (const row of rowsOf(text, delimiter)) {
    if (row.line === header.line || row.text === header.text || !holdsData(row)) continue;
    const cellAt = (at = -1) =>
      hasSigns ? (row.cells[at] ?? '').trim() : bare(row.cells[at] ?? '');
    const place = row.line;
    for (const [set, column] of columns.entries()) {
      const word = cellAt(column);
      if (place < header.line) yield { text: word, place, skipped: 'a heading' };
      else if (word || set === 0)
        yield { text: word, count: countIn(cellAt(countColumns[set])), place };
    }
  }
}

/** Where JSON has no list, record or map of counts, its words are its keys, as in a dictionary. */
function* jsonEntries(json: unknown, wanted: Wanted): Generator<Entry> {
  let hasWords = false;
  for (const entry of entriesWithin(json, wanted)) {
    hasWords ||= /^\S+$/.test(entry.text);
    yield entry;
  }
  if (hasWords || !isContainer(json) || Array.isArray(json)) return;
  for (const [key, value] of Object.entries(json))
    yield { text: /^\d+$/.test(key) && typeof value === 'string' ? value : key, place: 'a key' };
}

/** `isList` if the value stands where a list may: at the top, in an array, or under a name for one. */
function* entriesWithin(
  value: unknown,
  wanted: Wanted,
  isList = true,
  depth = 0,
): Generator<Entry> {
  if (!isContainer(value) || depth > MAX_JSON_DEPTH) return;
  const inner = (each: unknown, mayBeList: boolean) =>
    entriesWithin(each, wanted, mayBeList, depth + 1);
  if (Array.isArray(value)) {
    const [word, count] = value as unknown[];
    if (value.length === 2 && typeof word === 'string' && typeof count === 'number')
      return yield { text: word, count, place: 'a pair' };
    const hasRecords = value.some((item) => recordIn(item));
    for (const [index, item] of (value as unknown[]).entries()) {
      const place = `entry ${index + 1}`;
      const isWord = typeof item === 'string' || (typeof item === 'number' && wanted.hasSigns);
      if (isWord) yield { text: String(item), place };
      else if (hasRecords && isContainer(item)) yield { text: '', ...recordIn(item), place };
      else yield* inner(item, true);
    }
    return;
  }
  const keys = Object.keys(value);
  if (isList && keys.every((key) => typeof value[key] === 'number')) {
    for (const key of keys) yield { text: key, count: value[key] as number, place: 'a key' };
    return;
  }
  for (const key of keys.filter((each) => !ABOUT_THE_LIST.test(each))) {
    const name = plainName(key);
    const record = recordIn(value[key]);
    if (record) yield { ...record, place: 'a record' };
    else
      yield* inner(
        value[key],
        keys.length === 1 || COUNT_NAME.test(name) || wordColumnIn([name]) === 0,
      );
  }
}

/** The word and the count of an object that has a field named for words. */
function recordIn(value: unknown): Pick<Entry, 'text' | 'count'> | undefined {
  if (!isContainer(value) || Array.isArray(value)) return undefined;
  const texts = Object.keys(value).filter((key) => typeof value[key] === 'string');
  const wordField = texts[wordColumnIn(texts.map(plainName)) ?? -1];
  if (wordField === undefined) return undefined;
  const countField = Object.keys(value).find((key) => COUNT_NAME.test(plainName(key)));
  const count = countField === undefined ? undefined : countIn(String(value[countField]));
  return { text: (value[wordField] as string).trim(), count };
}

const COMMENT = String.raw`//.*|#.*|/\*[^]*?(?:\*/|$(?![^]))`;
const STRING = String.raw`"""[^]*?"""|"[^"\n]*"|'[^'\n]*'|\x60[^\x60]*\x60`;
const TOKEN = new RegExp(String.raw`${COMMENT}|${STRING}|\w+|\S`, 'g');

/** The strings that are items of a list. A module's name or a message is none. */
function* codeEntries(text: string): Generator<Entry> {
  const place = 'a string';
  const tokens = ['', '', '', '', ''];
  for (const [next] of `${text}\n;;`.matchAll(TOKEN)) {
    if (/^(\/[/*]|#)/.test(next)) continue;
    tokens.shift();
    tokens.push(next);
    const [name, before, token, after] = tokens as [string, string, string, string];
    if (!/^["'`]./s.test(token)) continue;
    const contents = token.replace(/^["'`]{1,3}|["'`]{1,3}$/g, '');
    const isArgument = before === '(' && after === ')';
    // A string beside another string is an item whose comma was forgotten.
    const isItem = /^[[{(,"']/.test(before) && /^[\]}),"']/.test(after) && !isArgument;
    if (after === '.' && next === 'split') {
      for (const [word] of contents.replaceAll('\\n', ' ').matchAll(/[^\s,;|]+/g))
        yield { text: word, place };
    } else if (after === ':' && /^\d/.test(next))
      yield { text: contents, count: countIn(next), place };
    else if (isItem || (before === ':' && /^\W?word\W?$/i.test(name)))
      yield { text: contents, place };
  }
}
