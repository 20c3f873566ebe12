// The entries of a list without columns, such as `TOAST 1322 01/31/25@` or `Jan 31 2025 Day 1322 TOAST`.
import { InputError } from '../common/errors';
import { quote } from '../common/wording';
import { placeOf, shareOf, type Table, type TableRow } from '../files/table/table';
import { DATE_WITHOUT_YEAR, MONTH_HEADING, WRITTEN_DATE } from '../files/written-dates';
import { WORDLE } from '../game/games';
import { isWord } from '../game/letters';
import { isFooter, skippedRow, type RawAnswers, type RawAnswer } from './entry';

/** No answer needs a longer line, and a pattern can be slow on one. */
const MAX_LINE_LENGTH = 1000;
/** Words that a list repeats on every line. */
const LABEL =
  /^(wordle|day|puzzle|game|no|number|date|word|answer|solution|the|for|on|was|is|s|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?)$/i;
const LABELLED_NUMBER =
  /(#|\b(?:wordle|day|puzzle|game|no|number)\b\W{0,4})(\d[,.]\d{3}|\d{1,4})(?![\d/])/i;
const BARE_NUMBER = /(?<![\w/.])(\d[,.]\d{3}|\d{1,4})(?![\w/%]|\.\d)/;
/** What follows the answer after a dash, a bracket or a `#`. */
const TRAILING_REMARK = /(?<=[a-z]{5}\W*)\s(?:[-–—#]\s|\().*/i;

/** What one line holds. */
interface Line extends Omit<RawAnswer, 'word'> {
  readonly row: TableRow;
  /** Whether it has several small numbers, of which any could be the puzzle's. */
  readonly isNumberInDoubt: boolean;
  /** Its five-letter words. */
  readonly words: readonly string[];
  /** Its other words, but for labels. */
  readonly others: readonly string[];
}

/** Returns undefined unless some words have a date, or most have a number. */
export function lineEntries(table: Table): RawAnswers | undefined {
  // Named columns that hold no days are not searched for any: `Index,Word` counts its rows.
  if (table.names && table.delimiter !== ' ') return undefined;
  const rows = [...table.headings, ...table.rows].filter(({ text }) => !MONTH_HEADING.test(text));
  const lines = joinCellsOfADay(
    table,
    rows.map((row) => parseLine(table, row)),
  );
  const withWords = lines.filter(
    ({ row, words }) => words.length > 0 && !table.headings.includes(row),
  );
  const hasDates = withWords.some(({ date }) => date);
  if (!hasDates && withWords.filter(hasDay).length <= withWords.length / 2) return undefined;

  const isTerse = shareOf(withWords, ({ others }) => others.length === 0) >= 0.5;
  const isCapitals = shareOf(withWords, ({ words }) => words.some(isUpper)) > 0.5;
  const isData = lines.map(
    (line) => !table.headings.includes(line.row) && !isRemark(line, isTerse),
  );
  const [first, last] = [isData.indexOf(true), isData.lastIndexOf(true)];
  const doubtful = lines.filter(
    (line, at) => !isData[at] && mayBeAnswer(line, at > first && at < last),
  );
  return {
    entries: lines
      .filter((_, at) => isData[at])
      .flatMap((line) => {
        const number = line.isNumberInDoubt ? undefined : line.number;
        return answerWords(table, line, isCapitals).map((word) => ({ ...line, word, number }));
      }),
    skipped: doubtful.map(({ row }) => skippedRow(table, row, 'is not a day and its answer')),
  };
}

/** A title, a header or a footer, as against an answer's line, even one with a slip in it. */
function isRemark(line: Line, isTerse: boolean): boolean {
  const { row, date, words, others } = line;
  const isMergeConflict = /^[<>]{7}/.test(row.text);
  if (isMergeConflict) return false;
  if (!hasDay(line)) return others.length > 0 || words.length === 0 || /wordle/i.test(row.text);
  if (words.some(isUpper)) return false;
  if (isFooter(row)) return true;
  // In a list of bare days and words, `Last saved 2025-03-01` is prose that leads up to a date.
  const endsProse =
    isTerse && others.some((word) => row.text.indexOf(word) < row.text.indexOf(date ?? ''));
  if (date) return endsProse || (words.length === 0 && others.length > 1);
  const isSentence = words.length + others.length > 1;
  return isSentence && ((isTerse && others.length > 0) || /\b20[2-9]\d\b/.test(row.text));
}

/** Whether a remark could also be an answer's line with a slip in it. */
function mayBeAnswer(line: Line, isAmongAnswers: boolean): boolean {
  const { row, date, words, others } = line;
  if (isFooter(row)) return isAmongAnswers && words.length > 0;
  const isOneWordAlone = words.length === 1 && !/words/i.test(words[0]!) && others.length <= 3;
  if (isAmongAnswers) return hasDay(line) || isOneWordAlone;
  return date
    ? others.length <= 3 && !/wordle|answers/i.test(row.text)
    : isOneWordAlone && hasDay(line);
}

/** A line's answer. Two words in capitals are a day whose answer was changed. */
function answerWords(table: Table, line: Line, isCapitals: boolean): readonly string[] {
  const { row, place, date, others } = line;
  const capitals = line.words.filter(isUpper);
  let words = isCapitals && capitals.length > 0 ? capitals : line.words;
  const rest = date ? row.text.replace(date, ' ') : row.text.replace(BARE_NUMBER, ' ');
  if (words.length > 1 && (date ? WRITTEN_DATE : /\b\d{3,4}\b/).test(rest)) {
    throw new InputError(`${place} has several days; write one a line.`);
  }
  if (date && others.length === 0 && WRITTEN_DATE.test(rest) && !rest.includes('(')) {
    throw new InputError(`${place} has two dates; keep only the puzzle's, or name the columns.`);
  }
  if (words.length > 1 && !words.every(isUpper) && hasDay(line)) {
    words = wordsWithoutRemark(table, line);
  }
  if (words.length > (words.every(isUpper) ? 2 : 1) && hasDay(line)) {
    throw new InputError(
      `${place} has both ${words.slice(0, 2).map(quote).join(' and ')}; write the answer alone in capitals, or delete the other.`,
    );
  }
  return words.length > 0 ? words : [others[0] ?? ''];
}

/** Leaves out a name, a remark after a mark, and a phrase that follows the answer and ends in another word. */
function wordsWithoutRemark(table: Table, { row, words, others }: Line): readonly string[] {
  const lowerCase = words.filter((word) => word === word.toLowerCase());
  if (lowerCase.length === 1 && !words.some(isUpper)) return lowerCase;
  // A second word that is a cell of its own is no part of a remark.
  const isCell = new RegExp(`[,;|\\t]${words[1]}[,;|\\t]| - .* - ${words[1]}$`);
  if (isCell.test(row.text.trimEnd())) return words;
  const marked = parseLine(table, withText(row, row.text.replace(TRAILING_REMARK, '')));
  const [first, ...rest] = (row.text.match(/[\p{L}\d]+/gu) ?? []).filter(
    (each) => words.includes(each) || others.includes(each),
  );
  const isPhrase = first === words[0] && others.includes(rest.at(-1)!);
  if (isPhrase) return words.slice(0, 1);
  // Unless just the day and a word stand before the mark, the answer may be what follows it.
  return hasDay(marked) && marked.others.length === 0 ? marked.words : words;
}

function parseLine(table: Table, row: TableRow): Line {
  const plain = row.text
    .slice(0, MAX_LINE_LENGTH)
    .replace(/https?:\S+|\w+_\w+(?=:)|[*_`]/g, ' ')
    .replace(/\s/g, ' ');
  const [date] = WRITTEN_DATE.exec(plain) ?? DATE_WITHOUT_YEAR.exec(plain) ?? [];
  const rest = date ? plain.replace(date, ' ') : plain;
  const [, label, labelled] = LABELLED_NUMBER.exec(rest) ?? [];
  const all = (rest.match(/[\p{L}\d]+/gu) ?? []).filter(
    (each) => /\D/.test(each) && !LABEL.test(each),
  );
  const isFive = (word: string) => isWord(word.toLowerCase(), WORDLE);
  const bare = [...rest.matchAll(new RegExp(BARE_NUMBER, 'g'))].map(([number]) => number);
  // Beside a puzzle's number, a small one is in a remark: "got it in 4".
  const sureNumber = labelled ?? bare.find((number) => number.length >= 3);
  const digits = sureNumber ?? bare[0];
  return {
    row,
    place: placeOf(table, row),
    date,
    number: digits === undefined ? undefined : Number(digits.replace(/\D/, '')),
    numberLabel:
      label === undefined ? undefined : /#|wordle|puzzle/i.test(label) ? 'puzzle' : 'likely',
    isNumberInDoubt: sureNumber === undefined && bare.length > 1,
    words: all.filter(isFive),
    others: all.filter((word) => !isFive(word)),
  };
}

/** YAML, and a table copied from a web page, can have each of a day's cells on a line of its own. */
function joinCellsOfADay(table: Table, lines: readonly Line[]): readonly Line[] {
  const cells = lines.filter((line) => line.others.length === 0 && kindOf(line));
  const kinds = cells.map(kindOf);
  const size = new Set(kinds).size;
  const hasWholeDay = cells.some((line) => hasDay(line) && line.words.length > 0);
  if (hasWholeDay || size < 2 || !kinds.includes('word') || cells.length < lines.length / 2)
    return lines;
  const stray = cells.find((_, index) => kinds[index] !== kinds[index % size]);
  if (stray || cells.length % size > 0) {
    const { place } = stray ?? cells.at(-1)!;
    throw new InputError(`words and days do not pair up at ${place}; write one day a line.`);
  }
  return Array.from({ length: cells.length / size }, (_, index) => {
    const rows = cells.slice(index * size, (index + 1) * size).map(({ row }) => row);
    return parseLine(table, withText(rows[0]!, rows.map(({ text }) => text).join(' | ')));
  });
}

function withText({ place, cells }: TableRow, text: string): TableRow {
  return { place, cells, text };
}

function kindOf({ date, number, words }: Line): string | undefined {
  if (words.length > 0) return 'word';
  return date ? 'date' : number === undefined ? undefined : 'number';
}

function hasDay({ date, number }: Line): boolean {
  return date !== undefined || number !== undefined;
}

function isUpper(word: string): boolean {
  return word === word.toUpperCase();
}
