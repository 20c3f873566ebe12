import { expect, test } from 'vitest';
import { bench as benchPuzzles, randomPuzzles } from '../../src/analysis/bench';
import { loadLexicon } from '../../src/files/package-files';
import { boardsOf } from '../../src/game/boards';
import { rowOf } from '../../src/game/colours';
import { DORDLE, QUORDLE } from '../../src/game/games';
import { formatBoards } from '../../src/game/parse';
import { createSolver } from '../../src/library/solvers';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';
import { benchWords } from '../helpers/games';

const lexicon = loadLexicon();
const history = ['match', 'catch', 'patch', 'batch', 'hatch'].map((word, day) => ({
  date: `2026-03-0${day + 1}`,
  word,
}));
const csv = ['date,word', ...history.map(({ date, word }) => `${date},${word}`)].join('\n');

const bench = (args, file = csv) =>
  fivegreen(`bench --history answers.csv ${args}`, {
    cwd: temporaryFolder({ 'answers.csv': file }),
  });

test.each([
  ['', history],
  [' --forget-history', []],
])('bench%s plays the chosen days as the solver does', async (flag, known) => {
  const { json } = await bench(`--from 2026-03-03 --to 2026-03-04 --opener watch --json${flag}`);
  expect(json.games.map(({ answer }) => answer)).toEqual(['patch', 'batch']);
  for (const { date, answer, guesses } of json.games) {
    const solver = createSolver({ lexicon, history: known, date, opener: 'watch' });
    const rows = guesses.map((guess) => rowOf(guess, answer));
    const choices = rows.map((_, turn) => solver.suggest({ rows: rows.slice(0, turn) })[0].word);
    expect(guesses).toEqual(choices);
    expect(guesses.at(-1)).toBe(answer);
  }
});

test('the figures count a loss as seven guesses', () => {
  const words = [...'bcdefghi'].map((letter) => `aaaa${letter}`);
  const result = benchWords({ lexicon: { ...lexicon, words } });
  expect(result).toMatchObject({ mean: 35 / 8, losses: 2, distribution: [1, 1, 1, 1, 1, 1] });
  expect(result.standardError).toBeCloseTo(0.8004, 4);
});

test('the report has the mean, the distribution and the losses by name', async () => {
  const file = 'date,word\n2026-03-01,watch\n2026-03-02,qzqzx\n';
  const { stdout, stderr } = await bench('--opener watch --strategy frequency', file);
  expect(stdout).toContain('2 games: mean 4.000 ± 3.000');
  expect(stdout).toMatch(/^1 +1 █+\n2 +0\n/m);
  expect(stdout).toContain('1 loss, counted as 7 guesses: qzqzx');
  expect(stderr).toMatch(/QZQZX is not in the word bank[^]*2\/2/);
});

test.each([
  ['--from 2026-03-04 --to 2026-03-02', 'swap them'],
  ['--from 2027-01-01', 'from 2026-03-01 to 2026-03-05'],
  ['--date 2026-03-02', '--date goes with --all'],
  ['--all --from 2026-03-02', 'cannot be used with'],
  ['--game quordle --hard', 'Quordle has no hard mode'],
  ['--game quordle', 'Quordle draws its answers at random'],
  ['--games 1000001', 'over the limit'],
  ['--strategy bset', '"bset" is not a strategy'],
])('bench %s is refused', async (args, message) => {
  expectRefusal(await bench(args), message);
});

const benchWith = (files, args) => fivegreen(`bench ${args}`, { cwd: temporaryFolder(files) });

test('bench plays what suggest says', async () => {
  const files = { 'games.txt': 'rainy,movie\n' };
  const { json } = await benchWith(files, '--game dordle --answers games.txt --json');
  const [{ answers, guesses }] = json.games;
  expect(answers).toEqual(['rainy', 'movie']);
  const rows = formatBoards(boardsOf(guesses, answers));
  for (const [turn, guess] of guesses.entries()) {
    const advice = await fivegreen([
      'suggest',
      '--game',
      'dordle',
      '--json',
      ...rows.slice(0, turn),
    ]);
    expect(advice.json.suggestions[0].word).toBe(guess);
  }
});

test('threads play the same games, in the same order, as the library', async () => {
  const { json } = await benchWith(
    {},
    '--game quordle --games 12 --seed s --strategy random --json',
  );
  const options = { game: QUORDLE, lexicon, strategy: 'random', seed: 's' };
  expect(json).toEqual(benchPuzzles(options, randomPuzzles(QUORDLE, lexicon, 12, 's')));
});

test('a seed gives the same games whatever their number, each with answers that differ', () => {
  const puzzles = randomPuzzles({ boards: 64 }, lexicon, 20, 'seed');
  expect(puzzles.slice(0, 3)).toEqual(randomPuzzles({ boards: 64 }, lexicon, 3, 'seed'));
  expect(puzzles.slice(0, 3)).not.toEqual(randomPuzzles({ boards: 64 }, lexicon, 3, 'other'));
  for (const { answers } of puzzles) expect(new Set(answers).size).toBe(64);
});

test('the library refuses a puzzle that is not of the game', () => {
  const play = (answers) => () => benchPuzzles({ game: DORDLE, lexicon }, [{ answers }]);
  expect(play(['rainy'])).toThrow('has 2 answers, not 1');
  expect(play(['rainy', 'rainy'])).toThrow('RAINY is the answer of two boards');
});

const MINE = '(turn) => turn.possibleAnswers.at(-1)';

test('a strategy of your own is raced against best on the same games', async () => {
  const files = { 'mine.js': `module.exports = ${MINE};` };
  const { json } = await benchWith(files, '--game dordle --games 2 --strategy ./mine.js --json');
  const mine = { game: DORDLE, lexicon, strategy: (turn) => turn.possibleAnswers.at(-1) };
  expect(json.games).toEqual(benchPuzzles(mine, randomPuzzles(DORDLE, lexicon, 2, '1')).games);
  expect(json.rival.games.map(({ answers }) => answers)).toEqual(json.games.map((g) => g.answers));
  expect(json.difference.mean).toBeCloseTo(json.mean - json.rival.mean);
  expect(json.difference.mean).toBeGreaterThan(0);
});

test('a strategy that fails in a thread gets one sentence', async () => {
  const files = { 'mine.mjs': `await 0; export default () => { throw new Error('oops'); };` };
  expectRefusal(
    await benchWith(files, '--game dordle --strategy mine.mjs'),
    'mine.mjs, line 1: oops',
  );
});
