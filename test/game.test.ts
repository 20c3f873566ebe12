import { describe, expect, test } from 'vitest';
import { addDays, isDate, puzzleDate, puzzleNumber } from '../src/game/calendar';
import { WORDLE } from '../src/game/games';
import { coloursOf, rowOf } from '../src/game/colours';
import { shareText } from '../src/game/share';

test.each([
  ['kebab', 'abbey', 'bygyy'],
  ['speed', 'abide', 'bbyby'],
  ['speed', 'erase', 'ybyyb'],
  ['geese', 'those', 'bbbgg'],
  ['mamma', 'madam', 'ggyby'],
  ['oomph', 'could', 'bgbbb'],
])('%s against %s is %s', (guess, answer, colours) => {
  expect(coloursOf(guess, answer)).toBe(colours);
});

describe('the calendar', () => {
  test('numbers the puzzles from 2021-06-19', () => {
    expect(puzzleNumber(WORDLE, '2026-12-25')).toBe(2015);
    expect(puzzleDate(WORDLE, 0)).toBe('2021-06-19');
    expect(addDays('2028-03-01', -1)).toBe('2028-02-29');
  });

  test.each(['2026-02-30', '2026-1-5', '25/12/2026', ''])('"%s" is no date', (text) => {
    expect(isDate(text)).toBe(false);
  });
});

test('the share text marks hard mode and a loss', () => {
  const rows = [rowOf('prate', 'kefir'), rowOf('kefir', 'kefir')];
  expect(shareText({ number: 2015, rows })).toBe('Wordle 2,015 2/6\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩');
  expect(shareText({ number: 7, rows: Array(6).fill(rows[0]), hard: true })).toMatch(
    /^Wordle 7 X\/6\*\n/,
  );
});
