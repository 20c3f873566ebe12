import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { rowOf } from '../src/game/colours';
import { seededRandom } from '../src/common/random';
import { updateReadme } from '../src/record/readme';
import { readResults } from '../src/record/results';
import { Scorebook } from '../src/record/scorebook';
import { shrinkPicture } from '../src/record/shrink-picture';
import { statsOf } from '../src/record/stats';
import { expectRefusal, fivegreen } from './helpers/cli';
import { temporaryFolder } from './helpers/folders';
import { gameFiles, read, readmeWith } from './helpers/git';

const DATE = '2026-12-25';
const RECORD = `results/${DATE}.json`;
const rows = (...words) => words.map((word) => rowOf(word, 'kefir'));
const misses = (count) => Array(count).fill('crane');

describe('a day', () => {
  test('is saved at every row when it is live, and only at the end when it is not', () => {
    const [live, practice] = [true, false].map((isLive) => {
      const scorebook = new Scorebook(temporaryFolder(), DATE, isLive);
      scorebook.openBoard([]);
      scorebook.note(rows('crane'), {});
      return readResults(scorebook.folder).days;
    });
    expect(live).toMatchObject([
      { version: 1, date: DATE, number: 2015, outcome: 'unfinished', answer: null },
    ]);
    expect(practice).toEqual([]);
  });

  test('does not count rows twice when the page restores them, and keeps fields it does not know', () => {
    const folder = temporaryFolder(gameFiles(DATE, [['crane']], { note: 'kept' }));
    const scorebook = new Scorebook(folder, DATE, true, readResults(folder).days[0]);
    scorebook.openBoard(rows('crane'));
    scorebook.note(rows('crane', 'kefir'), {});
    expect(JSON.parse(read(folder, RECORD))).toMatchObject({
      outcome: 'won',
      note: 'kept',
      attempts: [{ rows: rows('crane', 'kefir') }],
    });
    expect(readdirSync(path.join(folder, 'results'))).toHaveLength(1);
  });

  const sound = gameFiles(DATE, [['kefir']])[RECORD];

  test.each([
    ['', 'not valid JSON'],
    ['null', 'not a JSON object'],
    [sound.replace('"version": 1', '"version": 2'), 'newer fivegreen'],
    [sound.replace('ggggg', 'gggg'), '"attempts"'],
    [sound.replace('ggggg', 'ggggb'), 'no row of five greens'],
    [sound.replace(DATE, '2026-12-24'), 'dated 2026-12-24'],
  ])('that is unreadable is named (%#)', (text, why) => {
    const { days, problems } = readResults(temporaryFolder({ [RECORD]: text }));
    expect(days).toEqual([]);
    expect(problems).toEqual([expect.stringMatching(new RegExp(`^${RECORD} .*${why}`))]);
  });

  test('opens the same after Windows has saved it', () => {
    const saved = Buffer.from(`\uFEFF${sound.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(readResults(temporaryFolder({ [RECORD]: saved })).days).toEqual([JSON.parse(sound)]);
  });
});

describe('the statistics', () => {
  const files = {
    ...gameFiles('2026-12-19', [['kefir']]),
    ...gameFiles('2026-12-20', [['crane', 'kefir']]),
    ...gameFiles('2026-12-21', [['crane', 'kefir']]),
    ...gameFiles('2026-12-22', [misses(6), ['kefir']]),
    ...gameFiles('2026-12-23', [misses(3), ['kefir']]),
    ...gameFiles('2026-12-24', [['crane', 'kefir']]),
  };
  const statsOn = (date, more = {}) =>
    statsOf(readResults(temporaryFolder({ ...files, ...more })).days, date);

  test('count every row, and a win on a retry as a miss', () => {
    expect(statsOn(DATE)).toEqual({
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
    expect(statsOn(DATE, gameFiles(DATE, [misses(6)])).streak).toBe(0);
    expect(statsOn('2026-12-26').streak).toBe(0);
    expect(statsOn(DATE, gameFiles(DATE, [misses(2)])).streak).toBe(2);
  });

  test('are what the command prints, with a word on any damaged file', async () => {
    const cwd = temporaryFolder({ ...files, 'results/2026-12-01.json': '{' });
    const { json, stderr } = await fivegreen('stats --json', { cwd });
    expect(json).toMatchObject({ played: 6, mean: 3 });
    expect(stderr).toContain('results/2026-12-01.json');
    expect((await fivegreen('stats --json')).json).toMatchObject({
      played: 0,
      mean: null,
      streak: 0,
    });
    expectRefusal(await fivegreen('stats --out nowhere'), 'not a folder');
  });
});

describe('the README', () => {
  test("changes only between its markers, whatever the owner's encoding and line ends", () => {
    const asSaved = (text) => Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1');
    const folder = temporaryFolder({ 'README.md': asSaved(readmeWith('old', 'Café $&')) });
    expect(updateReadme(folder, "new $'")).toBe('updated');
    expect(readFileSync(path.join(folder, 'README.md'))).toEqual(
      asSaved(readmeWith("new $'", 'Café $&')),
    );
  });

  test('is left alone without them', () => {
    const folder = temporaryFolder({ 'README.md': '<!-- fivegreen:start --> mine' });
    expect(updateReadme(folder, 'new')).toBe('unmarked');
    expect(read(folder, 'README.md')).toBe('<!-- fivegreen:start --> mine');
  });
});

describe('a picture', () => {
  function paint(shadeAt) {
    const picture = new PNG({ width: 350, height: 420 });
    picture.data.set(picture.data.map((_, index) => (index % 4 === 3 ? 255 : shadeAt(index))));
    return picture;
  }

  test('of flat colours keeps every pixel', () => {
    const flat = paint((index) => 101 + (index % 4) * (Math.floor(index / 280) % 5));
    expect(PNG.sync.read(shrinkPicture(PNG.sync.write(flat))).data.equals(flat.data)).toBe(true);
  });

  test('of a grainy page is still at most 40 KB, at its full size', () => {
    const random = seededRandom('grain');
    const shrunk = shrinkPicture(PNG.sync.write(paint(() => 120 + 16 * random())));
    expect(shrunk.length).toBeLessThanOrEqual(40_000);
    expect(PNG.sync.read(shrunk)).toMatchObject({ width: 350, height: 420 });
  });
});
