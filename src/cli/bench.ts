import { Option } from 'commander';
import {
  compare,
  isLost,
  type Average,
  type BenchResult,
  type Comparison,
  type Puzzle,
} from '../analysis/bench';
import { counted, formatNumber } from '../common/wording';
import { lexiconOf } from '../files/game-lexicon';
import { loadStrategy } from '../files/load-strategy';
import { today } from '../game/calendar';
import type { Game } from '../game/games';
import { fallbackNotes } from '../solver/solver';
import { DEFAULT_STRATEGY } from '../solver/strategies/strategy';
import { checkPuzzleOptions, puzzlesFor, USUAL_GAMES, type PuzzleOptions } from './bench/puzzles';
import { benchOnEveryCore, type ThreadOptions } from './bench/threads';
import type { Command } from './shared/command';
import { loadHistory, noteNonBankWords } from './shared/inputs';
import { countOption, fileOption } from './shared/options';
import { note, printResult } from './shared/output';
import { progressBar } from './shared/progress';

interface BenchOptions extends PuzzleOptions {
  readonly common?: boolean;
  readonly opener?: string;
}

export function define(command: Command): void {
  const gamesHelp = `play this many random games (default for several boards: ${USUAL_GAMES})`;
  const answersHelp = 'play these games: one a line, with commas between its answers';
  command
    .description(
      'Play many games as the bot would, and count the guesses: the days of a history file, ' +
        'each knowing only earlier days, or random games, your own, or every word of the bank.',
    )
    .gameOption()
    .ownWordsOption()
    .addOption(countOption('--games <count>', gamesHelp).conflicts(['from', 'to', 'all']))
    .addOption(fileOption('--answers', answersHelp).conflicts(['from', 'to', 'all', 'games']))
    .historyOption()
    .dateOption('--from', "the first day to play (default: the file's first)")
    .dateOption('--to', "the last day to play (default: the file's last)")
    .option('--forget-history', 'play knowing no past answers')
    .addOption(new Option('--all', 'play every word of the bank').conflicts(['from', 'to']))
    .dateOption('--date', 'the date of games that have none (default: today)')
    .hardOption()
    .option('--common', 'guess everyday words only')
    .strategyOption()
    .openerOption()
    .option('--seed <text>', 'picks the random games, and makes the random strategy repeatable')
    .examples({
      'bench --history answers.csv --from 2025-01-01 --to 2025-12-31': 'a year of real puzzles',
      'bench --all': 'see that every word is won in six',
      'bench --game quordle --games 200 --seed 7': 'random Quordles, the same ones each time',
      'bench --games 500 --strategy ./mine.js': 'compare your own strategy with ours',
    })
    .action(bench);
}

async function bench(options: BenchOptions): Promise<void> {
  const { game, hard, common, strategy, opener } = options;
  const lexicon = lexiconOf(game);
  checkPuzzleOptions(options);
  const loaded = await loadStrategy(strategy);
  fallbackNotes({ game, lexicon, strategy: loaded }).forEach(note);
  const pastAnswers = loadHistory(game, options.history);
  const puzzles = puzzlesFor(options, pastAnswers);
  const chosen = options.all ? [] : puzzles.flatMap(({ answers }) => answers);
  noteNonBankWords([...chosen, ...(opener?.split(',') ?? [])], { game, lexicon });

  // Every thread has to play on the same date and with the same seed.
  const { date = today(), seed = String(Math.random()) } = options;
  const history = options.forgetHistory ? [] : pastAnswers;
  const threadOptions = { game, history, date, hard, common, strategy, opener, seed };
  const result = await play('Playing', threadOptions, puzzles);
  if (typeof loaded !== 'function') {
    return printResult(options, result, () => resultLines(game, result));
  }

  const ours = DEFAULT_STRATEGY;
  const rival = await play(`Playing ${ours}`, { ...threadOptions, strategy: ours }, puzzles);
  const difference = compare(game, result, rival);
  printResult(options, { ...result, rival: { strategy: ours, ...rival }, difference }, () => [
    `${strategy}:`,
    ...resultLines(game, result),
    '',
    `${ours}:`,
    ...resultLines(game, rival),
    '',
    comparisonLine(strategy, ours, difference),
  ]);
}

function play(label: string, options: ThreadOptions, puzzles: Puzzle[]): Promise<BenchResult> {
  const bar = progressBar(label);
  return benchOnEveryCore(options, puzzles, bar.update).finally(bar.finish);
}

const BAR_WIDTH = 40;
/** How many answers of lost games are named. */
const ANSWERS_NAMED = 12;

function resultLines({ boards, turns }: Game, result: BenchResult): string[] {
  const { losses, distribution, games } = result;
  const counts = [...distribution, losses];
  const bars = counts.map((count, index) => {
    const label = String(index < turns ? index + 1 : 'X').padStart(String(turns).length);
    const bar = '█'.repeat(Math.ceil((BAR_WIDTH * count) / Math.max(...counts)));
    return `${label} ${formatNumber(count).padStart(6)} ${bar}`.trimEnd();
  });
  const lost = games.filter(isLost).map(({ answers }) => answers.join('/'));
  const named = lost.slice(0, Math.ceil(ANSWERS_NAMED / boards));
  const list = named.join(', ') + (losses > named.length ? ', …' : '');
  return [
    `${counted(games.length, 'game')}: mean ${withError(result)} (standard error)`,
    '',
    // No game is won in fewer guesses than it has boards.
    ...bars.slice(boards - 1),
    '',
    losses === 0
      ? 'No losses.'
      : `${counted(losses, 'loss', 'losses')}, counted as ${turns + 1} guesses: ${list}`,
  ];
}

function comparisonLine(name: string, rival: string, comparison: Comparison): string {
  const { mean, fewer, same, more } = comparison;
  const margin = withError({ ...comparison, mean: Math.abs(mean) });
  return (
    `${name} takes ${margin} ${mean < 0 ? 'fewer' : 'more'} guesses a game than ${rival}: ` +
    `fewer in ${counted(fewer, 'game')}, as many in ${formatNumber(same)}, more in ${formatNumber(more)}.`
  );
}

function withError({ mean, standardError }: Average): string {
  return `${mean.toFixed(3)} ± ${standardError.toFixed(3)}`;
}
