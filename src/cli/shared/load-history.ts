import { pastAnswersFile, readHistoryFile, readPastAnswers } from '../../past-answers/store';
import type { PastAnswer } from '../../solver/prior';
import { note } from './output';

/** The past answers of `--history`, or else of the current folder, with a hint if there are none. */
export function loadHistory(file: string | undefined): PastAnswer[] {
  const history =
    file === undefined ? readPastAnswers(pastAnswersFile('.')) : readHistoryFile(file);
  if (history.length === 0) {
    note('No past answers are known; "fivegreen history sync" fetches them, for better guesses.');
  }
  return history;
}
