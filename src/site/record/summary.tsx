import manual from 'virtual:manual';
import { counted, formatNumber } from '../../common/wording';
import type { Game } from '../../game/games';
import { barsOf, type Stats } from '../../record/statistics';
import { Tiles } from '../parts/tiles';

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
  const max = Math.max(...bars.map(({ count }) => count));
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
                style={{ '--share': count / max }}
              />
              <small>{formatNumber(count)}</small>
            </div>
          );
        })}
      </div>
    </section>
  );
}

/** What the page shows until the bot has played: the steps of docs/action.md and docs/forks.md. */
export function FirstGame() {
  return (
    <section class="card first-game" aria-labelledby="no-games">
      <Tiles guess="ready" colours="bybgb" />
      <h2 id="no-games">No games yet</h2>
      <p>The bot plays in GitHub Actions, once a day. There are two ways to start it.</p>
      <h3>Add the action to any repository</h3>
      <ManualPage page="action" />
      <ol>
        <li>Put the manual’s two marker lines in your README, where the board should go.</li>
        <li>
          Save the manual’s workflow as <code>.github/workflows/wordle.yml</code>.
        </li>
        <li>Push it. The bot plays at once.</li>
      </ol>
      <h3>Or start a fork, to publish this site too</h3>
      <ManualPage page="forks" />
      <ol>
        <li>Fork the repository.</li>
        <li>
          On the fork’s <b>Actions</b> tab, enable workflows, and then enable <b>Daily</b>. GitHub
          switches a fork’s schedules off.
        </li>
        <li>
          Run <b>Start my own record</b>, to clear the results that came with the fork.
        </li>
        <li>
          In <b>Settings → Pages</b>, set the source to <b>GitHub Actions</b>.
        </li>
        <li>
          In <b>Settings → Secrets and variables → Actions → Variables</b>, add{' '}
          <code>WORDLE_PAGES</code> with the value <code>true</code>.
        </li>
        <li>
          Run <b>Daily</b> once by hand, or wait for its schedule.
        </li>
      </ol>
      <p>
        To play on your own machine, run <code>npm start</code> in a checkout for a practice game,
        then <code>npx fivegreen play</code> for the real one. The next build of this site shows it.
      </p>
    </section>
  );
}

/** A site that was built outside GitHub knows of no place where the manual can be read as a page. */
function ManualPage({ page }: { page: string }) {
  const name = `docs/${page}.md`;
  return (
    <p>
      The manual has this in {manual ? <a href={manual + name}>{name}</a> : <code>{name}</code>}.
    </p>
  );
}
