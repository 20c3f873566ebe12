import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findGames } from '../../src/files/game-file';
import { loadLexicon } from '../../src/files/package-files';
import { boardsOf, guessesOf, isWon } from '../../src/game/boards';
import { puzzleNumber } from '../../src/game/calendar';
import { DORDLE, OCTORDLE, QUORDLE, WORDLE } from '../../src/game/games';
import { formatBoards, parseBoards } from '../../src/game/parse';
import { shareText } from '../../src/game/share';

const words = (text) => text.split(' ');

test("a board's rows stop at its win", () => {
  const boards = boardsOf(words('rainy movie'), words('rainy movie'));
  expect(formatBoards(boards)).toEqual(['rainy:ggggg/bbybb', 'movie:/ggggg']);
  expect(guessesOf(boards)).toEqual(['rainy', 'movie']);
  expect(isWon(boards)).toBe(true);
});

test('written boards read back the same', () => {
  const word = fc.constantFrom(...loadLexicon().words.slice(0, 8));
  const some = (length) => fc.uniqueArray(word, { minLength: length, maxLength: length });
  fc.assert(
    fc.property(some(5), some(4), (guesses, answers) => {
      const boards = boardsOf(guesses, answers);
      expect(parseBoards(QUORDLE, formatBoards(boards).join())).toEqual(boards);
    }),
  );
});

test.each([
  ['rainy:ggggg', /colours for 1 board, but Dordle has 2/],
  ['rainy:ggggg/', /Board 2 is not solved yet/],
  ['rainy:ggggg/bbybb movie:bbbyb/ggggg', /Board 1 is solved already/],
])('%s is refused', (text, message) => {
  expect(() => parseBoards(DORDLE, text)).toThrow(message);
});

test('games are named in any case, once each', () => {
  expect(findGames(' Quordle, wordle,quordle')).toEqual([QUORDLE, WORDLE]);
  expect(() => findGames('wordle,heardle')).toThrow(/"heardle" is not a game/);
  expect(() => findGames(',')).toThrow(/not a game/);
});

test('each game has its own numbers and share text', () => {
  const number = puzzleNumber(QUORDLE, '2026-12-25');
  const four = boardsOf(words('saint rainy movie cloth'), words('movie rainy banal cloth'));
  expect(shareText({ game: QUORDLE, number, boards: four })).toBe(
    '🙂 Daily Quordle 1796\n3️⃣2️⃣\n🟥4️⃣\nm-w.com/games/quordle/',
  );
  const guesses = loadLexicon().words.slice(0, 13);
  const eight = boardsOf(guesses, [...guesses.slice(6), 'zebra']);
  expect(shareText({ game: OCTORDLE, number, boards: eight })).toBe(
    'Daily Octordle #1796\n7️⃣8️⃣\n9️⃣🔟\n🕚🕛\n🕐🟥\nScore: 84',
  );
});
