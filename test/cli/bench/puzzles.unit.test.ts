import path from 'node:path';
import { expect, test } from 'vitest';
import { readPuzzles } from '../../../src/cli/bench/puzzles';
import { DORDLE } from '../../../src/game/games';
import { temporaryFolder } from '../../helpers/folders';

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
  ['rainy,movie,cloth', 'line 1: Dordle has 2 answers, not 3'],
  ['rainy,movie\ncloth,cran', 'line 2: "cran"'],
  ['rainy,movie\n\ncloth,cloth', 'line 3: CLOTH is the answer of two boards'],
  ['\n', 'has no games'],
])('the games of %j are refused', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
