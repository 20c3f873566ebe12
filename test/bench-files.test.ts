import path from 'node:path';
import { expect, test } from 'vitest';
import { readPuzzles } from '../src/cli/bench/puzzle-file';
import { loadStrategy } from '../src/files/load-strategy';
import { DORDLE } from '../src/game/games';
import { temporaryFolder } from './helpers/folders';

const read = (text) =>
  readPuzzles(path.join(temporaryFolder({ 'games.csv': text }), 'games.csv'), DORDLE);

test.each([
  'rainy,movie\ncloth,crane\n',
  '\ufeffRAINY; MOVIE\r\n\r\nCloth; Crane;;',
  'My games\nBoard 1,Board 2\n"rainy","movie"\n,\n"cloth","crane"',
  '# Two days\n2026-12-24\trainy\tmovie\n#1796\tcloth\tcrane # today',
])('the games of %j are read', (text) => {
  expect(read(text)).toEqual([{ answers: ['rainy', 'movie'] }, { answers: ['cloth', 'crane'] }]);
});

test.each([
  ['rainy,movie,cloth', 'line 1: A game of Dordle needs 2 answers, not 3'],
  ['rainy,movie\ncloth,cran', 'line 2: "cran"'],
  ['rainy,movie\n\ncloth,cloth', 'line 3: CLOTH is on two boards'],
  ['\n', 'has no games'],
])('the games of %j are refused', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

const load = (name, text) => loadStrategy(name, temporaryFolder({ [name]: text }));

test.each([
  ['mine.js', "module.exports = () => 'crane';"],
  ['mine.cjs', "exports.default = () => 'crane';"],
  ['mine.mjs', "export default () => 'crane';"],
])('%s is loaded as a strategy', async (name, text) => {
  expect((await load(name, text))()).toBe('crane');
});

test.each([
  ['mine.js', 'module.exports = {};', 'does not export a function'],
  ['mine.js', 'module.exports = (', 'mine.js could not be loaded: Unexpected end of input'],
  ['mine.cjs', 'export default () => {};', 'name an ES module .mjs'],
])('%s with %j is refused', async (name, text, message) => {
  await expect(load(name, text)).rejects.toThrow(message);
});

test('a strategy is a name in either case, or a file that is there', async () => {
  expect(await loadStrategy('BOLD')).toBe('bold');
  await expect(loadStrategy('./missing.js', temporaryFolder())).rejects.toThrow('no strategy at');
});
