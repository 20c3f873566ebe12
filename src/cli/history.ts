import { Option, type Command } from 'commander';
import { readSettings } from '../bot/node/settings';
import { urlValue } from '../bot/node/setting-values';
import { today } from '../game/calendar';
import { InputError } from '../common/errors';
import { quote } from '../common/quote';
import { counted } from '../common/wording';
import { pastAnswersFile, userAnswersFile } from '../past-answers/locations';
import { importPastAnswers, type Conflict } from '../past-answers/store';
import { syncPastAnswers, type SyncReport } from '../past-answers/sync';
import { DATE_ORDERS, type DateOrder } from '../past-answers/written-dates';
import { examples } from './shared/help';
import { choiceOption, countOption, fileOption, parsedOption } from './shared/options';
import { noResult, note, printResult, type OutputOptions } from './shared/output';
import { progressBar } from './shared/progress';

interface HistoryOptions extends OutputOptions {
  readonly history?: string;
  readonly user?: boolean;
}

interface SyncOptions extends HistoryOptions {
  readonly limit?: number;
  readonly minutes?: number;
  readonly puzzlesUrl?: string;
}

/** Of a long run of skipped days or conflicts, only the first few are told. */
const MOST_PROBLEMS_TOLD = 5;

const STOPS: Record<NonNullable<SyncReport['stopped']>, string> = {
  refused:
    'Stopped, because the server refuses requests; try again later, or use "history import".',
  failing:
    'Stopped after failures in a row; check the connection, and --puzzles-url or WORDLE_PUZZLES_URL.',
  'out-of-time': 'Stopped at the time limit; the next run goes on from here.',
};

export function define(command: Command): void {
  const historyOption = () =>
    fileOption(
      '--history',
      'the file to add to (default: WORDLE_HISTORY, or wordlists/past-answers.csv)',
    );
  const userOption = () =>
    new Option('--user', 'keep them in your own data folder, for use from any folder').conflicts(
      'history',
    );
  command
    .description('Keep the past answers, from which the solver knows what has been used.')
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
    .option(
      '--puzzles-url <url>',
      "the folder of puzzle files (default: WORDLE_PUZZLES_URL, or the Times')",
    )
    .addOption(historyOption())
    .addOption(userOption())
    .addHelpText(
      'after',
      examples({
        'history sync --user': 'every missing day, for use from any folder',
        'history sync --limit 7 --minutes 1': 'the seven newest, within a minute',
      }),
    )
    .action(sync);
  command
    .command('import')
    .summary('merge a file of dates and words')
    .description(
      'Merge a list of answers with dates or puzzle numbers: CSV, JSON or plain text. A day that is already known never changes.',
    )
    .argument('<file>', 'the file to take answers from')
    .addOption(choiceOption('--date-order <order>', 'how to read 01/02/2025', DATE_ORDERS))
    .addOption(historyOption())
    .addOption(userOption())
    .addHelpText(
      'after',
      examples({
        'history import answers.csv': 'a list with the columns date and word',
        'history import export.csv --date-order dmy': 'where 01/02/2025 is in February',
      }),
    )
    .action(importFile);
}

async function sync(options: SyncOptions): Promise<void> {
  const { limit, minutes } = options;
  const file = fileToKeep(options);
  const puzzlesUrl = puzzlesUrlOf(options);
  const bar = progressBar('Fetching');
  const report = await syncPastAnswers({
    file,
    puzzlesUrl,
    today: today(),
    limit,
    minutes,
    onProgress: bar.update,
  }).finally(bar.finish);

  tell(
    report.failures.map(({ date, reason }) => `Skipped ${date}: ${reason}.`),
    'more skipped day',
  );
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
  tell(
    merge.conflicts.map((conflict) => describeConflict(conflict, source)),
    'more conflict',
  );
  if (merge.undated > 0) noResult(`Left out ${counted(merge.undated, 'word')} with no date.`);
  if (merge.future > 0) note(`Left out ${counted(merge.future, 'answer')} dated after today.`);
  printResult(options, { ...merge, added }, () => [summary(file, added, merge.known)]);
}

function fileToKeep({ history, user }: HistoryOptions): string {
  if (user) return userAnswersFile();
  const settings = readSettings(process.env);
  return history ?? settings.history ?? pastAnswersFile(settings.out);
}

function puzzlesUrlOf({ puzzlesUrl }: SyncOptions): string {
  const flag =
    puzzlesUrl === undefined ? {} : { WORDLE_PUZZLES_URL: urlValue(puzzlesUrl, '--puzzles-url') };
  return readSettings({ ...process.env, ...flag }).puzzlesUrl;
}

function tell(problems: readonly string[], noun: string): void {
  problems.slice(0, MOST_PROBLEMS_TOLD).forEach(noResult);
  const more = problems.length - MOST_PROBLEMS_TOLD;
  if (more > 0) note(`And ${counted(more, noun)}; --json lists them all.`);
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
  return `Conflict on ${date}: ${source} gives ${offered.slice(0, 3).join(' and ')}; ${outcome}.`;
}
