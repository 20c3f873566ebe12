import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { DORDLE, QUORDLE } from '../src/game/games';
import { PracticeServer } from '../src/practice/server';
import { LAUNCHER } from '../src/setup/cypress-launcher';
import { ownDisplay, stoppedWithTest } from './helpers/cypress';
import { temporaryFolder } from './helpers/folders';
import { read, readmeWith } from './helpers/git';

function selfSignedCertificate() {
  const folder = temporaryFolder();
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout key -out cert';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  return { key: read(folder, 'key'), cert: read(folder, 'cert') };
}

/** A bare `npx cypress run` against the practice page, as the workflow makes it. */
async function cypressRun(scenarios, settings, { args = [], certificate } = {}) {
  const server = await PracticeServer.start(
    scenarios.map((each) => ({ pace: 0.05, ...each })),
    0,
    certificate,
  );
  onTestFinished(() => server.close());
  const home = temporaryFolder({
    'README.md': readmeWith('old'),
    'screenshots/2026-01-01.png': 'earlier',
  });
  const env = {
    ...process.env,
    WORDLE_URL: server.url,
    // Another origin, as on the live sites, which makes Cypress start the spec again in mid-run.
    DORDLE_URL: server.urlOf(DORDLE).replace('127.0.0.1', 'localhost'),
    QUORDLE_URL: server.urlOf(QUORDLE),
    WORDLE_LIVE: 'true',
    FIVEGREEN_HOME: home,
    ...ownDisplay(),
    NO_COLOR: '1',
    ...settings,
  };
  const cypress = spawn(process.execPath, [LAUNCHER, 'run', ...args], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  stoppedWithTest(cypress);
  const [log, [code]] = await Promise.all([text(cypress.stdout), once(cypress, 'close')]);
  return { code, log, home, journal: server.journal };
}

test("it runs the bot alone over HTTPS, retries a loss, and files the win under the time zone's date", async () => {
  // Whichever of the two zones is on another date than UTC, and far from its midnight.
  const TZ = new Date().getUTCHours() >= 11 ? 'Pacific/Kiritimati' : 'Etc/GMT+12';
  const date = new Date().toLocaleDateString('sv', { timeZone: TZ });
  const videos = temporaryFolder({ 'holiday.mp4': 'mine' });
  const { code, log, home } = await cypressRun(
    [{ answer: 'vaunt' }],
    { WORDLE_STRATEGY: 'frequency', TZ },
    {
      args: ['--config', `video=true,videosFolder=${videos}`],
      certificate: selfSignedCertificate(),
    },
  );

  expect(log).toMatch(/Specs: +1 found \(daily\.cy\.ts\)/);
  expect(log).toContain('Opening https://127.0.0.1');
  expect(code).toBe(0);
  const { outcome, attempts } = JSON.parse(read(home, `results/${date}.json`));
  expect([outcome, ...attempts.map(({ rows }) => rows.length)]).toEqual(['won', 6, 1]);
  expect(read(home, 'README.md')).toContain('won in 7 on a retry');
  expect(read(home, 'screenshots/2026-01-01.png')).toBe('earlier');
  expect(readdirSync(videos)).toEqual(['daily.cy.ts.mp4', 'holiday.mp4']);
  expect(log).toContain(`The picture: ${path.join(home, 'screenshots/latest.png')}`);
  expect(log).not.toContain('fivegreen.png');
  expect(log).toMatch(/Tests: +1 /);
});

test('a refusal and a page that hangs each end their game with a cause, and the next game is played', async () => {
  const strategies = temporaryFolder({
    'mine.mjs': `import { coloursOf } from 'fivegreen';
      export default (turn) => coloursOf('crane', 'crane') && turn.possibleAnswers[0];`,
  });
  const answer = ['rainy', 'movie', 'cloth', 'stone'];
  const { code, log, home, journal } = await cypressRun(
    [
      { everyVisit: 403 },
      { game: 'dordle', obstacles: { offer: { afterKeys: 6 } }, freeze: { afterKeys: 9 } },
      { game: 'quordle', answer, played: ['rainy', 'movie', 'cloth', 'stoke', 'nurse'] },
    ],
    { WORDLE_GAMES: 'wordle,dordle,quordle', WORDLE_STRATEGY: path.join(strategies, 'mine.mjs') },
    { args: ['--config-file', 'cypress/tests/impatient.config.ts'] },
  );
  expect({ code, visits: journal.visits }).toEqual({ code: 1, visits: 1 });
  expect(log).toContain('Wordle failed. blocked: the page answered with status 403.');
  expect(existsSync(path.join(home, '.failure/page.png'))).toBe(true);

  expect(log).toContain('Dordle failed. unresponsive: the browser stopped answering.');
  expect(read(home, '.failure/dordle/report.md')).toMatch(/unresponsive[^]*Pressed "/);
  const [day] = readdirSync(path.join(home, 'results/dordle'));
  expect(JSON.parse(read(home, `results/dordle/${day}`)).attempts[0].boards[0]).toHaveLength(1);

  expect(log).toMatch(/Quordle [\d,]+ won: \d\/9\. The picture: /);
  expect(log).not.toMatch(/Attempt 1 of|^\s+at /m);
  expect(readdirSync(path.join(home, 'results'))).toEqual(['dordle', 'quordle']);
});
