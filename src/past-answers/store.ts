import { existsSync } from 'node:fs';
import { fileError } from '../files/file-error';
import { readText } from '../files/read-text';
import { withLock } from '../files/with-lock';
import { writeAtomically } from '../files/write-atomically';
import { InputError } from '../common/errors';
import type { PastAnswer } from '../solver/prior';
import { answersIn, parseAnswerTable, textWith, type AnswerTable } from './answers-csv';
import type { DateOrder } from './written-dates';

/** A century of answers is 0.6 MB. */
const MOST_MEGABYTES = 2;

/** A day that was offered with a word other than its known one, or with several. */
export interface Conflict {
  readonly date: string;
  /** The word that the file had and still has. A new day with several words is left out. */
  readonly kept: string | null;
  readonly offered: readonly string[];
}

export interface Merge {
  readonly added: readonly PastAnswer[];
  readonly conflicts: readonly Conflict[];
  /** How many days the file now holds. */
  readonly known: number;
}

export { pastAnswersFile } from './locations';

/** One answer a day, oldest first. A missing file has none; a damaged one throws an `InputError`. */
export function readPastAnswers(file: string): PastAnswer[] {
  return existsSync(file) ? readHistoryFile(file) : [];
}

/** The same for a file that somebody named, and that therefore has to exist. */
export function readHistoryFile(file: string): PastAnswer[] {
  return oneAnswerADay(file, readAnswerTable(file));
}

/** Adds the days that the file lacks, in one atomic write. No line of it is changed or lost. */
export function addPastAnswers(file: string, answers: readonly PastAnswer[]): Merge {
  return withLock(file, () => merge(file, answers));
}

function merge(file: string, answers: readonly PastAnswer[]): Merge {
  const table = existsSync(file) ? readAnswerTable(file) : parseAnswerTable('');
  const known = new Map(oneAnswerADay(file, table).map(({ date, word }) => [date, word]));
  const added: PastAnswer[] = [];
  const conflicts: Conflict[] = [];
  for (const [date, words] of wordsByDate(answers)) {
    const kept = known.get(date) ?? null;
    const offered = words.filter((word) => word !== kept);
    if (kept === null && offered.length === 1) added.push({ date, word: offered[0]! });
    else if (offered.length > 0) conflicts.push({ date, kept, offered });
  }
  try {
    if (added.length > 0) writeAtomically(file, textWith(table, added));
  } catch (error) {
    throw fileError('write', file, error);
  }
  return { added, conflicts, known: known.size + added.length };
}

/** Merges another file into this one. Days after `today` cannot be known yet, and are left out. */
export function importPastAnswers(
  file: string,
  source: { readonly file: string; readonly dateOrder?: DateOrder | undefined },
  today: string,
): Merge & { readonly future: number } {
  const answers = answersIn(readAnswerTable(source.file, source.dateOrder));
  if (answers.length === 0) {
    throw new InputError(`${source.file} holds no answers; give a CSV file of dates and words.`);
  }
  const past = answers.filter(({ date }) => date <= today);
  return { ...addPastAnswers(file, past), future: answers.length - past.length };
}

function readAnswerTable(file: string, order?: DateOrder): AnswerTable {
  const text = readText(file, MOST_MEGABYTES);
  try {
    return parseAnswerTable(text, order);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`In ${file}, ${error.message}`) : error;
  }
}

function oneAnswerADay(file: string, table: AnswerTable): PastAnswer[] {
  return wordsByDate(answersIn(table)).map(([date, [word, other]]) => {
    if (!other) return { date, word: word! };
    throw new InputError(
      `In ${file}, ${date} is both ${word} and ${other}; delete the wrong line.`,
    );
  });
}

/** Each day's distinct words, oldest day first. */
function wordsByDate(answers: readonly PastAnswer[]): [date: string, words: string[]][] {
  const words = new Map<string, Set<string>>();
  for (const { date, word } of answers) words.set(date, (words.get(date) ?? new Set()).add(word));
  return [...words.keys()].sort().map((date) => [date, [...words.get(date)!]]);
}
