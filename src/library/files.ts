// The exports that read files.
import { checked, list, onlyOptions, optional, text } from '../common/schema';
import * as gameFiles from '../files/game-file';
import * as finding from '../past-answers/find-history';
import * as reading from '../past-answers/read';
import type { Game } from '../game/games';
import type { PastAnswer } from '../solver/prior';

/** The answers in a file, oldest first. Every word in it has to have a date or a number. */
export function readHistoryFile(file: string): PastAnswer[] {
  return reading.readHistoryFile(checked(text, file, 'file'));
}

/** The past answers that the commands would use, by default from the current folder. */
export function findHistory(search: Partial<finding.HistorySearch> = {}): finding.FoundHistory {
  const schema = onlyOptions({ file: optional(text), folders: optional(list(text)) });
  const { file, folders = ['.'] } = checked(schema, search, 'options');
  return finding.findHistory({ file, folders });
}

/** The game that a game file describes, with its words. */
export function readGameFile(file: string): Game {
  return gameFiles.readGameFile(checked(text, file, 'file'));
}
