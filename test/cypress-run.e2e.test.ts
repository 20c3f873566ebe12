import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import killTree from 'tree-kill';
import { expect, onTestFinished, test } from 'vitest';
import { QUORDLE } from '../src/game/games';
import { PracticeServer } from '../src/practice/server';
import { LAUNCHER } from '../src/setup/cypress-launcher';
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
    QUORDLE_URL: server.urlOf(QUORDLE).replace('127.0.0.1', 'localhost'),
    WORDLE_LIVE: 'true',
    FIVEGREEN_HOME: home,
    // Other runs of Cypress go on meanwhile, so this one gets a display and a cache of its own.
    XVFB_DISPLAY_NUM: '151',
    XDG_CONFIG_HOME: temporaryFolder(),
    NO_COLOR: '1',
    ...settings,
  };
  const cypress = spawn(process.execPath, [LAUNCHER, 'run', ...args], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  // One that is left running would keep the display from the next test.
  onTestFinished(async () => {
    if (cypress.exitCode === null) await promisify(killTree)(cypress.pid);
  });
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

test('a refusal ends its game at once, with its cause and no stack trace, and the next game is played', async () => {
  const strategies = temporaryFolder({
    'mine.mjs': `import { coloursOf } from 'fivegreen';
      export default (turn) => coloursOf('crane', 'crane') && turn.best();`,
  });
  const { code, log, home, journal } = await cypressRun(
    [{ everyVisit: 403 }, { game: 'quordle' }],
    {
      WORDLE_GAMES: 'wordle,quordle',
      WORDLE_STRATEGY: path.join(strategies, 'mine.mjs'),
    },
  );
  expect({ code, visits: journal.visits }).toEqual({ code: 1, visits: 1 });
  expect(log).toContain('Wordle failed. blocked: the page answered with status 403.');
  expect(log).toMatch(/Quordle [\d,]+ won: \d\/9\. The picture: /);
  expect(log).not.toMatch(/Attempt 1 of|^\s+at /m);
  expect(existsSync(path.join(home, '.failure/page.png'))).toBe(true);
  expect(readdirSync(path.join(home, 'results'))).toEqual(['quordle']);
});

test('a page that hangs ends its game with a cause and a report, and the next game is played', async () => {
  const { code, log, home } = await cypressRun(
    [
      { answer: 'kefir', freeze: { afterKeys: 8 }, obstacles: { help: { afterKeys: 6 } } },
      { game: 'quordle' },
    ],
    { WORDLE_GAMES: 'wordle,quordle', WORDLE_STRATEGY: 'entropy' },
    { args: ['--config-file', 'cypress/tests/impatient.config.ts'] },
  );
  expect(code).toBe(1);
  expect(log).toContain('Wordle failed. unresponsive: the browser stopped answering.');
  expect(log).toMatch(/Quordle [\d,]+ won: \d\/9\. The picture: /);
  expect(read(home, '.failure/report.md')).toMatch(/unresponsive[^]*Pressed "Close"/);
  const [day] = readdirSync(path.join(home, 'results'));
  expect(JSON.parse(read(home, `results/${day}`)).attempts[0].rows).toHaveLength(1);
});
