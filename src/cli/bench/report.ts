import { isLost, type Average, type BenchResult, type Comparison } from '../../analysis/bench';
import { counted, formatNumber } from '../../common/wording';
import type { Game } from '../../game/games';

const BAR_WIDTH = 40;
/** How many answers of lost games are named. */
const ANSWERS_NAMED = 12;

export function resultLines({ boards, turns }: Game, result: BenchResult): string[] {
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

export function comparisonLine(name: string, rival: string, comparison: Comparison): string {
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
