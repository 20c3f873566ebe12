import type { PastAnswer } from '../solver/prior';
import { packagedAnswersFile, pastAnswersFile, userAnswersFile } from './locations';
import { readHistoryFile, readPastAnswers } from './store';

export interface HistorySearch {
  /** A file that somebody named. It has to exist, and nothing else is read. */
  readonly file?: string | undefined;
  /** The folders to look in, before the user's data folder. */
  readonly folders: readonly string[];
}

export interface FoundHistory {
  readonly history: PastAnswer[];
  /** What the user should know about the file, in whole sentences. */
  readonly notes: string[];
}

/** The past answers to play with. A damaged file throws an `InputError`. */
export function findHistory({ file, folders }: HistorySearch): FoundHistory {
  if (file !== undefined) return { history: readHistoryFile(file), notes: [] };
  const own = [...folders.map(pastAnswersFile), userAnswersFile()]
    .map(readPastAnswers)
    .find((answers) => answers.length > 0);
  const all = [...readPastAnswers(packagedAnswersFile()), ...(own ?? [])];
  return { history: [...new Map(all.map((each) => [each.date, each])).values()], notes: [] };
}
