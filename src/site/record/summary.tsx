import { counted, formatNumber } from '../../common/wording';
import type { Stats } from '../../record/stats';

export function Figures({ stats }: { stats: Stats }) {
  const figures = {
    'Current streak': formatNumber(stats.streak),
    'Mean guesses': stats.mean?.toFixed(2) ?? '–',
    'Days played': formatNumber(stats.played),
    'Longest streak': formatNumber(stats.longestStreak),
  };
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Distribution({ stats }: { stats: Stats }) {
  const bars = [
    ...stats.distribution.map((days, index) => ({
      mark: String(index + 1),
      meaning: `Won in ${index + 1}`,
      colour: 'g',
      days,
    })),
    { mark: 'X', meaning: 'Not won in six', colour: 'y', days: stats.misses },
  ];
  const most = Math.max(...bars.map(({ days }) => days));
  return (
    <section class="card" aria-labelledby="distribution">
      <h2 id="distribution">Guesses needed</h2>
      <div class="distribution">
        {bars.map(({ mark, meaning, colour, days }) => (
          <div role="img" aria-label={`${meaning}: ${counted(days, 'day')}`}>
            <b>{mark}</b>
            <span class="bar" data-colour={colour} style={{ '--share': days / most }} />
            <small>{formatNumber(days)}</small>
          </div>
        ))}
      </div>
    </section>
  );
}
