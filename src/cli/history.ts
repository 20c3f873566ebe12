import type { Command } from 'commander';
import { readSettings } from '../bot/node/settings';
import { today } from '../game/calendar';
import { InputError } from '../common/errors';
import { quote } from '../common/quote';
import { counted } from '../common/wording';
import { importPastAnswers, pastAnswersFile, type Conflict } from '../past-answers/store';
import { syncPastAnswers, type SyncReport } from '../past-answers/sync';
import { DATE_ORDERS, type DateOrder } from '../past-answers/written-dates';
import { examples } from './shared/help';
import { choiceOption, countOption, historyOption, parsedOption } from './shared/options';
import { noResult, note, printResult, type OutputOptions } from './shared/output';
import { progressBar } from './shared/progress';

interface HistoryOptions extends OutputOptions {
  readonly history?: string;
}

const STOPS: Record<NonNullable<SyncReport['stopped']>, string> = {
  refused:
    'Stopped, because the server refuses requests; try again later, or use "history import".',
  failing: 'Stopped after failures in a row; check the connection and WORDLE_PUZZLES_URL.',
  'out-of-time': 'Stopped at the time limit; the next run goes on from here.',
};

export function define(command: Command): void {
  command
    .description('Keep wordlists/past-answers.csv, from which the solver knows what has been used.')
    .helpCommand('help [command]', "show a command's help")
    .addHelpText(
      'after',
      examples({
        'history sync': 'fetch every missing day',
        'history import answers.csv': 'merge a list that you already have',
      }),
    );
  command
    .command('sync')
    .summary("fetch missing days from the Times' puzzle files")
    .description(
      "Fetch the missing days before today from the Times' puzzle files, newest first and at " +
        'most four a second. Stop it at any time: the next run goes on from there.',
    )
    .addOption(countOption('--limit <days>', 'ask for at most this many days'))
    .addOption(parsedOption('--minutes <minutes>', 'stop after this long', parseMinutes))
    .addOption(historyOption())
    .addHelpText(
      'after',
      examples({
        'history sync': 'every missing day',
        'history sync --limit 7 --minutes 1': 'the seven newest, within a minute',
      }),
    )
    .action(sync);
  command
    .command('import')
    .summary('merge a file of dates and words')
    .description('Merge a CSV file of dates and words. A day that is already known never changes.')
    .argument('<file>', 'the file to take answers from')
    .addOption(choiceOption('--date-order <order>', 'how to read 01/02/2025', DATE_ORDERS))
    .addOption(historyOption())
    .addHelpText(
      'after',
      examples({
        'history import answers.csv': 'a list with the columns date and word',
        'history import export.csv --date-order dmy': 'where 01/02/2025 is in February',
      }),
    )
    .action(importFile);
}

async function sync(options: HistoryOptions & { limit?: number; minutes?: number }): Promise<void> {
  const { limit, minutes } = options;
  const file = fileToKeep(options);
  const { puzzlesUrl } = readSettings(process.env);
  const bar = progressBar('Fetching');
  const report = await syncPastAnswers({
    file,
    puzzlesUrl,
    today: today(),
    limit,
    minutes,
    onProgress: bar.update,
  }).finally(bar.finish);

  for (const { date, reason } of report.failures) noResult(`Skipped ${date}: ${reason}.`);
  if (report.stopped) note(STOPS[report.stopped]);
  printResult(options, report, () => [
    summary(file, report.added, report.known),
    ...(report.missing > 0 ? [`Still missing: ${counted(report.missing, 'day')}.`] : []),
  ]);
}

function importFile(source: string, options: HistoryOptions & { dateOrder?: DateOrder }): void {
  const file = fileToKeep(options);
  const merge = importPastAnswers(file, { file: source, dateOrder: options.dateOrder }, today());
  const added = merge.added.length;
  for (const conflict of merge.conflicts) noResult(describeConflict(conflict, source));
  if (merge.future > 0) note(`Left out ${counted(merge.future, 'answer')} dated after today.`);
  printResult(options, { ...merge, added }, () => [summary(file, added, merge.known)]);
}

/** Past answers belong with the live games, whichever page the bot is set to play. */
function fileToKeep({ history }: HistoryOptions): string {
  return history ?? pastAnswersFile(readSettings({ ...process.env, WORDLE_LIVE: 'true' }).out);
}

function parseMinutes(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InputError(`${quote(text)} is not a number of minutes above zero.`);
}

function summary(file: string, added: number, known: number): string {
  return `Added ${counted(added, 'day')}; ${file} now holds ${counted(known, 'day')}.`;
}

function describeConflict({ date, kept, offered }: Conflict, source: string): string {
  const outcome = kept ? `the known answer, ${kept}, is kept` : 'the day is left out';
  return `Conflict on ${date}: ${source} gives ${offered.join(' and ')}; ${outcome}.`;
}
