// What `history sync` and `history import` share: the file that they add to, and their reports.
import { Option, type Command } from 'commander';
import { readSettings } from '../../bot/node/settings';
import { counted } from '../../common/wording';
import { pastAnswersFile, userAnswersFile } from '../../past-answers/locations';
import { fileOption } from '../shared/options';
import { noResult, note, type OutputOptions } from '../shared/output';

/** Of a long run of skipped days or conflicts, only the first few are told. */
const MOST_PROBLEMS_TOLD = 5;

export interface HistoryOptions extends OutputOptions {
  readonly history?: string;
  readonly user?: boolean;
}

export function addFileOptions(command: Command): void {
  const named = 'the file to add to (default: WORDLE_HISTORY, or wordlists/past-answers.csv)';
  const user = 'keep them in your own data folder, for use from any folder';
  command
    .addOption(fileOption('--history', named))
    .addOption(new Option('--user', user).conflicts('history'));
}

export function fileToKeep({ history, user }: HistoryOptions): string {
  if (user) return userAnswersFile();
  const settings = readSettings(process.env);
  return history ?? settings.history ?? pastAnswersFile(settings.out);
}

export function reportProblems(problems: readonly string[], noun: string): void {
  problems.slice(0, MOST_PROBLEMS_TOLD).forEach(noResult);
  const more = problems.length - MOST_PROBLEMS_TOLD;
  if (more > 0) note(`And ${counted(more, noun)}; --json lists them all.`);
}

export function summary(file: string, added: number, known: number): string {
  return `Added ${counted(added, 'day')}; ${file} now holds ${counted(known, 'day')}.`;
}
