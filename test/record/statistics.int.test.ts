import { afterEach, describe, expect, test, vi } from 'vitest';
import { DORDLE, QUORDLE, WORDLE } from '../../src/game/games';
import { scoreText, shareTextOf } from '../../src/record/score-text';
import { statsOf } from '../../src/record/statistics';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';
import { DATE, dayOf, filesOf, misses } from '../helpers/record';

const days = [
  ['kefir'],
  ['crane kefir'],
  ['crane kefir'],
  [misses(6), 'kefir'],
  [misses(3), 'kefir'],
  ['crane kefir'],
].map((attempts, index) => dayOf(WORDLE, attempts, { date: `2026-12-${19 + index}` }));

describe('the statistics', () => {
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });

  test('count every guess, and a win on a retry as a miss', () => {
    expect(statsOf(WORDLE, days, DATE)).toEqual({
      played: 6,
      won: 6,
      mean: 3,
      streak: 2,
      longestStreak: 3,
      distribution: [1, 3, 0, 1, 0, 0],
      misses: 1,
    });
  });

  test('end the streak at a loss or a day left out, but not at a game still open', () => {
    expect(statsOf(WORDLE, [...days, dayOf(WORDLE, [misses(6)])], DATE).streak).toBe(0);
    expect(statsOf(WORDLE, days, '2026-12-26').streak).toBe(0);
    expect(statsOf(WORDLE, [...days, dayOf(WORDLE, [misses(2)])], DATE).streak).toBe(2);
  });

  test.each([
    ['Pacific/Auckland', '2026-12-26T00:30+13:00', 2],
    ['Pacific/Auckland', '2026-12-26T13:30+13:00', 0],
    ['America/Los_Angeles', '2026-12-25T23:30-08:00', 2],
    ['America/Los_Angeles', '2026-12-26T00:30-08:00', 0],
  ])(
    'of a bot that last played on the 24th, read in %s at %s, have a streak of %i',
    (zone, now, streak) => {
      vi.stubEnv('TZ', zone);
      vi.setSystemTime(now);
      expect(statsOf(WORDLE, days).streak).toBe(streak);
    },
  );
});

describe('the stats command', () => {
  const quordle = dayOf(QUORDLE, [`${misses(3)} kefir cloth banal wight`]);

  test("prints each game's own figures, with a word on any damaged file", async () => {
    const cwd = temporaryFolder({ ...filesOf(...days, quordle), 'results/2026-12-01.json': '{' });
    const { json, stderr } = await fivegreen('stats --json', { cwd });
    expect(json).toMatchObject({ played: 6, mean: 3 });
    expect(stderr).toContain('results/2026-12-01.json');
    const { stdout } = await fivegreen('stats --game quordle', { cwd });
    expect(stdout).toMatch(
      /^Played 1, won 1, mean 7.00\n.*\n\n4 0\n5 0\n6 0\n7 █+ 1\n8 0\n9 0\nX 0\n$/,
    );
  });

  test('points to the game that has been played', async () => {
    const { stdout } = await fivegreen('stats', { cwd: temporaryFolder(filesOf(quordle)) });
    expect(stdout).toContain('stats --game quordle');
  });

  test('refuses a folder that is not there', async () => {
    expectRefusal(await fivegreen('stats --out nowhere'), 'not a folder');
  });
});

test.each([
  [WORDLE, ['crane', 'kefir'], '2/6', 'Wordle 2,015 2/6\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩'],
  [WORDLE, ['crane'], 'unfinished after 1', 'Wordle 2,015 X/6\n\n⬛🟨⬛⬛🟨\n\nUnfinished after 1'],
  [
    WORDLE,
    [misses(6), 'kefir'],
    'X/6, won in 7 on a retry',
    `Wordle 2,015 X/6\n\n${'⬛🟨⬛⬛🟨\n'.repeat(6)}🟩🟩🟩🟩🟩\n\nWon in 7 on a retry`,
  ],
  [DORDLE, ['crane cloth kefir'], '3/7', 'Daily Dordle #1796\n3️⃣2️⃣'],
  [DORDLE, [`kefir ${misses(6)}`], 'X/7, lost', 'Daily Dordle #1796\n1️⃣🟥'],
  [
    DORDLE,
    [`kefir ${misses(6)}`, 'cloth kefir'],
    'X/7, won in 9 on a retry',
    'Daily Dordle #1796\n1️⃣🟥\n\nWon in 9 on a retry',
  ],
])('the score and share text of a day (%#)', (game, attempts, score, share) => {
  const day = dayOf(game, attempts);
  expect([scoreText(day), shareTextOf(day)]).toEqual([score, share]);
});
