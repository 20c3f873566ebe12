import { describe, expect, test } from 'vitest';
import { DORDLE, GAMES, QUORDLE, WORDLE } from '../../../src/game/games';
import { scoreOf } from '../../../src/record/day-record';
import { readLiveDay, readResults, writeDay } from '../../../src/record/node/results';
import { dayFileAt, picturePath, resultPath } from '../../../src/record/paths';
import { formatDay } from '../../../src/record/stored-day';
import { temporaryFolder } from '../../helpers/folders';
import { contentsOf, DATE, dayOf, read } from '../../helpers/record';

const RESULT = `results/${DATE}.json`;
const SECOND = `results/${DATE}.2.json`;

describe('a result file', () => {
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
