import { readSetting } from '../../bot/node/settings';
import { SETTINGS } from '../../bot/node/settings-table';
import { addDays } from '../../game/calendar';
import { findHistory } from '../../past-answers/find-history';
import type { UsedWord } from '../../solver/prior';
import { note } from './output';

const STALE_DAYS = 7;

/**
 * The past answers of `--history`, or else those that `findHistory` finds, with notes about them.
 * Given the puzzle's date, it also notes a history that ends long before it.
 */
export function loadHistory(file: string | undefined, date?: string): UsedWord[] {
  const { history, notes } = findHistory({
    file: file ?? readSetting(SETTINGS.history),
    folders: [readSetting(SETTINGS.out) ?? '.', '.'],
  });
  notes.forEach(note);
  const newest = history
    .map((answer) => answer.date ?? '')
    .sort()
    .at(-1);
  if (newest === undefined) {
    note('No past answers are known; "fivegreen history sync" fetches them, for better guesses.');
  } else if (newest && date && addDays(newest, STALE_DAYS) < date) {
    note(`Note: the past answers end on ${newest}; "fivegreen history sync" fetches the rest.`);
  }
  return history;
}
