import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { readSettings } from '../bot/node/settings';
import { today } from '../game/calendar';
import { InputError } from '../common/errors';
import { quote } from '../common/quote';
import { readResults } from '../record/results';
import { distributionBars, statsOf } from '../record/stats';
import { examples } from './shared/help';
import { note, printResult, type OutputOptions } from './shared/output';

export function define(command: Command): void {
  command
    .description("Show the bot's record: days played, mean score, streak and distribution.")
    .option('--out <folder>', 'the folder that holds results/ (default: WORDLE_OUT, or here)')
    .addHelpText(
      'after',
      examples({ stats: 'the live record', 'stats --out .practice': 'the practice games' }),
    )
    .action(({ out, ...options }: OutputOptions & { out?: string }) => {
      if (out !== undefined && !statSync(out, { throwIfNoEntry: false })?.isDirectory()) {
        throw new InputError(`${quote(out)} is not a folder; name the one that holds results/.`);
      }
      const { days, problems } = readResults(
        out ?? readSettings({ ...process.env, WORDLE_LIVE: 'true' }).out,
      );
      problems.forEach(note);
      const stats = statsOf(days, today());
      printResult(options, stats, () =>
        stats.played === 0
          ? ['No game is on record here yet; "fivegreen play" plays the first.']
          : [
              `Played ${stats.played}, won ${stats.won}, mean ${stats.mean?.toFixed(2) ?? '-'}`,
              `Streak ${stats.streak}, best ${stats.longestStreak}`,
              '',
              ...distributionBars(stats),
            ],
      );
    });
}
