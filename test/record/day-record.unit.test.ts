import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DORDLE, WORDLE } from '../../src/game/games';
import { isInherited, mergeDays, scoreOf } from '../../src/record/day-record';
import { mergeDayInto } from '../../src/record/node/results';
import { temporaryFolder } from '../helpers/folders';
import { DATE, dayOf, misses, read } from '../helpers/record';

const wordle = (attempts, details) => dayOf(WORDLE, attempts, details);

describe('merging two runs', () => {
  test.each([
    [
      'the same opening counts twice',
      ['crane'],
      ['crane kefir'],
      undefined,
      ['crane', 'crane kefir'],
    ],
    ['so does the same game', ['crane'], ['crane'], undefined, ['crane', 'crane']],
    ['a win that came first stands', ['crane kefir'], ['kefir'], undefined, ['crane kefir']],
    [
      'what both found counts once',
      ['crane', 'slate'],
      ['crane', 'kefir'],
      ['crane'],
      ['crane', 'slate', 'kefir'],
    ],
    [
      'a board played further replaces its start',
      ['crane'],
      ['crane kefir'],
      ['crane'],
      ['crane kefir'],
    ],
    ['what the owner removed stays removed', undefined, ['crane', 'kefir'], ['crane'], ['kefir']],
  ])('%s', (_, first, second, base, merged) => {
    const days = [first, second, base].map((attempts) => attempts && wordle(attempts));
    expect(mergeDays(...days)).toEqual(wordle(merged));
  });

  test('keeps the words that either was refused', () => {
    const [first, second] = ['aaaaa', 'bbbbb'].map((word) =>
      wordle(['crane'], { rejected: [word] }),
    );
    expect(mergeDays(first, second).rejected).toEqual(['aaaaa', 'bbbbb']);
  });

  test('does not count again a run that the same checkout has delivered', () => {
    const delivered = wordle(['crane'], { runs: ['1.1'] });
    const later = wordle(['crane', 'crane kefir'], { runs: ['1.1', '2.1'] });
    expect(mergeDays(delivered, later)).toEqual(later);
  });

  test('counts every guess of every run once, in any order and however often each arrives', () => {
    const lengths = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(lengths, fc.array(fc.nat()), (guesses, repeats) => {
        const base = dayOf(DORDLE, ['crane'], { runs: ['base'] });
        const runs = guesses.map((count, run) =>
          dayOf(DORDLE, ['crane', misses(count)], { runs: ['base', `${run}`] }),
        );
        const arrivals = [...repeats.map((run) => runs[run % runs.length]), ...runs];
        const merged = arrivals.reduce((day, run) => mergeDays(day, run, base), base);
        expect(scoreOf(merged)).toBe(guesses.reduce((sum, count) => sum + count, 1));
      }),
    );
  });
});

test('the picture on record is that of the win that stands, unless that has none', () => {
  const pictureAfter = (...pictures) => {
    const folder = temporaryFolder();
    for (const text of pictures) {
      mergeDayInto(folder, { day: wordle(['kefir']), picture: text && Buffer.from(text) });
    }
    return read(folder, `screenshots/${DATE}.png`);
  };
  expect(pictureAfter('first', 'second')).toBe('first');
  expect(pictureAfter(undefined, 'second')).toBe('second');
});

test.each([
  [{ repository: 'old/name', repositoryId: '7' }, false],
  [{ repository: 'me/bot', repositoryId: '8' }, true],
  [{ repository: 'old/name' }, false],
  [{}, false],
])('whether the repository with id 7 has inherited a day with %j', (details, answer) => {
  expect(isInherited(wordle(['kefir'], details), '7')).toBe(answer);
});
