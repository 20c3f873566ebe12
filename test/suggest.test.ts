import { expect, test } from 'vitest';
import { loadLexicon } from '../src/files/wordlists';
import { parseRows } from '../src/game/parse';
import { createSolver } from '../src/solver/solver';
import { expectRefusal, fivegreen } from './helpers/cli';
import { temporaryFolder } from './helpers/folders';

const ROWS = 'flock:bggyb clove:gggbb';

const wordsOf = (entries) => entries.map(({ word }) => word);
const chanceOf = (word, { json }) => json.candidates.find((each) => each.word === word).probability;

/** The "Words left" of each answer to these entries, and all that was said. */
async function talk(...entries) {
  const input = entries.join('\n');
  const run = await fivegreen('suggest --interactive --strategy frequency', { input });
  const counts = [...run.stdout.matchAll(/Words left +(.+)/g)].map(([, count]) => count);
  return { code: run.code, stdout: run.stdout, stderr: run.stderr, counts };
}

test("the JSON has the pattern, every word that fits, and the bot's guess first", async () => {
  const { code, json } = await fivegreen(`suggest ${ROWS} --json`);
  const lexicon = loadLexicon();
  const pattern = new RegExp(json.pattern);
  expect(code).toBe(0);
  expect(json.candidates).toHaveLength(18);
  expect(wordsOf(json.candidates).sort()).toEqual(
    lexicon.words.filter((word) => pattern.test(word)),
  );
  expect(json.candidates.reduce((sum, each) => sum + each.probability, 0)).toBeCloseTo(1);
  expect(json.suggestions[0]).toEqual(
    createSolver({ lexicon }).suggest({ rows: parseRows(ROWS) })[0],
  );
});

test('people see the board, the pattern, the chances and the expected turns', async () => {
  const { stdout } = await fivegreen('suggest FLOCK:⬜🟧🟧🟦⬜');
  expect(stdout).toContain('1   F  [L] [O] (C)  K');
  expect(stdout).toContain('Pattern     ^(?=.*c)[^fk]lo[^cfk][^fk]$\nWords left  24');
  expect(stdout).toMatch(/^clo\w\w +[\d.]+% +\w{5} +\d\.\d\d turns expected$/m);
});

test('a past answer is less likely, but only on later days', async () => {
  const cwd = temporaryFolder({ 'wordlists/past-answers.csv': 'date,word\n2025-01-10,cloth\n' });
  const sameDay = await fivegreen(`suggest ${ROWS} --date 2025-01-10 --json`, { cwd });
  const nextDay = await fivegreen(`suggest ${ROWS} --date 2025-01-11 --json`, { cwd });
  expect(chanceOf('cloth', sameDay)).toBeCloseTo(chanceOf('cloud', sameDay));
  expect(chanceOf('cloth', nextDay)).toBeLessThan(chanceOf('cloud', nextDay) / 5);
  expect(nextDay.stderr).toBe('');
});

test('with no rows and no terminal it gives the opener, and a hint about past answers', async () => {
  const { code, stdout, stderr } = await fivegreen('suggest');
  expect(code).toBe(0);
  expect(stdout).toContain('Words left  12,947');
  expect(stderr).toContain('fivegreen history sync');
});

test('in hard mode every suggestion uses the hints', async () => {
  const { json } = await fivegreen('suggest night:bgggg --hard --json');
  expect(wordsOf(json.suggestions).join()).toMatch(/^(.ight,?)+$/);
});

test('single facts can be given as options', async () => {
  const { json } = await fivegreen(
    'suggest --green b1 --green a2 --yellow l3 --grey cresmy --json',
  );
  expect(wordsOf(json.candidates).sort()).toEqual(['babul', 'banal', 'baulk']);
});

test('rows that contradict each other are exit 2, naming the row and the letter', async () => {
  expectRefusal(await fivegreen('suggest crane:bbbbb cloth:gbbbb'), /^Row 2 .* green C/);
});

test('rows that fit no word are exit 1, and a guess from outside the bank gets a note', async () => {
  const { code, json, stderr } = await fivegreen('suggest qzqzx:ggggb --json');
  expect({ code, ...json }).toMatchObject({ code: 1, candidates: [], suggestions: [] });
  expect(stderr).toContain('QZQZX is not in the word bank');
  expect(stderr).toContain('No known word fits');
});

test('--words supplies both the answers and the guesses', async () => {
  const cwd = temporaryFolder({ 'words.txt': 'janky\nlanky\nParis\nqueso\n' });
  const opening = await fivegreen('suggest --words words.txt --json', { cwd });
  const later = await fivegreen('suggest lanky:bgggg --words words.txt --json', { cwd });
  expect(['janky', 'lanky', 'queso']).toEqual(
    expect.arrayContaining(wordsOf(opening.json.suggestions)),
  );
  expect(later.json.candidates).toEqual([{ word: 'janky', probability: 1 }]);
  expect(later.json.suggestions[0].word).toBe('janky');
});

test('a dictionary too large to search still gets an answer, with a note', async () => {
  const spell = (number) => [...String(number)].map((digit) => 'abcdefghij'[digit]).join('');
  const words = Array.from({ length: 20_001 }, (_, index) => spell(10_000 + index));
  const cwd = temporaryFolder({ 'words.txt': words.join('\n') });
  const { json, stderr } = await fivegreen('suggest --words words.txt --json', { cwd });
  expect(json.candidates).toHaveLength(20_001);
  expect(stderr).toContain('too many words for "best"');
});

test('a full board is pointed out', async () => {
  const rows = [...'flmnrs'].map((letter) => `${letter}ight:bgggg`);
  expect((await fivegreen(['suggest', ...rows])).stdout).toContain('The board is full');
});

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

test('colours alone belong to the best guess, and a win ends the game until a new one', async () => {
  const { stdout, stderr, counts } = await talk('ggggg', 'crane bbbbb', 'new');
  expect(stdout).toContain('1  [A] [T] [O] [N] [E]\n\nSolved in 1.');
  expect(stderr).toContain('This game is won');
  expect(counts).toEqual(['12,947', '12,947']);
});
