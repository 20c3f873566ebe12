import { expect, test } from 'vitest';
import { rowOf } from '../../src/game/colours';
import { shareText } from '../../src/game/share';

test('the share text marks hard mode and a loss', () => {
  const rows = [rowOf('prate', 'kefir'), rowOf('kefir', 'kefir')];
  expect(shareText({ number: 2015, rows })).toBe('Wordle 2,015 2/6\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩');
  expect(shareText({ number: 7, rows: Array(6).fill(rows[0]), hard: true })).toMatch(
    /^Wordle 7 X\/6\*\n/,
  );
});
