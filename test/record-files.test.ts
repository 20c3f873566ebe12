import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { DORDLE, GAMES, QUORDLE, WORDLE } from '../src/game/games';
import { scoreOf } from '../src/record/day-record';
import { clearRecord, planClearing } from '../src/record/node/clear';
import { showRecord } from '../src/record/node/readme';
import { readLiveDay, readResults, writeDay } from '../src/record/node/results';
import { dayFileAt, picturePath, resultPath } from '../src/record/paths';
import { formatDay } from '../src/record/stored-day';
import { temporaryFolder } from './helpers/folders';
import { contentsOf, DATE, dayOf, filesOf, MARKED, read } from './helpers/record';

const RESULT = `results/${DATE}.json`;
const SECOND = `results/${DATE}.2.json`;

describe('a result file', () => {
  test('of the release opens whole, and is written back byte for byte', () => {
    const released = path.join(import.meta.dirname, 'released');
    const { days, problems } = readResults(released, WORDLE);
    const folder = temporaryFolder();
    for (const day of days) writeDay(folder, day);
    expect(problems).toEqual([]);
    const names = readdirSync(path.join(released, 'results')).filter((name) =>
      name.endsWith('.json'),
    );
    expect(readdirSync(path.join(folder, 'results'))).toEqual(names);
    for (const name of names) {
      expect(read(folder, `results/${name}`)).toBe(read(released, `results/${name}`));
    }
  });

  test("for several boards names its game, and stays out of the other games' results", () => {
    const folder = temporaryFolder();
    const day = dayOf(DORDLE, ['kefir cloth']);
    writeDay(folder, day);
    const kefir = (colours) => ({ guess: 'kefir', colours });
    expect(JSON.parse(read(folder, `results/dordle/${DATE}.json`))).toEqual({
      version: 1,
      game: 'dordle',
      date: DATE,
      number: 1796,
      outcome: 'won',
      answers: ['kefir', 'cloth'],
      attempts: [
        { boards: [[kefir('ggggg')], [kefir('bbbbb'), { guess: 'cloth', colours: 'ggggg' }]] },
      ],
    });
    expect(GAMES.flatMap((game) => readResults(folder, game).days)).toEqual([day]);
  });

  const sound = formatDay(dayOf(WORDLE, ['kefir']));
  const dordle = formatDay(dayOf(DORDLE, ['kefir cloth']));
  const nested = '['.repeat(100_000) + ']'.repeat(100_000);

  test.each([
    ['not valid JSON', WORDLE, ''],
    ['not a JSON object', WORDLE, 'null'],
    ['newer fivegreen', WORDLE, sound.replace('"version": 1', '"version": 2')],
    ['"attempts"', WORDLE, sound.replace('ggggg', 'gggg')],
    ['no row of five greens', WORDLE, sound.replace('ggggg', 'ggggb')],
    ['dated 2026-12-24', WORDLE, sound.replace(DATE, '2026-12-24')],
    ['nested more than', WORDLE, sound.replace('{', `{ "note": ${nested},`)],
    ['"repository"', WORDLE, sound.replace('{', '{ "repository": 7,')],
    ['"game"', WORDLE, dordle],
    ['"answers"', QUORDLE, dordle.replace('dordle', 'quordle')],
    ['on every board', DORDLE, dordle.replace('ggggg', 'ggggb')],
  ])('that cannot be read is named and left alone: %s', (why, game, text) => {
    const name = resultPath(game, DATE);
    const folder = temporaryFolder({ [name]: text });
    expect(readResults(folder, game)).toEqual({
      days: [],
      problems: [expect.stringMatching(new RegExp(`^${name} .*${why}`))],
    });
    writeDay(folder, dayOf(game, ['crane']));
    expect(Object.keys(contentsOf(folder)).sort()).toEqual([resultPath(game, DATE, 2), name]);
    expect(read(folder, name)).toBe(text);
  });

  test('opens the same after Windows has saved it', () => {
    const saved = Buffer.from(`\uFEFF${sound.replaceAll('\n', '\r\n')}`, 'utf16le');
    const { days } = readResults(temporaryFolder({ [RESULT]: saved }), WORDLE);
    expect(days.map(formatDay)).toEqual([sound]);
  });

  test('is known by its path, and so is a picture', () => {
    for (const game of GAMES) {
      expect(dayFileAt(resultPath(game, DATE, 3), GAMES)).toMatchObject({
        kind: 'result',
        game,
        copy: 3,
      });
      expect(dayFileAt(picturePath(game, DATE), GAMES)).toMatchObject({ kind: 'picture', game });
    }
    const others = [`../${RESULT}`, `results/chess/${DATE}.json`, `results/${DATE}.png`];
    expect(others.map((name) => dayFileAt(name, GAMES))).toEqual([undefined, undefined, undefined]);
  });
});

describe("a day's files count together", () => {
  const twoFiles = (first, second) =>
    temporaryFolder({
      [RESULT]: formatDay(dayOf(WORDLE, [first], { runs: ['1.1'] })),
      [SECOND]: formatDay(dayOf(WORDLE, [second], { runs: ['1.1'] })),
    });

  test.each([
    ['crane', 'crane kefir', 3],
    ['crane kefir', 'crane', 2],
    ['crane kefir', 'kefir', 2],
  ])('"%s" restored beside "%s" is a win in %i', (first, second, score) => {
    const { days } = readResults(twoFiles(first, second), WORDLE);
    expect(days.map((day) => [day.outcome, scoreOf(day)])).toEqual([['won', score]]);
  });

  test('and no guess counts twice when the day is played further', () => {
    const folder = twoFiles('crane', 'crane slate');
    const day = dayOf(WORDLE, ['crane', 'crane slate', 'kefir']);
    writeDay(folder, day);
    expect(readLiveDay(folder, WORDLE, DATE).attempts).toEqual(day.attempts);
  });
});

describe('clearing', () => {
  const own = dayOf(WORDLE, ['crane kefir'], { date: '2026-12-23', repositoryId: '1' });
  const inherited = [
    dayOf(WORDLE, ['kefir'], { repositoryId: '2' }),
    dayOf(DORDLE, ['kefir cloth'], { repositoryId: '2' }),
  ];
  const unreadable = { 'results/2026-12-24.json': '{', 'screenshots/2026-12-24.png': 'a picture' };
  const isInherited = (day) => day.repositoryId !== '1';

  function shownRecord(files) {
    const folder = temporaryFolder({ 'README.md': MARKED, ...files });
    showRecord(folder, { spoilers: 'on' });
    return folder;
  }

  test('lists what it will remove, and leaves the record as if those days had never been', () => {
    const folder = shownRecord({ ...filesOf(own, ...inherited), ...unreadable });
    const before = contentsOf(folder);
    const plan = planClearing(folder, isInherited);
    expect(plan.paths.toSorted()).toEqual(Object.keys(filesOf(...inherited)).sort());
    expect(plan.problems).toEqual([expect.stringContaining('results/2026-12-24.json')]);
    expect(contentsOf(folder)).toEqual(before);

    clearRecord(folder, plan, { spoilers: 'on' });
    expect(contentsOf(folder)).toEqual(contentsOf(shownRecord({ ...filesOf(own), ...unreadable })));
  });

  test('keeps the picture of a day that has an unreadable file too', () => {
    const folder = temporaryFolder({ ...filesOf(inherited[0]), [SECOND]: '{' });
    expect(planClearing(folder, isInherited).paths).toEqual([RESULT]);
  });

  test.each([
    [{}, 'first win will appear here'],
    [{ 'docs/practice-win.png': 'a picture' }, 'src="docs/practice-win.png"'],
    [{ 'screenshots/practice-win.png': 'a picture' }, 'has not yet won on a live site'],
  ])('of every win leaves no picture or card, and says that none is won (%#)', (files, words) => {
    const folder = shownRecord({ ...filesOf(...inherited), ...files });
    clearRecord(folder, planClearing(folder, isInherited), { spoilers: 'on' });
    expect(Object.keys(contentsOf(folder))).toEqual(['README.md', ...Object.keys(files)]);
    expect(read(folder, 'README.md')).toContain(words);
  });
});
