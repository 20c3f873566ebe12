import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readSettings } from '../../../src/bot/node/settings';
import { SETTINGS, urlSetting } from '../../../src/bot/node/settings-table';
import { GAMES } from '../../../src/game/games';
import { fivegreen } from '../../helpers/cli';
import { temporaryFolder } from '../../helpers/folders';
import { read } from '../../helpers/git';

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
    'https://www.merriam-webster.com/games/quordle/#/',
  );
  expect(() => readSettings({ WORDLE_GAMES: 'dordle' })).toThrow(/set DORDLE_URL/);
});

test.each([
  ['WORDLE_GAMES', 'wordle,heardle', 'quordle'],
  ['WORDLE_SPOILERS', 'hidden', 'true, false, folded or delayed'],
  ['WORDLE_URL', 'nytimes.com', 'http://'],
  ['WORDLE_HARD', 'maybe', 'true or false'],
  ['WORDLE_STRATEGY', 'bets', 'entropy'],
  ['WORDLE_OPENER', 'cranes', 'five letters'],
  ['WORDLE_OUT', 'README.md', 'a folder'],
  ['WORDLE_SHOW', 'both', 'all, or some of board, replay, card and line'],
  ['WORDLE_COLOUR', 'blue', 'in hex'],
  ['TZ', 'America/NewYork', 'America/New_York'],
])('%s=%s is refused with the fix', (name, value, fix) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^${name} is "${value}".*${fix}`),
  );
});

const ALL = [...Object.values(SETTINGS), ...GAMES.map(urlSetting)];
const yaml = (file) => parse(read('.', file));

test('the action has an input for every setting, and hands it on as its variable', () => {
  const { inputs, runs } = yaml('action.yml');
  const { PART, SET_GITHUB_ACTION_REPOSITORY, ...handedOn } = runs.steps.find(
    ({ env }) => env?.PART,
  ).env;
  expect(PART).toBe('${{ inputs.part }}');
  expect(SET_GITHUB_ACTION_REPOSITORY).toContain('github.action_repository');
  expect(handedOn).toEqual(
    Object.fromEntries(
      ALL.map(({ variable, input }) => [`SET_${variable}`, `\${{ inputs.${input} }}`]),
    ),
  );
  expect(Object.keys(inputs).sort()).toEqual(
    [...ALL.map(({ input }) => input), 'part', 'token'].sort(),
  );
  for (const { input, variable } of ALL)
    expect(inputs[input].description).toContain(`Sets ${variable}.`);
});

test('the daily workflow takes every setting from the repository, and no workflow takes another', () => {
  const variables = ALL.map(({ variable }) => variable);
  expect(Object.keys(yaml('.github/workflows/daily.yml').env).sort()).toEqual(variables.toSorted());
  for (const name of readdirSync('.github/workflows')) {
    for (const [variable, value] of Object.entries(yaml(`.github/workflows/${name}`).env ?? {})) {
      expect(variables).toContain(variable);
      expect(value).toContain(`vars.${variable} `);
    }
  }
});

test.each(ALL)(
  'the manual gives $variable with its flag and its input',
  ({ variable, flag, input }) => {
    const cells = [variable, flag.split(' ')[0], input].map((name) => `\`${name}\``);
    const row = read('.', 'docs/bot.md')
      .split('\n')
      .find((line) => line.startsWith(`| ${cells[0]}`));
    expect(row.split(/ *\| */).slice(1, 4)).toEqual(cells);
  },
);

test('a command reads only the settings that it uses', async () => {
  const env = { WORDLE_GAMES: 'dordle', DORDLE_URL: '' };
  const cwd = temporaryFolder({ 'list.csv': 'date,word\n2025-01-02,crane\n' });
  for (const command of ['stats', 'history import list.csv']) {
    expect(await fivegreen(command, { cwd, env })).toMatchObject({ code: 0, stderr: '' });
  }
});

test.each([
  ['#/', true],
  ['#/classic', true],
  ['', true],
  ['#/practice', false],
])("Quordle's address with the ending '%s' is live: %s", (ending, live) => {
  const QUORDLE_URL = `https://www.merriam-webster.com/games/quordle/${ending}`;
  expect(readSettings({ WORDLE_GAMES: 'quordle', QUORDLE_URL }).games[0].live).toBe(live);
});

test('WORDLE_PRESS has a control on each line, and a limit', () => {
  const press = (WORDLE_PRESS) => readSettings({ WORDLE_PRESS }).press;
  expect(press(' Join now \r\n\r\n.a, .b\n')).toEqual(['Join now', '.a, .b']);
  expect(() => press('x'.repeat(201))).toThrow(/WORDLE_PRESS .* up to 200 characters/);
});
