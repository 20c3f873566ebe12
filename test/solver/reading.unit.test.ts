import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../src/files/package-files';
import { boardsOf } from '../../src/game/boards';
import { rowOf } from '../../src/game/colours';
import { WORDLE } from '../../src/game/games';
import { tileColours } from '../../src/page/looks/tile-colours';
import { bestReading } from '../../src/solver/reading';

const lexicon = loadLexicon();
const paintOf = (hex) => [0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** A tile is its background, and perhaps a slash and its border. */
function read(blank, row) {
  const look = (tile, letter) => {
    const [background, border = background] = tile.split('/').map(paintOf);
    return { letter, background, marks: [border, [0, 0, 0]] };
  };
  const tiles = row.split(' ').map((tile) => look(tile, 'a'));
  return tileColours([tiles], look(blank, ''))[0].map(({ colour }) => colour);
}

test.each([
  ['light', 'ffffff', '6aaa64 c9b458 787c7e'],
  ['dark', '121213', '538d4e b59f3b 3a3a3c'],
  ['high contrast', 'ffffff', 'f5793a 85c0f9 787c7e'],
  ['orange and cyan on slate', '0f172a', 'f97316 06b6d4 334155'],
  ['bluish grey', 'ffffff', '22c55e eab308 94a3b8'],
  ['pale', 'ffffff', 'd4edda fff3cd e2e3e5'],
  ['teal, orange and red', 'fafafa', '14b8a6 e67e22 c0392b'],
  ['slate for grey', 'ffffff', '6aaa64 c9b458 2f4f4f'],
  ['beige for grey', 'ffffff', '6aaa64 c9b458 c8c2ae'],
  ['dull green', '121213', '3a5a40 b59f3b 3a3a3c'],
  ['purple', 'ffffff', '22c55e c77dff ff3c4e'],
  ['greys left unpainted', '202020', '2e7d32 f9a825 202020'],
  ['borders', 'ffffff/cccccc', 'ffffff/22c55e ffffff/eab308 ffffff/555555'],
  ['borders on a tint', 'ffffff/cccccc', 'eeeeee/22c55e eeeeee/eab308 eeeeee/555555'],
  ['blue borders on filled tiles', 'ffffff/cccccc', '6aaa64/2f7de1 c9b458/2f7de1 787c7e/2f7de1'],
])('the %s theme reads as green, yellow, grey', (_, blank, row) => {
  expect(read(blank, row)).toEqual(['g', 'y', 'b']);
});

test('a row that is unpainted, or flashes red, has no colours', () => {
  expect(read('fff8e1', 'fff8e1 fff8e1')).toEqual([undefined, undefined]);
  expect(read('ffffff', 'e53935 e53935')).toEqual([undefined, undefined]);
  expect(read('ffffff/22c55e', 'ffffff/22c55e ffffff/22c55e')).toEqual([undefined, undefined]);
});

test('before any green or blue shows, amber is yellow and a reddish orange is green', () => {
  expect(read('ffffff', 'e67e22 95a5a6')).toEqual(['y', 'b']);
  expect(read('ffffff', 'd97706 95a5a6')).toEqual(['y', 'b']);
  expect(read('ffffff', 'f5793a 787c7e')).toEqual(['g', 'b']);
  expect(read('ffffff', 'f97316 94a3b8')).toEqual(['g', 'b']);
  expect(read('ffffff', 'e67e22 85c0f9')).toEqual(['g', 'y']);
});

/** For a word that has one, five tiles of one shade could also be five yellows. */
function hasNoAnagram(answer) {
  const lettersOf = (word) => [...new Set(word)].sort().join('');
  return lexicon.words.filter((word) => lettersOf(word) === lettersOf(answer)).length === 1;
}

function readingOf(theme, guesses, answer) {
  const rgbs = theme.split(' ').map(paintOf);
  const painted = boardsOf(guesses, [answer])[0].map(({ guess, colours }) => ({
    guess,
    colours: 'bbbbb',
    rgbs: [...colours].map((colour) => rgbs['gyb'.indexOf(colour)]),
  }));
  const { boards, fits } = bestReading(WORDLE, lexicon, [[painted]]);
  return { fits, boards: [boards[0].map(({ guess, colours }) => ({ guess, colours }))] };
}

test.each([
  ['usual', '6aaa64 c9b458 787c7e'],
  ['blue, orange and black', '2f7de1 f5793a 111111'],
  ['purple, blue and red', 'a855f7 3b82f6 ef4444'],
  ['green, red and grey', '22c55e ef4444 787c7e'],
  ['two greens', '14532d 86efac 787c7e'],
])('a won game in the %s palette is read truly', (_, theme) => {
  fc.assert(
    fc.property(fc.constantFrom(...lexicon.classic).filter(hasNoAnagram), (answer) => {
      const guesses = ['crane', 'moist', 'dumpy', answer];
      expect(readingOf(theme, guesses, answer)).toEqual({
        fits: 'words',
        boards: boardsOf(guesses, [answer]),
      });
    }),
    { seed: 1, numRuns: 10 },
  );
});

test.each(['2f4f4f', '556b5d', 'c8c2ae', '6b5b53'])(
  'five tiles of the tinted grey %s are no win',
  (grey) => {
    const { boards } = readingOf(`6aaa64 c9b458 ${grey}`, ['slant'], 'crumb');
    expect(boards[0][0].colours).toBe('bbbbb');
  },
);

test('green and yellow are swapped only once the usual reading leaves no word', () => {
  const colours = (guesses) =>
    readingOf('c9b458 6aaa64 787c7e', guesses, 'mound').boards[0][0].colours;
  expect(colours(['crane'])).toBe('bbbyb');
  expect(colours(['crane', 'moist', 'dumpy'])).toBe('bbbgb');
});

test('an answer outside the bank does not bend the usual palette', () => {
  const guesses = ['crane', 'manky', 'whilt', 'ranks', 'japed'];
  expect(readingOf('6aaa64 c9b458 787c7e', guesses, 'janky')).toEqual({
    fits: 'spellings',
    boards: boardsOf(guesses, ['janky']),
  });
});

test('on 32 boards, yellow is not taken for grey just because more words would fit', () => {
  const game = { ...WORDLE, boards: 32, turns: 37 };
  const rgbOf = { g: [0, 204, 136], y: [255, 204, 0], b: null };
  const rows = [...lexicon.classic].slice(0, 32).map((answer) => rowOf('tares', answer));
  const boards = rows.map((row) => [{ ...row, rgbs: [...row.colours].map((each) => rgbOf[each]) }]);
  expect(bestReading(game, lexicon, [boards]).boards).toEqual(boards);
});

test('beside greys that are left unpainted, a blue is not taken for another grey', () => {
  const rgbOf = { y: [100, 167, 243], b: null };
  const rows = ['erase', 'denet', 'pulli'].map((guess) => rowOf(guess, 'fiend'));
  const boards = [
    rows.map((row) => ({ ...row, rgbs: [...row.colours].map((each) => rgbOf[each]) })),
  ];
  expect(bestReading(WORDLE, lexicon, [boards]).boards).toEqual(boards);
});
