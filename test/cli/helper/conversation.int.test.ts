import { expect, test } from 'vitest';
import { fivegreen } from '../../helpers/cli';
import { temporaryFolder } from '../../helpers/folders';

/** The count of words in each answer to these entries, and all that was said. */
async function talkTo(command, ...entries) {
  const run = await fivegreen(`${command} --interactive`, { input: entries.join('\n') });
  const counts = [...run.stdout.matchAll(/Words left +(\S+)/g)].map(([, count]) => count);
  return { code: run.code, stdout: run.stdout, stderr: run.stderr, counts };
}

const talk = (...entries) => talkTo('suggest', ...entries);

test('the helper takes rows on one line or two, and undo goes back a step at a time', async () => {
  const { code, counts, stderr } = await talk(
    'flock bggyb',
    'clove',
    '22200',
    'undo',
    'undo',
    'undo',
  );
  expect(code).toBe(0);
  expect(counts).toEqual(['12,947', '24', '18', '24', '12,947']);
  expect(stderr).toContain('nothing to undo');
});

test('the helper takes facts, and tells them from the guess GREEN', async () => {
  const { stdout } = await talk(
    'green b1',
    'green bbbbb',
    'yellow l 3',
    'grey csmy',
    'green a2',
    'list',
  );
  expect(stdout).toContain('1   G   R   E   E   N');
  expect(stdout).toMatch(/\n(babul baulk|baulk babul)\n$/);
});

test('a slip in the helper is explained and changes nothing', async () => {
  const { counts, stderr } = await talk(
    'flock bggyb',
    'clove bbbbb',
    'what?',
    'clove gggbb',
    'quit',
    'undo',
  );
  expect(counts).toEqual(['12,947', '24', '18']);
  expect(stderr).toMatch(/Row 2 cannot .*\n"what\?" is no guess or command/);
});

test('colours alone belong to the best guess, and a win ends the game with its review', async () => {
  const { stdout, stderr, counts } = await talkTo(
    'suggest --opener atone',
    'ggggg',
    'crane bbbbb',
    'new',
  );
  expect(stdout).toContain('1  [A] [T] [O] [N] [E]\n\nSolved in 1.');
  expect(stdout).toMatch(/Luck +9\d of 99/);
  expect(stderr).toContain('This game is won');
  expect(counts).toEqual(['12,947', '12,947']);
});

test('with --hint, letters come one by one and words only when asked for', async () => {
  const entries = ['clove gggbb', 'hint', 'hint', 'hint', 'bbbbb', 'try clown', 'show'];
  const { stdout, stderr } = await talkTo('suggest flock:bggyb --hint', ...entries);
  const [hinted, shown] = stdout.split('Pattern');
  expect(hinted).toMatch(/18 words.*the letter [A-Z].*no more hints.*CLOWN: /s);
  expect(hinted).not.toContain('cloth');
  expect(shown).toContain('cloth');
  expect(stderr).toContain('Give the guess before its colours');
});

test('a guess for several boards takes its colours from each open board in turn', async () => {
  const command = 'suggest --game dordle flock:bbbbb/bggyb';
  const entries = ['rainy', 'ggggg', 'bbbbb', 'clove', 'gggbb', 'cloth /ggggg'];
  const { stdout, stderr } = await talkTo(command, ...entries);
  expect(stdout).toMatch(/solved +\d+ words.*Solved in 4\..*Skill +\d+ of 99/s);
  expect(stderr).toBe('');
});

test('review follows a game turn by turn, and names no word that is still in play', async () => {
  const { stdout } = await talkTo('review', 'flock bggyb', 'clove gggbb', 'cloth ggggg');
  expect(stdout.match(/^\d /gm)).toEqual(['1 ', '2 ', '3 ']);
  expect(stdout).not.toContain('Left ');
  expect(stdout).toMatch(/Solved in 3\nBot .*CLOTH/);
});

test.each([
  ['', ['flock bggyb', 'save', 'cloth ggggg', 'save'], /not finished[^]*Saved as/, 1],
  [
    '',
    [...[...'fdhglm'].map((letter) => `${letter}olly bgggg`), 'save', 'save crane', 'save jolly'],
    /needs the answer[^]*if the answer is CRANE[^]*Saved as/,
    0,
  ],
  [' --game dordle', ['rainy ggggg/bbbbb', 'cloth /ggggg', 'save'], /--mine --game dordle"/, 1],
])('"save" keeps a finished game of suggest%s: %j', async (flags, entries, said, won) => {
  const env = { XDG_DATA_HOME: temporaryFolder() };
  const { stderr } = await fivegreen(`suggest -i${flags}`, { env, input: entries.join('\n') });
  expect(stderr).toMatch(said);
  const { json } = await fivegreen(`stats --mine --json${flags}`, { env });
  expect(json).toMatchObject({ played: 1, won });
});

test('a game with other words is not saved as the Wordle of its day', async () => {
  const cwd = temporaryFolder({ 'words.txt': 'moody\nstare\n' });
  const run = await fivegreen('suggest -i --words words.txt', { cwd, input: 'moody ggggg\nsave' });
  expect(run.stderr).toContain('cannot be saved');
});
