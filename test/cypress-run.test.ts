import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { PracticeServer } from '../src/practice/server';
import { LAUNCHER } from '../src/setup/cypress-launcher';
import { temporaryFolder } from './helpers/folders';
import { read, readmeWith } from './helpers/git';

/** A bare `npx cypress run` against the practice page, as the workflow makes it. */
async function cypressRun(scenario, settings) {
  const server = await PracticeServer.start({ pace: 0.05, ...scenario });
  onTestFinished(() => server.close());
  const home = temporaryFolder({
    'README.md': readmeWith('old'),
    'screenshots/2026-01-01.png': 'earlier',
  });
  const env = {
    ...process.env,
    WORDLE_URL: server.url,
    WORDLE_LIVE: 'true',
    FIVEGREEN_HOME: home,
    // Other runs of Cypress go on meanwhile, so this one gets a display and a cache of its own.
    XVFB_DISPLAY_NUM: '151',
    XDG_CONFIG_HOME: temporaryFolder(),
    NO_COLOR: '1',
    ...settings,
  };
  const cypress = spawn(process.execPath, [LAUNCHER, 'run'], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [log, [code]] = await Promise.all([text(cypress.stdout), once(cypress, 'close')]);
  return { code, log, home, journal: server.journal };
}

test("it runs the bot alone, retries a loss, and files the win under the time zone's date", async () => {
  // Whichever of the two zones is on another date than UTC, and far from its midnight.
  const TZ = new Date().getUTCHours() >= 11 ? 'Pacific/Kiritimati' : 'Etc/GMT+12';
  const date = new Date().toLocaleDateString('sv', { timeZone: TZ });
  const { code, log, home } = await cypressRun(
    { answer: 'vaunt' },
    { WORDLE_STRATEGY: 'frequency', TZ },
  );

  expect(log).toMatch(/Specs: +1 found \(daily\.cy\.ts\)/);
  expect(code).toBe(0);
  const { outcome, attempts } = JSON.parse(read(home, `results/${date}.json`));
  expect([outcome, ...attempts.map(({ rows }) => rows.length)]).toEqual(['won', 6, 1]);
  expect(read(home, 'README.md')).toContain('won in 7 on a retry');
  expect(read(home, 'screenshots/2026-01-01.png')).toBe('earlier');
});

test('a refusal ends it at once, with its cause, no stack trace and a non-zero exit', async () => {
  const { code, log, home, journal } = await cypressRun({ everyVisit: 403 });
  expect({ code, visits: journal.visits }).toEqual({ code: 1, visits: 1 });
  expect(log).toContain('blocked: the page answered with status 403.');
  expect(log).not.toMatch(/Attempt 1 of|^\s+at /m);
  expect(existsSync(path.join(home, '.failure/page.png'))).toBe(true);
  expect(read(home, 'README.md')).toBe(readmeWith('old'));
});
