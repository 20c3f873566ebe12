import { pastAnswersFile, readHistoryFile, readPastAnswers } from '../../record/past-answers';
import type { PastAnswer } from '../../solver/prior';
import { note } from './output';

/** The past answers of `--history`, or else of the current folder, with a hint if it has none. */
export function loadHistory(file: string | undefined): PastAnswer[] {
  if (file !== undefined) return readHistoryFile(file);
  const history = readPastAnswers(pastAnswersFile('.'));
  if (history.length === 0) {
    note(
      'No past answers are known here; "fivegreen history sync" fetches them for better guesses.',
    );
  }
  return history;
}
