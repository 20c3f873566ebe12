// Plain lines, each with one date or puzzle number and one word, as in `Jan 31 2025 Day 1322 TOAST`.
import { InputError } from '../common/errors';
import { quote } from '../common/wording';
import { holdsData, type Line } from '../files/lists/table';
import { DATE_WITHOUT_YEAR, MONTH_HEADING, WRITTEN_DATE } from '../files/written-dates';
import { FOOTER, isFiveLetters, skippedLine, type RawAnswer, type RawAnswers } from './entry';

/** No answer needs a longer line, and a pattern can be slow on one. */
const MAX_LINE_LENGTH = 1000;
/** Words that a list repeats on every line. */
const LABEL =
  /^(wordle|day|puzzle|game|no|number|date|word|answer|solution|the|for|on|was|is|s|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?)$/i;
const LABELLED_NUMBER =
  /(#|\b(?:wordle|day|puzzle|game|no|number)\b\W{0,4})(\d[,.]\d{3}|\d{1,4})(?![\d/])/i;
const BARE_NUMBER = /(?<![\w/.])(\d[,.]\d{3}|\d{1,4})(?![\w/%]|\.\d)/g;
/** A phrase after a dash, a comma, a bracket or a `#`, to the end of the line. */
const REMARK = /(?<=\p{L}{5}\W{0,3})(?:\s[-–—#]\s|,\s|\s\()\p{L}+ \p{L}.*/u;
/** A title or a footer says what the list is. */
const ABOUT_THE_LIST =
  /\b(answers|solutions|archive|history|list)\b|^\W*(all|past|every)\b.*\bword/i;

/** What one line holds. */
interface Parsed extends Omit<RawAnswer, 'word'>, Line {
  readonly hasDay: boolean;
  /** Its words but for labels, in their order. */
  readonly tokens: readonly string[];
  /** Without its date, or else without its number. */
  readonly rest: string;
}

/** Returns undefined unless some line is a day and its word. `unit` is what a line is called. */
export function lineAnswers(lines: Iterable<Line>, unit = 'line'): RawAnswers | undefined {
  const parsed = [...lines]
    .filter((each) => holdsData(each) && !MONTH_HEADING.test(each.text))
    .map((each) => parse(each, unit));
  const isAnswer = ({ hasDay, tokens }: Parsed) => hasDay && isFiveLetters(tokens[0] ?? '');
  // One number alone may be a title's.
  const lone = parsed.filter(
    ({ date, numberLabel, tokens }) => (date ?? numberLabel) && tokens.length === 0,
  );
  const loneDate = lone.length > 1 ? lone[0] : lone.find(({ date }) => date);
  if (!parsed.some(isAnswer)) {
    if (!loneDate || !parsed.some(({ tokens }) => tokens.some(isFiveLetters))) return undefined;
    throw new InputError(
      `${loneDate.place} has a day but no word; write each day and its word on one line.`,
    );
  }

  const entries: RawAnswer[] = [];
  const skipped: string[] = [];
  for (const line of parsed) {
    const { hasDay, tokens, text, date } = line;
    const isAboutTheList = ABOUT_THE_LIST.test(text) || FOOTER.test(text.split(/\d/, 1)[0]!);
    const startsWithDay = /^\W*\d/.test(text) || (date !== undefined && text.startsWith(date));
    const isTitle =
      isAboutTheList && !(isAnswer(line) && startsWithDay) && !tokens.some(isAnswerInCapitals);
    // A title has words of its own before any number. A sentence such as "could not play" is no answer.
    if (isTitle && !(isAnswer(line) && wordsIn(text.split(/\d/, 1)[0]!).length <= Number(!!date)))
      continue;
    if (isTitle || (isAnswer(line) && isSentence(line)))
      skipped.push(skippedLine(line, 'may not be a day and its answer', unit));
    else if (isAnswer(line)) entries.push(...wordsOf(line).map((word) => ({ ...line, word })));
    // A slip, or a word without its day, is reported where the entries are checked.
    else if ((hasDay && tokens.length <= 1) || (tokens.length === 1 && isFiveLetters(tokens[0]!)))
      entries.push({ ...line, word: tokens[0] ?? '' });
    else if (hasDay || tokens.some(isAnswerInCapitals) || /^[<>]{7}/.test(text))
      skipped.push(skippedLine(line, 'is not a day and its answer', unit));
  }
  return { entries, skipped };
}

function isSentence({ tokens, rest }: Parsed): boolean {
  const [first = '', second = ''] = tokens;
  return (
    !isFiveLetters(second) &&
    rest.includes(`${first} ${tokens[1]}`) &&
    !tokens.some(isAnswerInCapitals)
  );
}

/** The words of a text, but for labels. */
function wordsIn(text: string): string[] {
  return (text.match(/[\p{L}\d]+/gu) ?? []).filter((each) => /\D/.test(each) && !LABEL.test(each));
}

function isAnswerInCapitals(word: string): boolean {
  return /^[A-Z]{5}$/.test(word);
}

/** A line's answer. Two words in capitals are a day whose answer was changed. */
function wordsOf({ tokens, place, date, rest }: Parsed): string[] {
  const all = tokens.filter(isFiveLetters);
  const words = all.some(isAnswerInCapitals) ? all.filter(isAnswerInCapitals) : all;
  if (words.length > 1 && (date ? WRITTEN_DATE : /\b\d{3,4}\b/).test(rest))
    throw new InputError(`${place} has several days; write one a line.`);
  if (date && WRITTEN_DATE.test(rest.replace(/\(.*/, '')))
    throw new InputError(`${place} has two dates; keep only the puzzle's, or name the columns.`);
  if (words.length <= (words.every(isAnswerInCapitals) ? 2 : 1)) return words;
  throw new InputError(
    `${place} has both ${words.slice(0, 2).map(quote).join(' and ')}; write the answer alone in capitals, or delete the other.`,
  );
}

function parse(line: Line, unit: string): Parsed {
  const whole = line.text
    .slice(0, MAX_LINE_LENGTH)
    .replace(/https?:\S+|\w+_\w+(?=:)|[*_`]|\s/g, ' ');
  const [date] = WRITTEN_DATE.exec(whole) ?? DATE_WITHOUT_YEAR.exec(whole) ?? [];
  const undated = (date ? whole.replace(date, ' ') : whole).replace(REMARK, '');
  const [, label, labelled] = LABELLED_NUMBER.exec(undated) ?? [];
  const numbers = undated.match(BARE_NUMBER) ?? [];
  // Beside a puzzle's number, a small one is in a remark: "got it in 4".
  const digits =
    labelled ??
    numbers.find((each) => each.length >= 3) ??
    (numbers.length === 1 ? numbers[0] : undefined);
  return {
    ...line,
    place: `${unit} ${line.line}`,
    date,
    number: digits === undefined ? undefined : Number(digits.replace(/\D/, '')),
    numberLabel:
      label === undefined ? undefined : /#|wordle|puzzle/i.test(label) ? 'puzzle' : 'likely',
    hasDay: date !== undefined || numbers.length > 0 || digits !== undefined,
    tokens: wordsIn(undated),
    rest: date ? undated : undated.replace(digits ?? '', ' '),
  };
}
