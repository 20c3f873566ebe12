import type { BenchResult } from '../../src/analysis/bench';
import { formatNumber } from '../../src/common/wording';
import type { Game } from '../../src/game/games';
import { timed } from './timed';

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeading(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map((_, column) => (column === 0 ? '---' : '--:')));
}

/** The heading for `benchRow`. No game is won in fewer guesses than it has boards. */
export function printBenchHeading({ name, boards, turns }: Game): void {
  const scores = Array.from({ length: turns }, (_, index) => String(index + 1)).slice(boards - 1);
  printHeading(name, 'Mean', ...scores, 'Lost', 'Seconds');
}

export function benchRow(game: Game, name: string, args: string[]): BenchResult {
  const { json, seconds } = timed<BenchResult>(['bench', '--game', game.id, ...args]);
  const mean = `${json.mean.toFixed(3)} ± ${json.standardError.toFixed(3)}`;
  const counts = json.distribution.slice(game.boards - 1).map(formatNumber);
  printRow(name, mean, ...counts, json.losses, seconds.toFixed(0));
  return json;
}

export const SUGGEST_COLUMNS = ['One `suggest`', 'Median seconds', 'Most seconds', 'Most MB'];

/** Runs `suggest` once with each list of arguments. */
export function suggestRow(name: string, argumentLists: readonly string[][]): void {
  const runs = argumentLists.map((args) => timed(['suggest', ...args]));
  const seconds = runs.map((run) => run.seconds).sort((first, second) => first - second);
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  const [median, max] = [seconds[seconds.length >> 1]!, seconds.at(-1)!];
  printRow(name, median.toFixed(2), max.toFixed(2), megabytes.toFixed(0));
}
