import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { recordFolder } from '../bot/node/settings';
import { InputError, withErrorPrefix } from '../common/errors';
import { quote } from '../common/wording';
import { findGame } from '../files/game-file';
import { WORDLE, type Game } from '../game/games';
import { gamesIn, readResults } from '../record/node/results';
import { barsOf, statsOf, type Bar, type Stats } from '../record/statistics';
import { examples } from './shared/options';
import { note, printResult, type OutputOptions } from './shared/output';

const LONGEST_BAR = 20;

interface StatsOptions extends OutputOptions {
  readonly game: string;
  readonly out?: string;
}

export function define(command: Command): void {
  command
    .description("Show the bot's record: days played, mean score, streak and distribution.")
    .option('--game <name>', "a game's id, or a game file", WORDLE.id)
    .option('--out <folder>', 'the folder that holds results/ (default: WORDLE_OUT, or here)')
    .addHelpText(
      'after',
      examples({
        stats: 'the live record',
        'stats --game quordle': "another game's",
        'stats --out .practice': 'the practice games',
      }),
    )
    .action(showStats);
}

function showStats({ game: name, out, ...options }: StatsOptions): void {
  if (out !== undefined && !isFolder(out)) {
    throw new InputError(`${quote(out)} is not a folder; name the one that holds results/.`);
  }
  const folder = out ?? recordFolder();
  const game =
    gamesIn(folder).find(({ id }) => id === name) ??
    withErrorPrefix('--game: ', () => findGame(name));
  const { days, problems } = readResults(folder, game);
  problems.forEach(note);
  const stats = statsOf(game, days);
  printResult(options, stats, () =>
    stats.played === 0 ? [nothingYet(folder, game)] : statsLines(game, stats),
  );
}

function isFolder(name: string): boolean {
  try {
    return statSync(name).isDirectory();
  } catch {
    return false;
  }
}

function nothingYet(folder: string, game: Game): string {
  const other = gamesIn(folder).find((each) => readResults(folder, each).days.length > 0);
  const next = other
    ? `"fivegreen stats --game ${other.id}" shows ${other.name}`
    : `"fivegreen play --game ${game.source?.file ?? game.id}" plays the first`;
  return `No game of ${game.name} is on record here yet; ${next}.`;
}

function statsLines(game: Game, stats: Stats): string[] {
  return [
    `Played ${stats.played}, won ${stats.won}, mean ${stats.mean?.toFixed(2) ?? '-'}`,
    `Streak ${stats.streak}, best ${stats.longestStreak}`,
    '',
    ...barLines(barsOf(game, stats)),
  ];
}

function barLines(bars: readonly Bar[]): string[] {
  const most = Math.max(...bars.map(({ count }) => count));
  const labelWidth = Math.max(...bars.map(({ label }) => label.length));
  return bars.map(({ label, count }) => {
    const bar = count > 0 ? `${'█'.repeat(Math.ceil((LONGEST_BAR * count) / most))} ` : '';
    return `${label.padStart(labelWidth)} ${bar}${count}`;
  });
}
