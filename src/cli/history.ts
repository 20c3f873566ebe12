// `history sync` and `history import`.
import { Option } from 'commander';
import { readSetting, recordFolder } from '../bot/node/settings';
import { SETTINGS } from '../bot/node/settings-table';
import { InputError } from '../common/errors';
import { counted, listed, quote } from '../common/wording';
import { DATE_ORDERS } from '../files/written-dates';
import { today } from '../game/calendar';
import { pastAnswersFile, userAnswersFile } from '../past-answers/find-history';
import { importPastAnswers, type Conflict, type ImportOptions } from '../past-answers/store';
import { syncPastAnswers, type SyncReport } from '../past-answers/sync';
import { updateMarks } from './helper/saving';
import type { Command } from './shared/command';
import { choiceOption, countOption, fileOption, parsedOption } from './shared/options';
import { noResult, note, printResult, type OutputOptions } from './shared/output';
import { progressBar } from './shared/progress';
import { flagOrVariable } from './shared/setting-options';

export function define(command: Command): void {
  command
    .description('Keep the past answers, from which the solver knows what has been used.')
    .examples({
      'history sync': 'fetch every missing day',
      'history import answers.csv': 'merge a list that you already have',
    });
  defineSync(command.command('sync'));
  defineImport(command.command('import'));
}

function defineImport(command: Command): void {
  command
    .summary('merge a file of dates and words')
    .description(
      'Merge a list of answers with dates or puzzle numbers: CSV, JSON or plain text. A known day changes only with --replace.',
    )
    .argument('<file>', 'the file to take answers from')
    .addOption(choiceOption('--date-order <order>', 'how to read 01/02/2025', DATE_ORDERS))
    .option('--replace', "where a known day differs, take the list's word")
    .examples({
      'history import answers.csv': 'a list with the columns date and word',
      'history import right.csv --replace': 'mend days that are known wrongly',
      'history import export.csv --date-order dmy': 'where 01/02/2025 is in February',
    })
    .action(importFile);
  addFileOptions(command);
}

function importFile(source: string, options: HistoryOptions & ImportOptions): void {
  const file = fileToKeep(options);
  const { firstUndated, ...merge } = importPastAnswers(file, source, today(), options);
  const [added, replaced] = [merge.added.length, merge.replaced.length];
  reportProblems(
    merge.conflicts.map((conflict) => describeConflict(conflict, source)),
    'more conflict',
  );
  reportProblems(
    merge.skipped.map((what) => `In ${source}, skipped ${what}.`),
    'more skipped row',
  );
  if (merge.undated > 0) {
    const place = firstUndated ? `; see ${firstUndated}` : '';
    noResult(`Left out ${counted(merge.undated, 'word')} with no date${place}.`);
  }
  if (merge.future > 0) note(`Left out ${counted(merge.future, 'answer')} dated after today.`);
  printResult(options, { ...merge, added, replaced }, () => [
    ...merge.replaced.map(
      ({ date, word, old }) => `Replaced ${listed(old)} with ${word} on ${date}.`,
    ),
    summary(file, added, merge.known),
  ]);
  if (added + replaced > 0) updateMarks(options.history);
}

function describeConflict({ date, kept, offered }: Conflict, source: string): string {
  const outcome = kept
    ? `the known answer, ${kept}, is kept${offered.length === 1 ? ' unless you add --replace' : ''}`
    : 'the day is left out';
  return `Conflict on ${date}: ${source} gives ${offered.slice(0, 3).join(' and ')}; ${outcome}.`;
}

interface SyncOptions extends HistoryOptions {
  readonly limit?: number;
  readonly minutes?: number;
  readonly puzzlesUrl?: string;
}

const STOPS: Record<NonNullable<SyncReport['stopped']>, string> = {
  refused:
    'Stopped, because the server refuses requests; try again later, or use "history import".',
  failing:
    'Stopped after failures in a row; check the connection, and --puzzles-url or WORDLE_PUZZLES_URL.',
  'out-of-time': 'Stopped at the time limit; the next run goes on from here.',
};

function defineSync(command: Command): void {
  command
    .summary("fetch missing days from the Times' puzzle files")
    .description(
      "Fetch the missing days before today from the Times' puzzle files, newest first and at " +
        'most four a second. Stop it at any time: the next run goes on from there.',
    )
    .addOption(countOption('--limit <days>', 'ask for at most this many days'))
    .addOption(parsedOption('--minutes <minutes>', 'stop after this long', parseMinutes))
    .option(SETTINGS.puzzlesUrl.flag, SETTINGS.puzzlesUrl.help)
    .examples({
      'history sync --user': 'every missing day, for use from any folder',
      'history sync --limit 7 --minutes 1': 'the seven newest, within a minute',
    })
    .action(sync);
  addFileOptions(command);
}

async function sync(options: SyncOptions): Promise<void> {
  const { limit, minutes } = options;
  const file = fileToKeep(options);
  const puzzlesUrl = flagOrVariable(SETTINGS.puzzlesUrl, options.puzzlesUrl);
  const bar = progressBar('Fetching');
  const report = await syncPastAnswers({
    file,
    puzzlesUrl,
    today: today(),
    limit,
    minutes,
    onProgress: bar.update,
  }).finally(bar.finish);

  reportProblems(
    report.failures.map(({ date, reason }) => `Skipped ${date}: ${reason}.`),
    'more skipped day',
  );
  if (report.stopped) note(STOPS[report.stopped]);
  printResult(options, report, () => [
    summary(file, report.added, report.known),
    ...(report.missing > 0 ? [`Still missing: ${counted(report.missing, 'day')}.`] : []),
  ]);
  if (report.added > 0) updateMarks(options.history);
}

function parseMinutes(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InputError(`${quote(text)} is not a number of minutes above zero.`);
}

/** Of a long run of skipped days or conflicts, only the first few are told. */
const MAX_PROBLEMS_SHOWN = 5;

interface HistoryOptions extends OutputOptions {
  readonly history?: string;
  readonly user?: boolean;
}

function addFileOptions(command: Command): void {
  const named = 'the file to add to (default: WORDLE_HISTORY, or wordlists/past-answers.csv)';
  const user = 'keep them in your own data folder, for use from any folder';
  command
    .addOption(fileOption('--history', named))
    .addOption(new Option('--user', user).conflicts('history'));
}

function fileToKeep({ history, user }: HistoryOptions): string {
  if (user) return userAnswersFile();
  return history ?? readSetting(SETTINGS.history) ?? pastAnswersFile(recordFolder());
}

function reportProblems(problems: readonly string[], noun: string): void {
  problems.slice(0, MAX_PROBLEMS_SHOWN).forEach(noResult);
  const more = problems.length - MAX_PROBLEMS_SHOWN;
  if (more > 0) note(`And ${counted(more, noun)}; --json lists them all.`);
}

function summary(file: string, added: number, known: number): string {
  return `Added ${counted(added, 'day')}; ${file} now holds ${counted(known, 'day')}.`;
}
