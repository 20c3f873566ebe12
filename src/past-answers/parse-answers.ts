import { InputError } from '../common/errors';
import { parseJson, checkIsWhole, startsLikeJson, withoutHtml } from '../files/list-formats';
import { parseWordList } from '../files/word-list/parse-word-list';
import { isDate } from '../game/calendar';
import type { UsedWord } from '../solver/prior';
import { checkLineCount, tableOf } from './answers-csv';
import { jsonEntries } from './answers-json';
import { textEntries } from './answers-text';
import { answersOf } from './check-entries';
import { findLayout, HEADER } from './csv-layout';
import type { Entry } from './entry';
import type { DateOrder } from './written-dates';

/**
 * The answers in a list of any common shape, in its own order. Whatever is wrong or ambiguous throws
 * an `InputError`, whose message is written to follow the file's name.
 */
export function parseAnswers(text: string, order?: DateOrder): UsedWord[] {
  const json = parseJson(text);
  if (json !== undefined) return checked(jsonEntries(json), text, order);
  checkLineCount(text);
  checkIsWhole(text);
  if (startsLikeJson(text))
    throw new InputError('the JSON is not valid; mend it, or save it again.');
  return plainAnswers(text) ?? textAnswers(withoutHtml(text), order);
}

/** The file as fivegreen writes it. Most commands read one, and this is far quicker. */
function plainAnswers(text: string): UsedWord[] | undefined {
  const [header, ...lines] = text.trim().split('\n');
  if (header !== HEADER && header !== '') return undefined;
  const answers = lines.map((line) => ({ date: line.slice(0, 10), word: line.slice(11) }));
  const isPlain = lines.every((line) => /^.{10},[a-z]{5}$/.test(line));
  return isPlain && answers.every(({ date }) => isDate(date)) ? answers : undefined;
}

function textAnswers(text: string, order: DateOrder | undefined): UsedWord[] {
  const layout = findLayout(text);
  try {
    if (layout) return tableOf(text, layout, order).lines.flatMap((line) => line.answers);
  } catch (error) {
    // Spaces also stand inside dates and headings, so they may not have been columns after all.
    if (layout?.delimiter !== ' ' || !(error instanceof InputError)) throw error;
  }
  return checked(textEntries(text), text, order);
}

/** Where no entry has a day, the text is a plain list of words. */
function checked(entries: Entry[], text: string, order: DateOrder | undefined): UsedWord[] {
  if (entries.length > 0) return answersOf(entries, order).flat();
  const { words } = parseWordList(text);
  if (words.length > 0 || !/[\p{L}\d]/u.test(text)) return words.map((word) => ({ word }));
  throw new InputError(`no answers were found; give a list of dates and words, under "${HEADER}".`);
}
