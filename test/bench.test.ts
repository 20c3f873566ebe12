import { expect, test } from 'vitest';
import { loadLexicon } from '../src/files/wordlists';
import { rowOf } from '../src/game/colours';
import { benchWords } from '../src/analysis/bench';
import { createSolver } from '../src/solver/solver';
import { expectRefusal, fivegreen } from './helpers/cli';
import { temporaryFolder } from './helpers/folders';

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
  const file = 'date,word\n2026-03-01,watch\n2026-03-02,janky\n';
  const { stdout, stderr } = await bench('--opener watch', file);
  expect(stdout).toContain('2 games: mean 4.000 ± 3.000');
  expect(stdout).toMatch(/^1 +1 █+\n2 +0\n/m);
  expect(stdout).toContain('1 loss, counted as seven guesses: janky');
  expect(stderr).toMatch(/JANKY is not in the word bank[^]*2\/2/);
});

test.each([
  ['--from 2026-03-04 --to 2026-03-02', 'swap them'],
  ['--from 2027-01-01', 'from 2026-03-01 to 2026-03-05'],
  ['--date 2026-03-02', '--date goes with --all'],
  ['--all --from 2026-03-02', 'cannot be used with'],
])('bench %s is refused', async (args, message) => {
  expectRefusal(await bench(args), message);
});
