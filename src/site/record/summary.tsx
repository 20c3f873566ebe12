import { counted, formatNumber } from '../../common/wording';
import type { Game } from '../../game/games';
import { barsOf, type Stats } from '../../record/statistics';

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

export function Distribution({ game, stats }: { game: Game; stats: Stats }) {
  const bars = barsOf(game, stats);
  const most = Math.max(...bars.map(({ count }) => count));
  return (
    <section class="card" aria-labelledby="distribution">
      <h2 id="distribution">Guesses needed</h2>
      <div class="distribution">
        {bars.map(({ label, count }) => {
          const isMiss = label === 'X';
          const meaning = isMiss ? `Not won in ${game.turns}` : `Won in ${label}`;
          return (
            <div role="img" aria-label={`${meaning}: ${counted(count, 'day')}`}>
              <b>{label}</b>
              <span
                class="bar"
                data-colour={isMiss ? 'b' : 'g'}
                style={{ '--share': count / most }}
              />
              <small>{formatNumber(count)}</small>
            </div>
          );
        })}
      </div>
    </section>
  );
}
