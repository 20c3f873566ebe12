import { expect, test } from 'vitest';
import { loadLexicon } from '../../src/files/package-files';
import { parseRows } from '../../src/game/parse';
import { createSolver } from '../../src/library/solvers';
import { isEveryday } from '../../src/solver/lexicon';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';

const ROWS = 'flock:bggyb clove:gggbb';
const MISSES = [...'flmnrs'].map((letter) => `${letter}ight:bgggg`);

const wordsOf = (entries) => entries.map(({ word }) => word);
const chanceOf = (word, { json }) => json.candidates.find((each) => each.word === word).probability;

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
  expect(json.suggestions[0]).toMatchObject(
    createSolver({ lexicon }).suggest({ rows: parseRows(ROWS) })[0],
  );
});

test('people see the board, the pattern, the likely words, and guesses with their chances', async () => {
  const { stdout } = await fivegreen('suggest FLOCK:⬜🟧🟧🟦⬜');
  expect(stdout).toContain('1   F  [L] [O] (C)  K');
  expect(stdout).toContain('Pattern     ^(?=.*c)[^fk]lo[^cfk][^fk]$\n');
  expect(stdout).toMatch(/24 words, \d+ likely/);
  expect(stdout).toMatch(/^\w{5} +\d\.\d\d +100% .*clo\w\w +[\d.]+%$/m);
});

test('a past answer is less likely, but only on later days', async () => {
  const cwd = temporaryFolder({ 'wordlists/past-answers.csv': 'date,word\n2025-01-10,cloth\n' });
  const sameDay = await fivegreen(`suggest ${ROWS} --date 2025-01-10 --json`, { cwd });
  const nextDay = await fivegreen(`suggest ${ROWS} --date 2025-01-11 --json`, { cwd });
  expect(sameDay.stdout).not.toContain('2025-01-10');
  expect(nextDay.json.candidates.find(({ word }) => word === 'cloth').lastUsed).toBe('2025-01-10');
  expect(chanceOf('cloth', sameDay)).toBeCloseTo(chanceOf('cloud', sameDay));
  expect(chanceOf('cloth', nextDay)).toBeLessThan(chanceOf('cloud', nextDay) / 5);
  expect(nextDay.stderr).toBe('');
});

test('with no rows and no terminal it gives the opener, and a hint about past answers', async () => {
  const { code, stdout, stderr } = await fivegreen('suggest');
  expect(code).toBe(0);
  expect(stdout).toContain('Words left  12,947');
  expect(stdout).not.toContain('Likeliest');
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

test('rows that fit no word get spellings and exit 1, and a strange guess gets a note', async () => {
  const { code, json, stderr } = await fivegreen('suggest qzqzx:ggggb --json');
  expect({ code, ...json }).toMatchObject({ code: 1, candidates: [] });
  expect(json.suggestions.at(-1)).toMatchObject({
    word: expect.stringMatching(/^qzqz/),
    source: 'spelling',
  });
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

test('on the last turn a guess takes one turn, and wins as often as it is the answer', async () => {
  const { json } = await fivegreen(['suggest', ...MISSES.slice(0, 5), '--json']);
  const { probability } = json.suggestions[0];
  expect(json.suggestions[0]).toMatchObject({
    turnsToPlay: 1,
    winChance: expect.closeTo(probability),
  });
  expect(json.suggestions[0].expectedTurns).toBeGreaterThan(2);
  const { stdout } = await fivegreen(['suggest', ...MISSES.slice(0, 5)]);
  expect(stdout).toMatch(/^.ight +1\.00 +(\d\d\.\d%) +\1/m);
});

test('a full board is pointed out, and has no turns or chances', async () => {
  const { stdout } = await fivegreen(['suggest', ...MISSES]);
  expect(stdout).toContain('No turns are left');
  expect(stdout).not.toContain('Win');
});

test('frequency shows its scores, and its guesses get their chances too', async () => {
  const args = `suggest ${ROWS} --strategy frequency`;
  expect((await fivegreen(args)).stdout).toMatch(/Score +Turns +Win.*\nclo\w\w +\d\d\.\d\d /);
  for (const guess of (await fivegreen(`${args} --json`)).json.suggestions) {
    expect(guess.winChance).toBeGreaterThan(0.9);
  }
});

test('--common suggests everyday words only', async () => {
  const { json } = await fivegreen('suggest night:bgggg --common --json');
  expect(wordsOf(json.suggestions).filter((word) => !isEveryday(loadLexicon(), word))).toEqual([]);
  expect(json.everyday).toBeUndefined();
});

test('a word that the bank lacks is offered from the dictionary', async () => {
  const { code, stdout } = await fivegreen('suggest crane:bbbby quest:ggggb');
  expect(stdout).toMatch(/From\nqueso +[\d.]+% +dictionary\n/);
  expect(code).toBe(0);
});

test('a row that breaks hard mode gets a note', async () => {
  const { code, stderr } = await fivegreen('suggest flock:bggyb crane:gbbbb --hard');
  expect(stderr).toContain('Row 2, CRANE, breaks hard mode: 2nd letter must be L.');
  expect(code).toBe(0);
});

test("hints hold no word but the player's own, as text or as JSON", async () => {
  const args = `suggest ${ROWS} --letters 9 --try clown`;
  const { stdout } = await fivegreen(args);
  const { json } = await fivegreen(`${args} --json`);
  expect(stdout).toMatch(/18 words, \d+ likely.*\nThe word .* the letter [A-Z].*\nCLOWN: /s);
  expect(json.hints).toHaveLength(2);
  expect(stdout + JSON.stringify(json)).not.toMatch(/clo(?!wn)[a-z]/i);
  expect((await fivegreen(`suggest ${ROWS} --hint --json`)).json.hints).toHaveLength(1);
});

test('several boards are shown side by side, as far as the width allows', async () => {
  const args =
    'suggest --game quordle crane:ggggg/bbbyb/gbbbb/bbbbb moist:/bybbb/bybby/ggbbb --strategy entropy';
  const headings = async (COLUMNS) =>
    (await fivegreen(args, { env: { COLUMNS } })).stdout
      .match(/^Board.*/gm)
      .map((line) => line.match(/\d/g).join(''));
  expect(await headings('80')).toEqual(['1234']);
  expect(await headings('60')).toEqual(['12', '34']);
});

test('the JSON has every board', async () => {
  const { json } = await fivegreen('suggest --game dordle flock:ggggg/bggyb clove:/gggbb --json');
  expect(json.boards.map(({ solved, candidates }) => [solved, candidates.length])).toEqual([
    [true, 1],
    [false, 18],
  ]);
  expect(json.boards[1].pattern).toMatch(/^\^clo/);
  expect(json.suggestions[0].winChance).toBeGreaterThan(0.9);
});

test.each([
  ['crane:bbbbb', 'has colours for 1 board, but Dordle has 2'],
  ['crane:ggggg/bbbbb moist:bbbbb/bbbbb', 'Board 1 is solved already'],
  ['crane:gbbbb/bbbbb cloth:gbbbb/gbbbb', 'On board 2, row 2 cannot have a green C'],
  ['crane:bbbbb/bbbbb --hard', 'Dordle has no hard mode'],
])('Dordle refuses "%s" in suggest and in review', async (args, message) => {
  expectRefusal(await fivegreen(`suggest --game dordle ${args}`), message);
  expectRefusal(await fivegreen(`review --game dordle ${args}`), message);
});

test('a row may have a space in place of its colon, as at the prompt', async () => {
  const { json } = await fivegreen('suggest flock bggyb clove:gggbb --json');
  expect(json.candidates).toHaveLength(18);
});

test.each([
  [{}, /"fivegreen history sync --user" .* in about \d+ minutes/],
  [{ 'wordlists/past-answers.csv': 'date,word\n' }, /"fivegreen history sync" /],
])(
  'among the files %j, the advice is to sync where later runs will look',
  async (files, advice) => {
    const { stderr } = await fivegreen('suggest flock:bggyb', { cwd: temporaryFolder(files) });
    expect(stderr).toMatch(advice);
  },
);
