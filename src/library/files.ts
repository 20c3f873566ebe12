// The exports that read files.
import * as gameFiles from '../files/game-file';
import * as finding from '../past-answers/find-history';
import * as reading from '../past-answers/read';
import type { Game } from '../game/games';
import type { PastAnswer } from '../solver/prior';
import { checkObject, checkText, listOf, optional } from './checks';

/** The answers in a file, oldest first. Every word in it has to have a date or a number. */
export function readHistoryFile(file: string): PastAnswer[] {
  return reading.readHistoryFile(checkText(file, 'file'));
}

/** The past answers that the commands would use, by default from the current folder. */
export function findHistory(search: Partial<finding.HistorySearch> = {}): finding.FoundHistory {
  const { file, folders } = checkObject(search, 'options');
  return finding.findHistory({
    file: optional(checkText, file, 'file'),
    folders: optional(listOf(checkText), folders, 'folders') ?? ['.'],
  });
}

/** The game that a game file describes, with its words. */
export function readGameFile(file: string): Game {
  return gameFiles.readGameFile(checkText(file, 'file'));
}
