import { existsSync } from 'node:fs';
import { InputError } from '../common/errors';
import { fileError, namingFile } from '../files/file-error';
import { readText } from '../files/read-text';
import { withLock } from '../files/with-lock';
import { writeAtomically } from '../files/write-atomically';
import { WORDLE } from '../game/games';
import type { PastAnswer } from '../solver/prior';
import { answersIn, isDated, parseAnswerTable, textWith } from './answers-csv';
import { MOST_MEGABYTES, readAnswers, wordsByDate } from './read';
import type { DateOrder } from './written-dates';

export { pastAnswersFile } from './locations';
export { readHistoryFile, readPastAnswers } from './read';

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

/** A merge, and how many of the source's answers it had to leave out. */
export interface Import extends Merge {
  /** Days after today cannot be known yet. */
  readonly future: number;
  readonly undated: number;
}

/** Adds the days that the file lacks, in one atomic write. No line of it is changed or lost. */
export function addPastAnswers(file: string, answers: readonly PastAnswer[]): Merge {
  return withLock(file, () => {
    const text = existsSync(file) ? readText(file, MOST_MEGABYTES) : '';
    const table = namingFile(file, () => parseAnswerTable(text));
    const merge = compare(wordsByDate(answersIn(table)), answers);
    try {
      if (merge.added.length > 0) writeAtomically(file, textWith(table, merge.added));
    } catch (error) {
      throw fileError('write', file, error);
    }
    return merge;
  });
}

/** Merges another file into this one. */
export function importPastAnswers(
  file: string,
  source: { readonly file: string; readonly dateOrder?: DateOrder | undefined },
  today: string,
): Import {
  const answers = readAnswers(source.file, source.dateOrder);
  if (answers.length === 0) {
    throw new InputError(`${source.file} holds no answers; give a list of dates and words.`);
  }
  const dated = answers.filter(isDated);
  if (dated.length === 0) {
    throw new InputError(
      `${source.file} has no dates or puzzle numbers, and importing needs dates; add a column "date" or "number" (${WORDLE.firstDate} is 0), or use the list as it is with --history.`,
    );
  }
  const past = dated.filter(({ date }) => date <= today);
  const leftOut = { future: dated.length - past.length, undated: answers.length - dated.length };
  return { ...addPastAnswers(file, past), ...leftOut };
}

function compare(known: ReadonlyMap<string, string[]>, answers: readonly PastAnswer[]): Merge {
  const added: PastAnswer[] = [];
  const conflicts: Conflict[] = [];
  for (const [date, words] of wordsByDate(answers)) {
    const kept = known.get(date) ?? [];
    const offered = words.filter((word) => !kept.includes(word));
    if (kept.length === 0 && offered.length === 1) added.push({ date, word: offered[0]! });
    else if (offered.length > 0) conflicts.push({ date, kept: kept[0] ?? null, offered });
  }
  return { added, conflicts, known: known.size + added.length };
}
