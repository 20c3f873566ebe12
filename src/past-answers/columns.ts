// From the columns of a table, or the fields of a JSON record, to an entry.
import { plainName, wordColumnIn } from '../files/list-formats';
import type { Entry } from './entry';
import { looksLikeDate } from './written-dates';

/** As in `1322`, `#1,322`, `Day 1322`, or a spreadsheet's `1322.0`. */
export const PUZZLE_NUMBER = /^(?:wordle|day|puzzle|no\.?)? ?#? ?(\d[,. ]\d{3}|\d{1,4})(?:\.0+)?$/i;

const DATE_NAMES = [/^date$/, /^(print|puzzle|wordle|game|answer)date$/, /^(date|timestamp)/];
const NUMBER_NAME =
  /^(dayssincelaunch|dayoffset|(wordle|puzzle|game|day)#?(number|num|no|nr|id)?|number|num)$/;
/** These may as well count the rows. `id` and `index` always do. */
const VAGUE_NUMBER_NAME = /^(#|no|nr|n)$/;

/** Which cells of a row hold what. A column that the table lacks is -1. */
export interface Columns {
  readonly word: number;
  /** One column, or those of the year, the month and the day. */
  readonly date: readonly number[];
  readonly number: number;
  /** Whether the header says that the numbers are those of puzzles. */
  readonly isNumberNamed: boolean;
}

/** The columns under these names, if one is for words. The rows settle what a name leaves open. */
export function columnsByName(
  names: readonly string[],
  rows: readonly (readonly string[])[],
): Columns | undefined {
  const plain = names.map(plainName);
  const named = wordColumnIn(names);
  // A column called `Wordle` may hold the words or the numbers.
  const word = named >= 0 ? named : plain.indexOf('wordle');
  if (word < 0) return undefined;
  const holds = (column: number, test: (cell: string) => boolean) =>
    rows.some((cells) => test(cells[column] ?? ''));
  if (named < 0 && !holds(word, (cell) => /^[a-z]{5}$/i.test(cell))) return undefined;

  const isNumber = (cell: string) => PUZZLE_NUMBER.test(cell);
  const parts = ['year', 'month', 'day'].map((name) => plain.indexOf(name));
  const single = [
    ...DATE_NAMES.map((test) => plain.findIndex((name) => test.test(name))),
    plain.findIndex((_, column) => holds(column, looksLikeDate)),
    holds(parts[2]!, isNumber) ? -1 : parts[2]!,
  ].find((column) => column >= 0);
  const date = single === undefined ? (parts.includes(-1) ? [] : parts) : [single];
  const numberCalled = (test: RegExp) =>
    plain.findIndex(
      (name, column) =>
        test.test(name) && !(name === 'day' && plain.includes('month')) && holds(column, isNumber),
    );
  const isNumberNamed = numberCalled(NUMBER_NAME) >= 0;
  const number = numberCalled(isNumberNamed ? NUMBER_NAME : VAGUE_NUMBER_NAME);
  return { word, date, number, isNumberNamed };
}

export function entryOf(cells: readonly string[], columns: Columns, place: string): Entry {
  const date = columns.date.map((column) => cells[column] ?? '').join('-');
  return {
    place,
    word: cells[columns.word] ?? '',
    date: /[\p{L}\d]/u.test(date) ? date : undefined,
    number: numberIn(cells[columns.number] ?? ''),
    isNumberNamed: columns.isNumberNamed,
  };
}

export function numberIn(text: string): number | undefined {
  const [, digits] = PUZZLE_NUMBER.exec(text) ?? [];
  return digits === undefined ? undefined : Number(digits.replace(/\D/, ''));
}
