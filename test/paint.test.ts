import { expect, test } from 'vitest';
import { coloursOfPaints } from '../src/page/looks/paint';

const paintOf = (hex) => [0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16));
const read = (blank, row) => coloursOfPaints([row.split(' ').map(paintOf)], paintOf(blank))[0];

test.each([
  ['light', 'ffffff', '6aaa64 c9b458 787c7e'],
  ['dark', '121213', '538d4e b59f3b 3a3a3c'],
  ['high contrast', 'ffffff', 'f5793a 85c0f9 787c7e'],
  ['orange and cyan on slate', '0f172a', 'f97316 06b6d4 334155'],
  ['bluish grey', 'ffffff', '22c55e eab308 94a3b8'],
  ['pale', 'ffffff', 'd4edda fff3cd e2e3e5'],
  ['teal, orange and red', 'fafafa', '14b8a6 e67e22 c0392b'],
  ['greys left unpainted', '202020', '2e7d32 f9a825 202020'],
])('the %s theme reads as green, yellow, grey', (_, blank, row) => {
  expect(read(blank, row)).toEqual(['g', 'y', 'b']);
});

test('a row that is unpainted, or flashes red, has no colours', () => {
  expect(read('fff8e1', 'fff8e1 fff8e1')).toEqual([undefined, undefined]);
  expect(read('ffffff', 'e53935 e53935')).toEqual([undefined, undefined]);
});

test('before any green or blue shows, amber is yellow and a reddish orange is green', () => {
  expect(read('ffffff', 'e67e22 95a5a6')).toEqual(['y', 'b']);
  expect(read('ffffff', 'd97706 95a5a6')).toEqual(['y', 'b']);
  expect(read('ffffff', 'f5793a 787c7e')).toEqual(['g', 'b']);
  expect(read('ffffff', 'f97316 94a3b8')).toEqual(['g', 'b']);
  expect(read('ffffff', 'e67e22 85c0f9')).toEqual(['g', 'y']);
});
