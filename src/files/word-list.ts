// The words in somebody's list.
import { InputError, withErrorPrefix } from '../common/errors';
import { counted, quote, spelledOut } from '../common/wording';
import { WORDLE } from '../game/games';
import type { Lexicon } from '../solver/lexicon';
import { readTextFile, type TextFile } from './read-text';
import { readTables } from './table/read-tables';
import {
  bareCell,
  countWords,
  hasLetters,
  isFiveLetters,
  placeOf,
  plainName,
  shareOf,
  type Table,
  type TableRow,
} from './table/table';
import { isOneWord, sampleOf } from './table/text-tables';

/** The largest English lists that people share are under 10 MB. */
const MAX_MEGABYTES = 16;
/** How the lines are laid out is worked out from this many of them. */
const SAMPLE_ROWS = 2000;
/** How many entries, spread over the list, show which case it is in. */
const CASE_SAMPLE = 10_000;
/** A short list from a text with several times as many five-letter words may have been misread. */
const SHORT_LIST = 100;
const SURPLUS = 4;

const LIST_MARK = /^\s*[-*+•]\s+|(?<!\S)#?\d+[.):]\s*(?=\D)/g;
/** Hunspell's flags and pronunciations follow a slash. Remarks stand in brackets. */
const REMARK = /\/[^,;\t|]*|\([^()]*\)|\s#.*/g;
const SEPARATOR = /[,;\t|\0:=·•]| [-–—] | {2}| (?=[\d"'])|(?<=[\d"']) /;
/** Most lines of a large list are a word alone, or with a count or flags. They need no splitting. */
const PLAIN_LINE = /^([A-Za-z]+)(?:[\t ,][\d.]+|\/\w+)?$/;

export interface WordList {
  /** Distinct, in lower case and sorted. */
  readonly words: string[];
  /** What was skipped and could have been a word, as phrases that complete "skipped …". */
  readonly skipped: string[];
}

/** Somebody's word list, with the text that it was read from. */
export interface Dictionary extends TextFile {
  readonly file: string;
  /** Never empty. */
  readonly words: string[];
  /** What was skipped, in whole sentences. */
  readonly notes: string[];
}

export function readDictionary(file: string): Dictionary {
  const source = readTextFile(file, MAX_MEGABYTES);
  const { words, skipped } = withErrorPrefix(`In ${file}, `, () =>
    wordListOf(readTables(source.text)),
  );
  if (words.length === 0) {
    throw new InputError(
      `${file} has no five-letter words from A to Z; give a list of one word a line, or give --game a game file for other words.`,
    );
  }
  const notes = skipped.map((what) => `Note: in ${file}, skipped ${what}.`);
  const all = words.length < SHORT_LIST ? new Set(source.text.match(/\b[a-z]{5}\b/gi)).size : 0;
  if (all > SURPLUS * words.length) {
    notes.push(
      `Note: took only ${counted(words.length, 'word')} from ${file}, as the rest of it does not look like a list.`,
    );
  }
  return { ...source, file, words, notes };
}

/** Every entry of a game's list as it is written, with notes on what was skipped or is in doubt. */
export function readEntries(file: string, length: number): { entries: string[]; notes: string[] } {
  const { text, encoding } = readTextFile(file, MAX_MEGABYTES);
  const tables = withErrorPrefix(`In ${file}, `, () => readTables(text, length));
  const parts = tables.map((table) => entriesOf(table, length));
  const entries = parts.flatMap((part) => part.entries);
  const skipped = [
    ...tables.flatMap((table) => skippedRows(table, length)),
    ...skippedBeside(parts, entries, length),
  ];
  const notes = skipped.map((what) => `Note: in ${file}, skipped ${what}.`);
  const accented = /1252/.test(encoding) && entries.find((entry) => /\P{ASCII}/u.test(entry));
  if (accented) {
    notes.push(
      `Note: ${file} is read as Windows-1252, which gives words such as ${quote(accented)}. If that is wrong, save it as UTF-8.`,
    );
  }
  return { entries, notes };
}

/**
 * Whether a list is in another language. An English one has mostly words of the bank, or, if it is
 * a vast one, most of the classic answers.
 */
export function isForeign(words: readonly string[], bank: Lexicon): boolean {
  const known = new Set(bank.words);
  const shared = words.filter((word) => known.has(word));
  const classic = shared.filter((word) => bank.classic.has(word));
  return shared.length < words.length / 2 && classic.length < bank.classic.size / 2;
}

/** Words of other lengths and phrases are plainly not wanted. All else that is left out is listed. */
export function wordListOf(tables: readonly Table[]): WordList {
  const { length } = WORDLE;
  const parts = tables.map((table) => entriesOf(table, length));
  const entries = parts.length === 1 ? parts[0]!.entries : parts.flatMap((part) => part.entries);
  const fiveLetters = [...new Set(entries.filter(isFiveLetters))];
  const isName = nameTest(entries);
  const isAccented = (word: string) => !/^[a-z]+$/i.test(word);
  const wanted = fiveLetters.filter((word) => !isName(word) && !isAccented(word));
  const words = new Set(wanted.map((word) => word.toLowerCase()));

  const names = fiveLetters.filter(isName).length;
  const accented = fiveLetters.length - wanted.length - names;
  const skipped = [
    ...tables.flatMap((table) => skippedRows(table, length)),
    accented > 0 &&
      `${counted(accented, 'accented word')}, as the game has only A to Z; to play with those, give --game a game file`,
    names > 0 && counted(names, 'capitalised name'),
    ...skippedBeside(parts, words, length),
  ];
  return { words: [...words].sort(), skipped: skipped.filter((what) => what !== false) };
}

function skippedBeside(
  parts: readonly TableWords[],
  taken: Iterable<string>,
  length: number,
): string[] {
  const words = new Set(taken);
  const beside = parts
    .flatMap((part) => part.beside)
    .filter((word) => !words.has(word.toLowerCase()));
  const count = countWords(beside, length);
  const what = counted(count, `${spelledOut(length)}-letter word`);
  return count > 0
    ? [`${what} in other columns or in phrases; to take them, put one word on each line`]
    : [];
}

/** The headings that could have been words, and the rows that lack one. */
function skippedRows(table: Table, length: number): string[] {
  const { headings, rows, wordColumn } = table;
  const empty = rows.filter(({ cells }) => wordColumn !== undefined && !cells[wordColumn]);
  const more = empty.length > 1 ? ` and ${empty.length - 1} more with` : ', which has';
  return [
    ...headings
      .filter(({ cells }) => cells.some((cell) => hasLetters(cell, length)))
      .map((row) => `${placeOf(table, row)}, ${quote(row.text)}, as a heading`),
    ...empty.slice(0, 1).map((row) => `${placeOf(table, row)}${more} no word`),
  ];
}

interface TableWords {
  readonly entries: string[];
  /** What was passed over and may be words: the cells of other columns, and parts of phrases. */
  readonly beside: string[];
}

function entriesOf({ delimiter, names, wordColumn, rows }: Table, length: number): TableWords {
  if (names && wordColumn !== undefined) {
    // A long list may be set in several columns side by side, each under the same name.
    const stemOf = (name: string) => plainName(name).replace(/\d+$/, '');
    const stem = stemOf(names[wordColumn]!);
    const columns = stem
      ? [...names.keys()].filter((at) => stemOf(names[at]!) === stem)
      : [wordColumn];
    return {
      entries: columns.flatMap((at) => rows.map(({ cells }) => cells[at] ?? '')),
      beside: [],
    };
  }
  if (delimiter !== undefined) return textEntries(rows, length);
  const cells = rows.map((row) => row.cells);
  return names
    ? oneColumn(cells, richestColumn(cells, names.length, length), length)
    : { entries: cells.flat(), beside: [] };
}

/**
 * Lines with no header are the first of these that fits:
 * 1. Nothing but words, one or several a line.
 * 2. Columns, of which the one with the most words of the length is taken.
 * 3. A dictionary, whose lines start with their words.
 * Anything else is prose, and has no entries.
 */
function textEntries(rows: readonly TableRow[], length: number): TableWords {
  // A line that ends in a colon is a heading, as in YAML.
  const lines = rows.map(({ text }) => text).filter((line) => !/:\s*$/.test(line));
  const sample = sampleOf(lines, SAMPLE_ROWS);
  const isSpaced =
    shareOf(sample, (line) => partsOfLine(line, length)[0]?.includes(' ') ?? false) > 0.5;
  const split = (line: string) =>
    isSpaced
      ? partsOfLine(line, length).flatMap((part) => part.split(/\s+/))
      : partsOfLine(line, length);
  const sampled = sample.map(split).filter((parts) => parts.length > 0);

  if (isAllWords(sampled, length)) {
    const entries = lines.flatMap(split);
    // `slate and cloth` is a phrase by its form, but may be meant as words.
    const phrases = entries.filter((entry) => entry.includes(' ')).map((entry) => entry.split(' '));
    return { entries, beside: phrases.filter((words) => countWords(words, length) > 1).flat() };
  }
  if (!isSpaced) return oneColumn(lines.map(split), richestColumn(sampled, 3, length), length);
  if (
    !isHeadwords(
      sampled.map((parts) => parts[0]!),
      length,
    )
  )
    return { entries: [], beside: [] };
  return { entries: lines.map((line) => split(line)[0] ?? ''), beside: [] };
}

function oneColumn(
  rows: readonly (readonly string[])[],
  column: number,
  length: number,
): TableWords {
  return {
    entries: rows.map((cells) => cells[column] ?? ''),
    beside: rows.flatMap((cells) =>
      cells.filter((cell, at) => at !== column && hasLetters(cell, length)),
    ),
  };
}

/** Of the first so many columns, the one with the most different words of a length. */
function richestColumn(
  rows: readonly (readonly string[])[],
  width: number,
  length: number,
): number {
  const counts = Array.from({ length: width }, (_, at) =>
    countWords(
      rows.map((cells) => cells[at] ?? ''),
      length,
    ),
  );
  return counts.indexOf(Math.max(...counts));
}

/** The parts of a line that hold letters. Words of the length with spaces between them are a part each. */
function partsOfLine(line: string, length: number): string[] {
  const plain = PLAIN_LINE.exec(line);
  if (plain) return [plain[1]!];
  // Hunspell's flags follow a single slash.
  if (/^[a-z]{5}(\/[a-z]{5}){2}/i.test(line)) return line.trim().split('/');
  return line
    .replace(REMARK, '')
    .replace(LIST_MARK, ',')
    .split(SEPARATOR)
    .map((part) => bareCell(part).replace(/(?<=\p{L}{5})\.$/u, ''))
    .filter((part) => /\p{L}/u.test(part))
    .flatMap((part) => (isRunOfWords(part.split(/\s/), length) ? part.split(/\s/) : [part]));
}

/** A title such as `Valid words` is no run, since it has a capital on one word only. */
function isRunOfWords(words: readonly string[], length: number): boolean {
  const isLower = (word: string) => word === word.toLowerCase();
  return (
    words.every((cell) => hasLetters(cell, length)) &&
    words.every((word) => isLower(word) === isLower(words[0]!))
  );
}

/** Whether the parts after each line's first are more words, and not notes about that one. */
function isAllWords(rows: readonly (readonly string[])[], length: number): boolean {
  const firsts = rows.map((parts) => parts[0]!);
  const later = rows.flatMap((parts) => parts.slice(1));
  const isProse = later.filter((part) => part === 'the').length > 1;
  if (isProse) return false;
  // Notes stand beside a word on every line, so a single line has none.
  if (rows.length === 1 || later.length === 0) return true;
  if (shareOf(later, isOneWord) < 0.8) return false;
  // Notes such as `noun` repeat far more than the words beside them, and are not among those words.
  const variety = (parts: readonly string[]) => new Set(parts).size / parts.length;
  const ratio = variety(later) / variety(firsts);
  const isMixed =
    later.every((cell) => hasLetters(cell, length)) && later.some((part) => firsts.includes(part));
  if (!isMixed && (ratio < 0.7 || ratio > 2)) return false;
  const isTable = rows.every((parts) => parts.length > 1);
  return (
    !(isTable && firsts.every((cell) => hasLetters(cell, length))) ||
    shareOf(later, (cell) => hasLetters(cell, length)) > 0.7
  );
}

/** The first words of a dictionary's lines are alike or in order. Those of prose are neither. */
function isHeadwords(words: readonly string[], length: number): boolean {
  const isInOrder = (word: string, index: number) => word >= (words[index - 1] ?? '');
  return (
    shareOf(words, (cell) => hasLetters(cell, length)) > 0.8 || shareOf(words, isInOrder) > 0.9
  );
}

/**
 * Capitals mark a name only where most entries have none. In a list of five-letter words alone,
 * `SLATE` is no acronym either.
 */
function nameTest(entries: readonly string[]): (word: string) => boolean {
  const step = Math.ceil(entries.length / CASE_SAMPLE);
  const sample = entries.filter((_, index) => index % step === 0);
  const count = (start: RegExp) => sample.filter((entry) => start.test(entry)).length;
  if (count(/^\p{Ll}/u) < count(/^\p{Lu}/u)) return () => false;
  const isAllFive = entries.every((entry) => isFiveLetters(entry) || !/\p{L}/u.test(entry));
  return (word) => word !== word.toLowerCase() && !(isAllFive && word === word.toUpperCase());
}
