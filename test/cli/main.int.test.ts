import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { BIN, expectRefusal, fivegreen, startFivegreen } from '../helpers/cli';

test('the help lists the commands, and each has its own help with examples', async () => {
  const { code, stdout } = await fivegreen('--help');
  const [, list] = /Commands:\n(.*?)\n {2}help/s.exec(stdout);
  const names = list.match(/(?<=^ {2})\w+/gm);
  expect(code).toBe(0);
  expect(names).toEqual(expect.arrayContaining(['suggest', 'find', 'review', 'history']));

  const commands = [
    ...names.filter((name) => !['history', 'daily'].includes(name)),
    ...['daily gate', 'daily commit', 'daily pack'],
    'history sync',
    'history import',
  ];
  for (const command of commands) {
    const help = await fivegreen(`${command} --help`);
    expect(help.stdout).toContain('--json');
    expect(help.stdout).toContain(`Examples:\n  $ fivegreen ${command}`);
  }
});

test.each([
  ['sugest', "Unknown command 'sugest'; did you mean suggest?"],
  ['history', 'see "fivegreen history --help"'],
  ['suggest --hrad', 'did you mean --hard?'],
  ['find -gg--', "Unknown option '-gg--'"],
  ['suggest crane -gg-', '"-gg-" needs five colours'],
  ['suggest crane:bbbbb -gg--', '"-gg--" is not a row'],
  ['suggest --date', "Option '--date <date>' argument missing"],
  ['suggest --date 2025-02-30', '--date: "2025-02-30" is not a date'],
  ['suggest --strategy psychic', '"psychic" is not a strategy; choose '],
  ['suggest --history absent.csv', 'Cannot read absent.csv: there is no such file'],
  ['suggest flock --json', '"flock" is not a row'],
  ['find crane', 'Too many arguments'],
  ['find --has a1', '--has: "1" is not a letter'],
  ['history sync --limit 0', '--limit: "0" is not a whole number above zero'],
  ['history sync --minutes soon', '--minutes: "soon" is not a number'],
])('"%s" gets one sentence and exit 2', async (args, message) => {
  expectRefusal(await fivegreen(args), message);
});

test('--json may also come before the command', async () => {
  expect((await fivegreen('--json find --pattern cran[e]')).json).toEqual({ words: ['crane'] });
});

test('tiles read the same without their colours, and NO_COLOR has the last word', async () => {
  const args = 'suggest flock:bggyb --strategy frequency';
  const coloured = await fivegreen(args, { env: { FORCE_COLOR: '1' } });
  const plain = await fivegreen(args, { env: { FORCE_COLOR: '1', NO_COLOR: '1' } });
  expect(coloured.stdout).toContain('\u001b[30;42m[L]');
  expect(plain.stdout).toBe(stripVTControlCharacters(coloured.stdout));
});

test('a pipe that its reader has closed ends the command quietly', async () => {
  const child = startFivegreen('find');
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
});

test.runIf(existsSync('/dev/full')).each(['find', '--help'])(
  '"%s" onto a full disk gets one sentence and exit 1',
  (argument) => {
    const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
    const { status, stderr } = spawnSync(process.execPath, [BIN, argument], { stdio });
    expect(String(stderr)).toMatch(/^Cannot write the output: the disk is full.*\n$/);
    expect(status).toBe(1);
  },
);

test('help goes down to a command of a command', async () => {
  expect((await fivegreen('help history sync')).stdout).toMatch(/^Usage: fivegreen history sync /);
});

test.each([
  ['suggest slate -y--- --hint', 'suggest slate:bybbb --hint'],
  ['review crane ----- moist ggggg', 'review crane:bbbbb moist:ggggg'],
])('in "%s", colours that start with a dash are no option', async (dashed, plain) => {
  const [one, other] = [await fivegreen(dashed), await fivegreen(plain)];
  expect(one).toMatchObject({ code: 0, stdout: other.stdout });
});
