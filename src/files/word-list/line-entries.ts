import { bareCell, wordColumnIn } from '../list-formats';
import { isFiveLetters, richest } from './json-entries';

/** The layout is worked out from this many lines. */
const SAMPLE_LINES = 2000;
/** A header may stand below this many lines of titles. */
const TITLE_LINES = 10;
const DELIMITERS = ['\t', ',', ';', '|'];
/** Comments, code fences, a spreadsheet's `sep=`, and headings such as YAML's `words:`. */
const NO_DATA = /^\s*(#(?!\d)|\/\/|```|sep=)|:\s*$/;
const LIST_MARK = /^\s*([-*+•]\s+|#?\d+[.):]\s*(?=\D))/;
/** Hunspell's flags and pronunciations follow a slash. Remarks stand in brackets. */
const REMARK = /\/[^,;\t|]*|\([^()]*\)|\s#.*/g;
const SEPARATOR = /[,;\t|\0:=·•]| [-–—] | {2}| (?=[\d"'])|(?<=[\d"']) /;
const ONE_WORD = /^[\p{L}'’-]+$/u;
/** Most lines of a large list are a word alone, or with a count or flags. They need no splitting. */
const PLAIN_LINE = /^([A-Za-z]+)(?:[\t ,][\d.]+|\/\w+)?$/;

type Rows = readonly (readonly string[])[];

/** The entries of a list in plain text: one a line, several a line, or a column of a table. */
export function lineEntries(text: string): string[] {
  const lines = text.split('\n').filter(holdsData);
  return namedColumn(lines) ?? unnamedEntries(belowHeading(lines));
}

function holdsData(line: string): boolean {
  return PLAIN_LINE.test(line) || (/\S/.test(line) && !NO_DATA.test(line));
}

function namedColumn(lines: readonly string[]): string[] | undefined {
  for (const [index, line] of lines.slice(0, TITLE_LINES).entries()) {
    const delimiter = DELIMITERS.find((each) => line.includes(each));
    if (!delimiter) continue;
    const split = (row: string) => splitAt(delimiter, row);
    const names = split(line);
    const column = wordColumnIn(names);
    if (column < 0 || !isHeader(names, lines.slice(index + 1, index + 4).map(split))) continue;
    const rows = lines.slice(index + 1).filter((row) => row !== line);
    return rows.map((row) => split(row)[column] ?? '');
  }
  return undefined;
}

/** A table's row as cells. A delimiter between quotes belongs to its cell. */
function splitAt(delimiter: string, row: string): string[] {
  const unquoted = row.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(delimiter, ' '));
  return unquoted.split(delimiter).map(bareCell);
}

/** `word,count` is a header, but `witch,words,worse` above more of the same is a row of words. */
function isHeader(names: readonly string[], below: Rows): boolean {
  if (names.some((name) => /^[\d.]+$/.test(name))) return false;
  const cells = [names, ...below].flat().filter(Boolean);
  const isNarrow = names.length <= 4 && !cells.every(isFiveLetters);
  return (
    (below.length > 0 || names.length === 2) &&
    (isNarrow || !cells.every((cell) => ONE_WORD.test(cell)))
  );
}

/** A first line such as `words` names the list, and is not in it. */
function belowHeading(lines: readonly string[]): readonly string[] {
  const heading = lines.slice(0, TITLE_LINES).findIndex((line) => ONE_WORD.test(bareCell(line)));
  const isHeading = heading >= 0 && wordColumnIn([lines[heading]!]) === 0;
  const isBelowWords = lines.slice(0, heading).some((line) => cellsOf(line).every(isFiveLetters));
  return isHeading && !isBelowWords && lines.length > heading + 1
    ? lines.slice(heading + 1)
    : lines;
}

function unnamedEntries(lines: readonly string[]): string[] {
  const sample = lines.slice(0, SAMPLE_LINES);
  const isSpaced = share(sample, (line) => cellsOf(line)[0]?.includes(' ') ?? false) > 0.5;
  const split = (line: string) =>
    isSpaced ? cellsOf(line).flatMap((cell) => cell.split(/\s+/)) : cellsOf(line);
  const rows = sample.map(split).filter((cells) => cells.length > 0);
  if (isAllWords(rows)) {
    // On millions of lines, this loop is several times as quick as `flatMap`.
    const entries: string[] = [];
    for (const line of lines) for (const cell of split(line)) entries.push(cell);
    return entries;
  }

  const columns = [0, 1, 2].map((column) => rows.map((cells) => cells[column] ?? ''));
  const column = isSpaced ? 0 : columns.indexOf(richest(columns));
  if (isSpaced && !isHeadwords(columns[0]!)) return [];
  return lines.map((line) => split(line)[column] ?? '');
}

/** A line's cells that hold letters. Five-letter words with spaces between them are a cell each. */
function cellsOf(line: string): string[] {
  const plain = PLAIN_LINE.exec(line);
  if (plain) return [plain[1]!];
  return line
    .replace(LIST_MARK, '')
    .replace(REMARK, '')
    .split(SEPARATOR)
    .map((cell) => bareCell(cell).replace(/(?<=\p{L}{5})\.$/u, ''))
    .filter((cell) => /\p{L}/u.test(cell))
    .flatMap((cell) => (isRunOfWords(cell.split(/\s/)) ? cell.split(/\s/) : [cell]));
}

/** A title such as `Valid words` is no run, since it has a capital on one word only. */
function isRunOfWords(words: readonly string[]): boolean {
  const isLower = (word: string) => word === word.toLowerCase();
  return words.every(isFiveLetters) && words.every((word) => isLower(word) === isLower(words[0]!));
}

/** Whether the cells after each line's first are more words, and not notes about that one. */
function isAllWords(rows: Rows): boolean {
  const firsts = rows.map((cells) => cells[0]!);
  const later = rows.flatMap((cells) => cells.slice(1));
  const variety = (cells: readonly string[]) => new Set(cells).size / cells.length;
  const isProse = later.filter((cell) => cell === 'the').length > 1;
  if (isProse || share(later, (cell) => ONE_WORD.test(cell)) < 0.8) return false;
  // Notes such as `noun` repeat far more than the words beside them.
  const ratio = variety(later) / variety(firsts);
  if (ratio < 0.7 || ratio > 2) return false;
  const isTable = rows.length > 1 && rows.every((cells) => cells.length > 1);
  return !(isTable && firsts.every(isFiveLetters)) || share(later, isFiveLetters) > 0.7;
}

/** The first words of a dictionary's lines are alike or in order. Those of prose are neither. */
function isHeadwords(words: readonly string[]): boolean {
  const isInOrder = (word: string, index: number) => word >= (words[index - 1] ?? '');
  return share(words, isFiveLetters) > 0.8 || share(words, isInOrder) > 0.9;
}

/** The share of the items that pass a test. It is 1 when there are none. */
function share(items: readonly string[], test: (item: string, index: number) => boolean): number {
  return items.length === 0 ? 1 : items.filter(test).length / items.length;
}
