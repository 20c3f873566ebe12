import { Option, type Command } from 'commander';
import { loadLexicon } from '../files/wordlists';
import { WORDLE } from '../game/games';
import { InputError } from '../common/errors';
import { counted, formatNumber } from '../common/wording';
import { benchDays, benchWords, isLost, type BenchResult } from '../analysis/bench';
import type { PastAnswer } from '../solver/prior';
import type { StrategyName } from '../solver/strategies/names';
import { examples } from './shared/help';
import { loadHistory } from './shared/load-history';
import { noteStrangers } from './shared/notes';
import {
  dateOption,
  hardOption,
  historyOption,
  seedOption,
  strategyOption,
  wordOption,
} from './shared/options';
import { printResult, type OutputOptions } from './shared/output';
import { progressBar } from './shared/progress';

const BAR_WIDTH = 40;
const LOSSES_NAMED = 12;

interface BenchOptions extends OutputOptions {
  readonly history?: string;
  readonly from?: string;
  readonly to?: string;
  readonly forgetHistory?: boolean;
  readonly all?: boolean;
  readonly date?: string;
  readonly hard?: boolean;
  readonly strategy: StrategyName;
  readonly opener?: string;
  readonly seed?: string;
}

export function define(command: Command): void {
  command
    .description(
      'Play many games as the bot would, and count the guesses: the days of a history file, ' +
        'each knowing only earlier days, or every word of the bank.',
    )
    .addOption(historyOption())
    .addOption(dateOption('--from', "the first day to play (default: the file's first)"))
    .addOption(dateOption('--to', "the last day to play (default: the file's last)"))
    .addOption(new Option('--forget-history', 'play knowing no past answers'))
    .addOption(new Option('--all', 'play every word of the bank').conflicts(['from', 'to']))
    .addOption(dateOption('--date', "with --all, the puzzle's date (default: today)"))
    .addOption(hardOption())
    .addOption(strategyOption())
    .addOption(wordOption('--opener', "the first guess (default: the strategy's choice)"))
    .addOption(seedOption())
    .addHelpText(
      'after',
      examples({
        'bench --history answers.csv --from 2025-01-01 --to 2025-12-31': 'a year of real puzzles',
        'bench --all': 'see that every word is won in six',
      }),
    )
    .action(bench);
}

function bench(options: BenchOptions): void {
  const { all, date, hard, strategy, opener, seed } = options;
  if (date !== undefined && !all) {
    throw new InputError('--date goes with --all; choose the days to play with --from and --to.');
  }
  const lexicon = loadLexicon();
  const answers = loadHistory(options.history);
  const days = all ? [] : daysToPlay(answers, options);
  noteStrangers([...days.map(({ word }) => word), ...(opener ? [opener] : [])], lexicon);

  const history = options.forgetHistory ? [] : answers;
  const player = { lexicon, history, hard, strategy, opener, seed };
  const bar = progressBar('Playing');
  const result = all
    ? benchWords({ ...player, date }, bar.update)
    : benchDays(days, player, bar.update);
  bar.finish();
  printResult(options, result, () => resultLines(result));
}

function daysToPlay(answers: readonly PastAnswer[], { from, to }: BenchOptions): PastAnswer[] {
  if (from && to && from > to)
    throw new InputError(`--from ${from} is after --to ${to}; swap them.`);
  const dates = answers.map(({ date }) => date).sort();
  if (dates.length === 0) {
    throw new InputError(
      'There are no days to play; give --history a file of answers, or use --all.',
    );
  }
  const days = answers.filter(({ date }) => date >= (from ?? date) && date <= (to ?? date));
  if (days.length > 0) return days;
  throw new InputError(
    `The history has none of those days; choose some from ${dates[0]} to ${dates.at(-1)}.`,
  );
}

function resultLines({ mean, standardError, losses, distribution, games }: BenchResult): string[] {
  const counts = [...distribution, losses];
  const bars = counts.map((count, index) => {
    const bar = '█'.repeat(Math.ceil((BAR_WIDTH * count) / Math.max(...counts)));
    return `${index < WORDLE.turns ? index + 1 : 'X'} ${formatNumber(count).padStart(6)} ${bar}`.trimEnd();
  });
  const lost = games.filter(isLost).map(({ answer }) => answer);
  const named = lost.slice(0, LOSSES_NAMED).join(', ') + (losses > LOSSES_NAMED ? ', …' : '');
  return [
    `${counted(games.length, 'game')}: mean ${mean.toFixed(3)} ± ${standardError.toFixed(3)} (standard error)`,
    '',
    ...bars,
    '',
    losses === 0
      ? 'No losses.'
      : `${counted(losses, 'loss', 'losses')}, counted as seven guesses: ${named}`,
  ];
}
