// What every list is read into, whatever its format: tables of rows of cells.
import { quote } from '../../common/wording';

export interface TableRow {
  /** Its line or its place in a JSON array, from 1, or else its key in a JSON object. */
  readonly place: number | string;
  /** As it is written. It spans several lines where a quoted cell does. */
  readonly text: string;
  readonly cells: readonly string[];
}

export interface Table {
  readonly format: 'text' | 'html' | 'json' | 'code';
  /** What stands between the cells, in text and HTML. A space stands for any white space. */
  readonly delimiter?: string;
  /** The columns' names, if a header or JSON's fields give them. */
  readonly names?: readonly string[];
  /** The column that holds the words, if its name or the JSON's structure says which. */
  readonly wordColumn?: number;
  /** Rows that were taken for titles or headings. The caller reports any that could be data. */
  readonly headings: readonly TableRow[];
  /** Blank lines, rules and comments are not among them. */
  readonly rows: readonly TableRow[];
}

/** The names of a column of words, the surest first. */
const WORD_NAMES = [
  /^word$/,
  /^answer$/,
  /^(wordle|the|daily|correct|5letter|fiveletter)?(word|answer|solution)s?(list|oftheday)?$/,
  /^(lemma|headword|term|wort|mot|palabra|palavra|parola|woord)$/,
  /^wordle$/,
];
const WRAPPING = /^[\s"'‘’“”`*_~[]+|(?<![\s"'‘’“”`*_~\]@†‡])[\s"'‘’“”`*_~\]@†‡]+$/g;

/** Where a row is, for a message: `line 4`, `entry 2` or `entry "2025-01-31"`. */
export function placeOf({ format }: Table, { place }: TableRow): string {
  const unit = { text: 'line', code: 'line', html: 'row', json: 'entry' }[format];
  return `${unit} ${typeof place === 'number' ? place : quote(place)}`;
}

/** A column's name without its case, spaces and punctuation. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d#]/gu, '');
}

/** The column that is named for words. One such as `Wordle` is passed over if it holds numbers. */
export function wordColumnIn(
  names: readonly string[],
  sample: readonly (readonly string[])[] = [],
): number | undefined {
  const plain = names.map(plainName);
  const holdsNumbers = (column: number) =>
    sample.length > 0 && sample.every((cells) => /^\W*\d/.test(cells[column] ?? ''));
  return WORD_NAMES.map((test) =>
    plain.findIndex((name, column) => test.test(name) && !holdsNumbers(column)),
  ).find((column) => column >= 0);
}

/** A cell without its quotes, Markdown's emphasis and links, and footnote marks. */
export function bareCell(cell: string): string {
  // Most cells have none of those, and a long list has millions of cells.
  if (/^[a-z\d.-]*$/i.test(cell)) return cell;
  return (
    cell
      // Dutch and Korean have letters that this form would take apart or join.
      .replace(/[^ĳĲ\u3131-\u318e]+/g, (text) => text.normalize('NFKC'))
      .replace(/\]\([^()]*\)|\[\d+\]$|[\0\p{Cf}]/gu, '')
      .replace(/<\/?[a-z]+>|&nbsp;/g, '')
      .replace(WRAPPING, '')
  );
}

/** So many letters of any alphabet, in any case. */
export function hasLetters(cell: string, length: number): boolean {
  return cell.length === length && /^[\p{L}\p{M}]+$/u.test(cell);
}

export function isFiveLetters(cell: string): boolean {
  return hasLetters(cell, 5);
}

/** How many different words of a length there are among some cells. */
export function countWords(cells: readonly string[], length: number): number {
  return new Set(cells.filter((cell) => hasLetters(cell, length))).size;
}

/** The share of the items that pass a test. It is 1 if there are none. */
export function shareOf<Item>(
  items: readonly Item[],
  test: (item: Item, index: number) => boolean,
): number {
  return items.length === 0 ? 1 : items.filter(test).length / items.length;
}
