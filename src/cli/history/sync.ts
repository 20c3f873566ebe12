import type { Command } from 'commander';
import { urlValue } from '../../bot/node/setting-values';
import { readSettings } from '../../bot/node/settings';
import { InputError } from '../../common/errors';
import { quote } from '../../common/quote';
import { counted } from '../../common/wording';
import { today } from '../../game/calendar';
import { syncPastAnswers, type SyncReport } from '../../past-answers/sync';
import { examples } from '../shared/help';
import { countOption, parsedOption } from '../shared/options';
import { note, printResult } from '../shared/output';
import { progressBar } from '../shared/progress';
import {
  addFileOptions,
  fileToKeep,
  reportProblems,
  summary,
  type HistoryOptions,
} from './kept-file';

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

export function defineSync(command: Command): void {
  command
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
    .addHelpText(
      'after',
      examples({
        'history sync --user': 'every missing day, for use from any folder',
        'history sync --limit 7 --minutes 1': 'the seven newest, within a minute',
      }),
    )
    .action(sync);
  addFileOptions(command);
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

  reportProblems(
    report.failures.map(({ date, reason }) => `Skipped ${date}: ${reason}.`),
    'more skipped day',
  );
  if (report.stopped) note(STOPS[report.stopped]);
  printResult(options, report, () => [
    summary(file, report.added, report.known),
    ...(report.missing > 0 ? [`Still missing: ${counted(report.missing, 'day')}.`] : []),
  ]);
}

function puzzlesUrlOf({ puzzlesUrl }: SyncOptions): string {
  const flag =
    puzzlesUrl === undefined ? {} : { WORDLE_PUZZLES_URL: urlValue(puzzlesUrl, '--puzzles-url') };
  return readSettings({ ...process.env, ...flag }).puzzlesUrl;
}

function parseMinutes(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InputError(`${quote(text)} is not a number of minutes above zero.`);
}
