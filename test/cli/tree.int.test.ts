import { expect, test } from 'vitest';
import { loadLexicon } from '../../src/files/package-files';
import { coloursOf } from '../../src/game/colours';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { obeysHardMode } from '../helpers/games';

const lexicon = loadLexicon();

function follow({ guess, next }, answer) {
  return guess === answer ? [guess] : [guess, ...follow(next[coloursOf(guess, answer)], answer)];
}

// The totals are those that Alex Selby's exhaustive search proved to be the least.
test.each([
  ['salet', 7897],
  ['reast', 7900],
  ['slate', 7905],
  ['crane', 7907],
  ['salet --hard', 8099],
  ['crane --hard', 8133],
])('the tree for %s wins every classic answer in six, %i guesses in all', async (args, total) => {
  const { json } = await fivegreen(`tree --json --opener ${args}`);
  const games = [...lexicon.classic].map((answer) => ({
    answer,
    guesses: follow(json.tree, answer),
  }));
  const played = games.flatMap(({ guesses }) => guesses);
  const bank = new Set(lexicon.words);
  expect([json.total, played.length]).toEqual([total, total]);
  expect(played.filter((guess) => !bank.has(guess))).toEqual([]);
  expect(Math.max(...games.map(({ guesses }) => guesses.length))).toBeLessThanOrEqual(6);
  expect(games.every(obeysHardMode)).toBe(args.endsWith('--hard'));
});

test('the tree is printed as an outline with its total', async () => {
  const { stdout } = await fivegreen('tree --opener SALET');
  expect(stdout).toMatch(/^salet\n {2}bbbbb [a-z]{5}\n {4}bbbbb [a-z]{5}\n/);
  expect(stdout).toMatch(/\nTotal: 7,897 guesses for 2,309 answers, 3.4201 each.\n$/);
});

test('an opener with no tree is said to have none', async () => {
  const result = await fivegreen('tree --opener slate --hard --json');
  expect(result.stderr).toContain('No tree was found');
  expect([result.code, result.json]).toEqual([1, { total: null, tree: null }]);
});

test('an opener that is not five letters is refused', async () => {
  expectRefusal(await fivegreen('tree --opener sale'), '--opener');
});
