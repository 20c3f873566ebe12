import { Tiles } from '../parts/tiles';

/** What the page shows until the bot has played. */
export function FirstGame() {
  return (
    <section class="card first-game" aria-labelledby="no-games">
      <Tiles guess="ready" colours="bybgb" />
      <h2 id="no-games">No games yet</h2>
      <p>The bot plays in GitHub Actions, once a day. To start it:</p>
      <ol>
        <li>Fork this project’s repository on GitHub.</li>
        <li>
          Open the fork’s <b>Actions</b> tab and enable its workflows.
        </li>
        <li>
          Choose <b>Daily</b>, then <b>Run workflow</b>. From then on it plays by itself.
        </li>
      </ol>
      <p>
        To play on your own machine, run <code>npm start</code> in a checkout for a practice game,
        then <code>npx fivegreen play</code> for the real one. The next build of this site shows it.
      </p>
    </section>
  );
}
