// Where past answers are kept, and which of them a command plays with.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { counted } from '../common/wording';
import { packageRoot } from '../files/package-files';
import { userFolder } from '../files/user-folder';
import { today } from '../game/calendar';
import type { UsedWord } from '../solver/prior';
import { isDated, readAnswers, readPastAnswers, whyNoRecord, wordsByDate } from './read';

const MAX_SKIPPED_NAMED = 5;

export interface HistorySearch {
  /** A file that somebody named. It has to exist, and nothing else is read. */
  readonly file?: string | undefined;
  /** The folders to look in, before the user's data folder. */
  readonly folders: readonly string[];
}

export interface FoundHistory {
  readonly history: UsedWord[];
  /** What the user should know about the file, in whole sentences. */
  readonly notes: string[];
}

/**
 * The past answers to play with: a named file's, or else the first that are found, together with the
 * user's and the package's own for the days that they lack. A damaged file throws an `InputError`.
 */
export function findHistory({ file, folders }: HistorySearch): FoundHistory {
  if (file !== undefined) return historyIn(file);
  const { history, notes, source } = firstHistory([
    ...folders.map(pastAnswersFile),
    userAnswersFile(),
  ]);
  for (const other of [userAnswersFile(), packagedAnswersFile()]) {
    if (other === source) continue;
    const known = new Set(history.map(({ date }) => date));
    history.push(...readPastAnswers(other).filter(({ date }) => !known.has(date)));
  }
  const byDate = ({ date: first = '' }: UsedWord, { date: second = '' }: UsedWord) =>
    Number(first > second) - Number(first < second);
  return { history: history.sort(byDate), notes };
}

function firstHistory(files: readonly string[]): FoundHistory & { source?: string } {
  for (const file of files.filter(existsSync)) {
    const found = historyIn(file);
    if (found.history.length > 0) return { ...found, source: file };
  }
  return { history: [], notes: [] };
}

function historyIn(file: string): FoundHistory {
  const { answers: history, skipped } = readAnswers(file);
  const dated = history.filter(isDated);
  const undated = history.length - dated.length;
  const doubtful = [...wordsByDate(dated)].filter(([, words]) => words.length > 1);
  const notes = skipped
    .slice(0, MAX_SKIPPED_NAMED)
    .map((what) => `Note: in ${file}, skipped ${what}.`);
  const doubt = whyNoRecord(dated, today());
  if (doubt) notes.push(`Note: in ${file}, ${doubt}.`);
  if (undated > 0) {
    notes.push(`Note: ${file} has ${counted(undated, 'word')} with no date, counted as used.`);
  }
  if (doubtful[0]) {
    const [date, [word, other]] = doubtful[0];
    const more =
      doubtful.length > 1 ? ` (and ${counted(doubtful.length - 1, 'more day')} like it)` : '';
    notes.push(
      `Note: in ${file}, ${date} is both ${word} and ${other}${more}; both count as used.`,
    );
  }
  return { history, notes };
}

/** Where a folder keeps its past answers. */
export function pastAnswersFile(folder: string): string {
  return path.join(folder, 'wordlists', 'past-answers.csv');
}

/** The answers that came with fivegreen. They grow by the day, so tests name a file of their own. */
export function packagedAnswersFile(): string {
  return process.env.FIVEGREEN_PACKAGED_ANSWERS || pastAnswersFile(packageRoot);
}

/** The answers that follow the user from folder to folder. */
export function userAnswersFile(platform = process.platform, environment = process.env): string {
  return path.join(userFolder(platform, environment), 'past-answers.csv');
}
