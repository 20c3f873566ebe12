// Lists without columns, such as `TOAST 1322 01/31/25@` and `Jan 31 2025 Day 1322 TOAST`.
import { InputError } from '../common/errors';
import { quote } from '../common/quote';
import type { Entry } from './entry';
import { DATE_WITHOUT_YEAR, MONTH_HEADING, WRITTEN_DATE } from './written-dates';

/** No answer needs a longer line, and a pattern can be slow on one. */
const LONGEST_LINE = 1000;
const NO_DATA = /^\s*(#(?! ?\d)|\/\/|```)|^[^\p{L}\d]*$/u;
/** Words that a list repeats on every line. */
const LABEL =
  /^(wordle|day|puzzle|game|no|number|date|word|answer|solution|the|for|on|was|is|s|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?)$/i;
const FOOTER = /\b(updated|exported|generated|as of|copyright)\b|^total:/i;
const NAMED_NUMBER =
  /(?:#|\b(?:wordle|day|puzzle|game|no|number)\b\W{0,4})(\d[,.]\d{3}|\d{1,4})(?![\d/])/i;
const BARE_NUMBER = /(?<![\w/.])(\d[,.]\d{3}|\d{1,4})(?![\w/%]|\.\d)/;

/** What one line holds. */
interface Parts extends Omit<Entry, 'word'> {
  readonly text: string;
  /** Its five-letter words. */
  readonly words: readonly string[];
  /** Its other words, but for labels. */
  readonly others: readonly string[];
}

/** The entries of a list that has a date or a number on most lines. None for any other text. */
export function textEntries(text: string): Entry[] {
  const lines = joinedIfApart(
    text.split('\n').flatMap((line, index) => {
      const short = line.slice(0, LONGEST_LINE);
      return NO_DATA.test(short) || MONTH_HEADING.test(short)
        ? []
        : [partsOf(short, `line ${index + 1}`)];
    }),
  );
  const withWords = lines.filter(({ words }) => words.length > 0);
  const hasDates = withWords.some(({ date }) => date);
  if (!hasDates && withWords.filter(hasDay).length <= withWords.length / 2) return [];

  const isTerse =
    withWords.filter(({ others }) => others.length === 0).length >= withWords.length / 2;
  const isCapitals =
    withWords.filter(({ words }) => words.some(isUpper)).length > withWords.length / 2;
  return lines.flatMap((line) => {
    const capitals = line.words.filter(isUpper);
    const words = isCapitals && capitals.length > 0 ? capitals : line.words;
    if (isRemark(line, isTerse, capitals.length > 0 && hasDay(line))) return [];
    if (words.length > 1 && WRITTEN_DATE.test(line.text.replace(WRITTEN_DATE, ''))) {
      throw new InputError(`${line.place} has several days; write one a line.`);
    }
    // Two words side by side are a day whose answer was changed. Among others, one is a remark.
    if (words.length > (words.every(isUpper) ? 2 : 1) && hasDay(line)) {
      throw new InputError(
        `${line.place} has both ${words.slice(0, 2).map(quote).join(' and ')}; write the answer alone in capitals, or delete the other.`,
      );
    }
    return words.length > 0
      ? words.map((word) => ({ ...line, word }))
      : [{ ...line, word: line.others[0] ?? '' }];
  });
}

/** A title, a header or a footer, as against an answer's line, even one with a slip in it. */
function isRemark(line: Parts, isTerse: boolean, hasAnswer: boolean): boolean {
  const { text, date, words, others } = line;
  if (/^[<>]{7}/.test(text)) return false;
  if (!hasDay(line)) return others.length > 0 || words.length === 0 || /wordle/i.test(text);
  if (FOOTER.test(text) && !hasAnswer) return true;
  if (date) return words.length === 0 && others.length > 1;
  const isSentence = !hasAnswer && words.length + others.length > 1;
  return isSentence && ((isTerse && others.length > 0) || /\b20[2-9]\d\b/.test(text));
}

function partsOf(text: string, place: string): Parts {
  const plain = text.replace(/https?:\S+|[*_`]/g, ' ').replace(/\s/g, ' ');
  const [date] = WRITTEN_DATE.exec(plain) ?? DATE_WITHOUT_YEAR.exec(plain) ?? [];
  const rest = date ? plain.replace(date, ' ') : plain;
  const named = NAMED_NUMBER.exec(rest);
  const digits = (named ?? BARE_NUMBER.exec(rest))?.[1];
  const all = (rest.match(/[\p{L}\d]+/gu) ?? []).filter(
    (each) => /\D/.test(each) && !LABEL.test(each),
  );
  const isFive = (word: string) => /^[a-z]{5}$/i.test(word);
  return {
    text,
    place,
    date,
    number: digits === undefined ? undefined : Number(digits.replace(/\D/, '')),
    isNumberNamed: named !== null,
    words: all.filter(isFive),
    others: all.filter((word) => !isFive(word)),
  };
}

/** YAML, and a table copied from a web page, can have each cell on a line of its own. */
function joinedIfApart(lines: readonly Parts[]): readonly Parts[] {
  const cells = lines.filter((line) => line.others.length === 0 && kindOf(line));
  const isApart = !lines.some(
    (line) => line.others.length === 0 && hasDay(line) && line.words.length > 0,
  );
  const kinds = cells.map(kindOf);
  const size = new Set(kinds).size;
  if (!isApart || size < 2 || !kinds.includes('word')) return lines;
  if (cells.length < lines.length / 2) return lines;
  const stray = cells.find((_, index) => kinds[index] !== kinds[index % size]);
  if (stray || cells.length % size > 0) {
    const { place } = stray ?? cells.at(-1)!;
    throw new InputError(`words and days do not pair up at ${place}; write one day a line.`);
  }
  return Array.from({ length: cells.length / size }, (_, index) => {
    const group = cells.slice(index * size, (index + 1) * size);
    return partsOf(group.map(({ text }) => text).join(' | '), group[0]!.place);
  });
}

function kindOf({ date, number, words }: Parts): string | undefined {
  if (words.length > 0) return 'word';
  return date ? 'date' : number === undefined ? undefined : 'number';
}

function hasDay({ date, number }: Parts): boolean {
  return date !== undefined || number !== undefined;
}

function isUpper(word: string): boolean {
  return word === word.toUpperCase();
}
