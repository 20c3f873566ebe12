import { Option } from 'commander';
import { recordFolder } from '../bot/node/settings';
import { InputError, withErrorPrefix } from '../common/errors';
import { quote } from '../common/wording';
import { findGame } from '../files/game-file';
import { isFolder } from '../files/links';
import { userFolder } from '../files/user-folder';
import { WORDLE, type Game } from '../game/games';
import { gamesIn, readResults } from '../record/node/results';
import {
  barsOf,
  rivalryOf,
  statsOf,
  type Bar,
  type Rivalry,
  type Stats,
} from '../record/statistics';
import { updateMarks } from './helper/saving';
import type { Command } from './shared/command';
import { bold, sideBySide } from './shared/format';
import { note, printResult, type OutputOptions } from './shared/output';

const MAX_BAR_WIDTH = 20;

interface StatsOptions extends OutputOptions {
  readonly game: string;
  readonly out?: string;
  readonly mine?: boolean;
}

export function define(command: Command): void {
  command
    .description("Show the bot's record: days played, mean score, streak and distribution.")
    .option('--game <name>', "a game's id, or a game file", WORDLE.id)
    .option('--out <folder>', 'the folder that holds results/ (default: WORDLE_OUT, or here)')
    .addOption(
      new Option('--mine', 'your own games from "review --save", beside the bot\'s').conflicts(
        'out',
      ),
    )
    .examples({
      stats: 'the live record',
      'stats --game quordle': "another game's",
      'stats --mine': 'you against the bot',
      'stats --out .practice': 'the practice games',
    })
    .action(showStats);
}

function showStats({ game: name, out, ...options }: StatsOptions): void {
  if (out !== undefined && !isFolder(out)) {
    throw new InputError(`${quote(out)} is not a folder; name the one that holds results/.`);
  }
  const folder = options.mine ? userFolder() : (out ?? recordFolder());
  const game =
    gamesIn(folder).find(({ id }) => id === name) ??
    withErrorPrefix('--game: ', () => findGame(name));
  if (options.mine && game.usesPastAnswers) updateMarks();
  const { days, problems } = readResults(folder, game);
  problems.forEach(note);
  const stats = statsOf(game, days);
  if (options.mine) {
    const rivalry = rivalryOf(game, days);
    const nothing = `You have saved no game of ${game.name} yet; "review --save" keeps one.`;
    return printResult(options, { ...stats, ...rivalry }, () =>
      stats.played === 0 ? [nothing] : rivalryLines(game, stats, rivalry),
    );
  }
  printResult(options, stats, () =>
    stats.played === 0 ? [nothingYet(folder, game)] : statsLines(game, stats),
  );
}

function nothingYet(folder: string, game: Game): string {
  const other = gamesIn(folder).find(
    (each) => each.id !== game.id && readResults(folder, each).days.length > 0,
  );
  const next = other
    ? `"fivegreen stats --game ${other.id}" shows ${other.name}`
    : `"fivegreen play --game ${game.source?.file ?? game.id}" plays the first`;
  return `No game of ${game.name} is on record here yet; ${next}.`;
}

function rivalryLines(game: Game, stats: Stats, { bot, against, skill, luck }: Rivalry): string[] {
  return [
    ...sideBySide([
      [bold('You'), ...statsLines(game, stats)],
      [bold('The bot'), ...statsLines(game, bot)],
    ]),
    '',
    `Against the bot: won ${against.won}, drawn ${against.drawn}, lost ${against.lost}`,
    `Skill ${skill?.toFixed(0) ?? '-'} of 99, luck ${luck?.toFixed(0) ?? '-'} of 99`,
  ];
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
  const max = Math.max(...bars.map(({ count }) => count));
  const labelWidth = Math.max(...bars.map(({ label }) => label.length));
  return bars.map(({ label, count }) => {
    const bar = count > 0 ? `${'█'.repeat(Math.ceil((MAX_BAR_WIDTH * count) / max))} ` : '';
    return `${label.padStart(labelWidth)} ${bar}${count}`;
  });
}
