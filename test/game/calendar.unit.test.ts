import { describe, expect, test } from 'vitest';
import { addDays, isDate, puzzleDate, puzzleNumber } from '../../src/game/calendar';
import { WORDLE } from '../../src/game/games';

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
