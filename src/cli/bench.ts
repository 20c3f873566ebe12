import { Option, type Command } from 'commander';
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
import { loadHistory, noteNonBankWords } from './shared/inputs';
import {
  checkHardMode,
  countOption,
  dateOption,
  examples,
  fileOption,
  gameOption,
  hardOption,
  historyOption,
  openerOption,
  ownWordsOption,
  seedOption,
  strategyOption,
  type ForGame,
} from './shared/options';
import { note, printResult, type OutputOptions } from './shared/output';
import { progressBar } from './shared/progress';

interface BenchOptions extends Omit<PuzzleOptions, 'from' | 'to' | 'date'>, OutputOptions {
  readonly from?: ForGame<string>;
  readonly to?: ForGame<string>;
  readonly date?: ForGame<string>;
  readonly hard?: boolean;
  readonly common?: boolean;
  readonly strategy: string;
  readonly opener?: ForGame<string>;
  readonly words?: Game;
}

export function define(command: Command): void {
  const gamesHelp = `play this many random games (default for several boards: ${USUAL_GAMES})`;
  const answersHelp = 'play these games: one a line, with commas between its answers';
  command
    .description(
      'Play many games as the bot would, and count the guesses: the days of a history file, ' +
        'each knowing only earlier days, or random games, your own, or every word of the bank.',
    )
    .addOption(gameOption())
    .addOption(ownWordsOption())
    .addOption(countOption('--games <count>', gamesHelp).conflicts(['from', 'to', 'all']))
    .addOption(fileOption('--answers', answersHelp).conflicts(['from', 'to', 'all', 'games']))
    .addOption(historyOption())
    .addOption(dateOption('--from', "the first day to play (default: the file's first)"))
    .addOption(dateOption('--to', "the last day to play (default: the file's last)"))
    .addOption(new Option('--forget-history', 'play knowing no past answers'))
    .addOption(new Option('--all', 'play every word of the bank').conflicts(['from', 'to']))
    .addOption(dateOption('--date', 'the date of games that have none (default: today)'))
    .addOption(hardOption())
    .addOption(new Option('--common', 'guess everyday words only'))
    .addOption(strategyOption())
    .addOption(openerOption())
    .addOption(seedOption('picks the random games, and makes the random strategy repeatable'))
    .addHelpText(
      'after',
      examples({
        'bench --history answers.csv --from 2025-01-01 --to 2025-12-31': 'a year of real puzzles',
        'bench --all': 'see that every word is won in six',
        'bench --game quordle --games 200 --seed 7': 'random Quordles, the same ones each time',
        'bench --games 500 --strategy ./mine.js': 'compare your own strategy with ours',
      }),
    )
    .action(bench);
}

async function bench(given: BenchOptions): Promise<void> {
  const game = given.words ?? given.game;
  const options = {
    ...given,
    game,
    from: given.from?.(game),
    to: given.to?.(game),
    date: given.date?.(game),
  };
  const { hard, common, strategy } = options;
  const opener = options.opener?.(game);
  const lexicon = lexiconOf(game);
  checkHardMode(options);
  checkPuzzleOptions(options);
  const loaded = await loadStrategy(strategy);
  fallbackNotes({ game, lexicon, strategy: loaded }).forEach(note);
  const pastAnswers = game.usesPastAnswers ? loadHistory(options.history) : [];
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

async function play(
  label: string,
  threadOptions: ThreadOptions,
  puzzles: Puzzle[],
): Promise<BenchResult> {
  const bar = progressBar(label);
  try {
    return await benchOnEveryCore(threadOptions, puzzles, bar.update);
  } finally {
    bar.finish();
  }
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
