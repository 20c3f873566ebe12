import path from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../src/bot/node/settings';

test('with nothing set, or all set empty, the bot plays the live page into the current folder', () => {
  const defaults = readSettings({});
  expect(defaults).toMatchObject({
    games: [
      { url: 'https://www.nytimes.com/games/wordle/index.html', live: true, out: process.cwd() },
    ],
    puzzlesUrl: 'https://www.nytimes.com/svc/wordle/v2',
    strategy: 'best',
    hard: false,
    spoilers: 'on',
  });
  expect(readSettings({ WORDLE_URL: '', WORDLE_HARD: ' ', WORDLE_OUT: '', TZ: '' })).toEqual(
    defaults,
  );
});

test('any other page is practice unless it is called live', () => {
  const local = { WORDLE_URL: 'http://127.0.0.1:8080' };
  expect(readSettings(local).games[0]).toMatchObject({
    live: false,
    out: path.resolve('.practice'),
  });
  expect(readSettings({ ...local, WORDLE_LIVE: 'TRUE' }).games[0]).toMatchObject({
    live: true,
    out: process.cwd(),
  });
});

test('each game has its own address, and only its daily page is live', () => {
  const { games } = readSettings({
    WORDLE_GAMES: 'Octordle, quordle,wordle',
    QUORDLE_URL: 'https://www.merriam-webster.com/games/quordle/#/practice',
    WORDLE_URL: 'https://nytimes.com/games/wordle/',
  });
  expect(games.map(({ game, live }) => [game.id, live])).toEqual([
    ['octordle', true],
    ['quordle', false],
    ['wordle', true],
  ]);
  expect(games[0].url).toBe('https://www.merriam-webster.com/games/octordle/daily');
  expect(readSettings({ WORDLE_GAMES: 'quordle' }).games[0].url).toBe(
    'https://www.merriam-webster.com/games/quordle/#/classic',
  );
  expect(() => readSettings({ WORDLE_GAMES: 'dordle' })).toThrow(/set DORDLE_URL/);
});

test.each([
  ['WORDLE_GAMES', 'wordle,heardle', 'quordle'],
  ['WORDLE_SPOILERS', 'hidden', 'true, false or folded'],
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
