import path from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../src/bot/node/settings';

test('with nothing set, or all set empty, the bot plays the live page into the current folder', () => {
  const defaults = readSettings({});
  expect(defaults).toMatchObject({
    url: 'https://www.nytimes.com/games/wordle/index.html',
    puzzlesUrl: 'https://www.nytimes.com/svc/wordle/v2',
    live: true,
    out: process.cwd(),
    strategy: 'best',
    hard: false,
    spoilers: true,
  });
  expect(readSettings({ WORDLE_URL: '', WORDLE_HARD: ' ', WORDLE_OUT: '', TZ: '' })).toEqual(
    defaults,
  );
});

test('any other page is practice unless it is called live', () => {
  const local = { WORDLE_URL: 'http://127.0.0.1:8080' };
  expect(readSettings(local)).toMatchObject({ live: false, out: path.resolve('.practice') });
  expect(readSettings({ ...local, WORDLE_LIVE: 'TRUE' })).toMatchObject({
    live: true,
    out: process.cwd(),
  });
});

test.each([
  ['WORDLE_URL', 'nytimes.com', 'http://'],
  ['WORDLE_HARD', 'maybe', 'true or false'],
  ['WORDLE_STRATEGY', 'bets', 'entropy'],
  ['WORDLE_OPENER', 'cranes', 'five letters'],
  ['WORDLE_OUT', 'README.md', 'a folder'],
  ['TZ', 'America/NewYork', 'America/New_York'],
])('%s=%s is refused with the fix', (name, value, fix) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^${name} is "${value}".*${fix}`),
  );
});
