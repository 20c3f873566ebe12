import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/common/random';
import { DORDLE, OCTORDLE, WORDLE } from '../../../src/game/games';
import { openDayRecorder } from '../../../src/record/node/day-recorder';
import { maxPictureBytes, shrinkPicture } from '../../../src/record/node/pictures';
import { finishedDay, readLiveDay, readResults } from '../../../src/record/node/results';
import { formatDay } from '../../../src/record/stored-day';
import { temporaryFolder } from '../../helpers/folders';
import {
  blankPicture,
  boardsFor,
  contentsOf,
  DATE,
  dayOf,
  filesOf,
  MARKED,
  read,
} from '../../helpers/record';

const RESULT = `results/${DATE}.json`;
const PAST_ANSWERS = 'wordlists/past-answers.csv';

function open(out, options = {}) {
  const usual = { game: WORDLE, date: DATE, isLive: true, display: { spoilers: 'on' } };
  return openDayRecorder({ ...usual, out, practiceFolder: temporaryFolder(), ...options });
}

function play({ recorder }, guesses, details) {
  recorder.openAttempt(boardsFor(recorder.day.game, ''));
  recorder.recordBoards(boardsFor(recorder.day.game, guesses), details);
  return recorder;
}

const win = (opened, guesses = 'kefir') => play(opened, guesses).filePicture(blankPicture());

describe('a live day', () => {
  test('is saved at every guess, in the very bytes of the release', () => {
    const folder = temporaryFolder();
    const { recorder } = open(folder, { date: '2026-03-05' });
    recorder.openAttempt([[]]);
    recorder.recordBoards([[{ guess: 'saint', colours: 'bbybb' }]], {
      strategy: 'best',
      hard: false,
    });
    const name = 'results/2026-03-05.json';
    expect(read(folder, name)).toBe(read('test/released', name));
  });

  test('does not count rows twice when the page restores them, and keeps unknown fields', () => {
    const folder = temporaryFolder(filesOf(dayOf(WORDLE, ['crane'], { note: 'kept' })));
    const { recorder } = open(folder);
    recorder.openAttempt(boardsFor(WORDLE, 'crane'));
    recorder.recordBoards(boardsFor(WORDLE, 'crane kefir'));
    expect(read(folder, RESULT)).toBe(formatDay(dayOf(WORDLE, ['crane kefir'], { note: 'kept' })));
  });

  test('goes on from an earlier run, and names the repository and every run', () => {
    const folder = temporaryFolder();
    const repository = { name: 'me/bot', id: '7' };
    play(open(folder, { repository, run: '1.1' }), 'crane', { rejected: ['aaaaa'] });
    const recorder = play(open(folder, { repository, run: '2.1' }), 'kefir');
    expect(recorder.earlierAttempts).toEqual([boardsFor(WORDLE, 'crane')]);
    expect(JSON.parse(read(folder, RESULT))).toMatchObject({
      outcome: 'won',
      rejected: ['aaaaa'],
      repository: 'me/bot',
      repositoryId: '7',
      runs: ['1.1', '2.1'],
    });
  });

  test('that was won without a picture gets it from the next run, and no more guesses', () => {
    const folder = temporaryFolder({ 'README.md': MARKED });
    play(open(folder), 'crane kefir');
    const result = read(folder, RESULT);

    const next = open(folder);
    expect(next.recorder.folder).toBe(folder);
    expect(finishedDay(folder, WORDLE, DATE)).toBeUndefined();
    win(next, 'crane kefir');
    expect(finishedDay(folder, WORDLE, DATE)).toMatchObject({ outcome: 'won' });
    expect(contentsOf(folder)).toMatchObject({
      [RESULT]: result,
      [PAST_ANSWERS]: expect.stringContaining(`${DATE},kefir`),
      'README.md': expect.stringContaining(`screenshots/${DATE}.png`),
    });
  });

  test("adds only Wordle's answer to the past answers, in the file that is named", () => {
    const [folder, elsewhere] = [temporaryFolder(), temporaryFolder()];
    const historyFile = path.join(elsewhere, 'answers.csv');
    win(open(folder, { game: DORDLE, historyFile }), 'kefir cloth');
    expect(contentsOf(elsewhere)).toEqual({});
    win(open(folder, { historyFile }));
    expect(read(elsewhere, 'answers.csv')).toContain(`${DATE},kefir`);
    expect(contentsOf(folder)).not.toHaveProperty([PAST_ANSWERS]);
  });
});

describe('a live record is not touched by', () => {
  const yesterday = { date: '2026-12-24' };

  test.each([
    ['a second live game', true, filesOf(dayOf(WORDLE, ['crane kefir']))],
    ['a practice game, on a day that is won', false, filesOf(dayOf(WORDLE, ['crane kefir']))],
    ['one on a day that is begun', false, filesOf(dayOf(WORDLE, ['crane']))],
    ['one on a day still to be played', false, filesOf(dayOf(WORDLE, ['kefir'], yesterday))],
    ['one of another game', false, filesOf(dayOf(DORDLE, ['kefir cloth']))],
    ['one that cannot read it', false, { [RESULT]: '{' }],
  ])('%s', (_, isLive, files) => {
    const folder = temporaryFolder({ ...files, 'README.md': MARKED });
    const before = contentsOf(folder);
    const opened = open(folder, { isLive });
    win(opened);
    expect(contentsOf(folder)).toEqual(before);
    expect(opened.warnings.at(-1)).toContain('This game goes to');
    expect(readResults(opened.recorder.folder, WORDLE).days).toEqual([dayOf(WORDLE, ['kefir'])]);
  });
});

describe('a practice game in a folder of its own', () => {
  test('is saved at its end, over the one before, and adds no past answer', () => {
    const folder = temporaryFolder();
    play(open(folder, { isLive: false }), 'crane');
    expect(contentsOf(folder)).toEqual({});
    win(open(folder, { isLive: false }), 'crane kefir');
    win(open(folder, { isLive: false }));
    expect(readResults(folder, WORDLE).days).toEqual([
      dayOf(WORDLE, ['kefir'], { practice: true }),
    ]);
    expect(Object.keys(contentsOf(folder))).toEqual([
      RESULT,
      `screenshots/${DATE}.png`,
      'screenshots/latest.png',
    ]);
  });

  test('counts for nothing once live games are played there', () => {
    const folder = temporaryFolder();
    win(open(folder, { isLive: false }));
    win(open(folder, { isLive: false, game: DORDLE }), 'kefir cloth');
    expect(readLiveDay(folder, WORDLE, DATE)).toBeUndefined();

    play(open(folder), 'crane kefir');
    expect(finishedDay(folder, WORDLE, DATE)).toBeUndefined();
    expect(readResults(folder, WORDLE).days).toEqual([dayOf(WORDLE, ['crane kefir'])]);
    expect(readResults(folder, DORDLE).days).toEqual([]);
  });
});

describe('a picture', () => {
  function paint(shadeAt) {
    const picture = new PNG({ width: 351, height: 420 });
    picture.data.set(picture.data.map((_, index) => (index % 4 === 3 ? 255 : shadeAt(index))));
    return picture;
  }

  test('of flat colours keeps every pixel', () => {
    const flat = paint((index) => 101 + (index % 4) * (Math.floor(index / 280) % 5));
    const shrunk = shrinkPicture(PNG.sync.write(flat), maxPictureBytes(WORDLE));
    expect(PNG.sync.read(shrunk).data.equals(flat.data)).toBe(true);
  });

  test.each([
    ['a grainy Wordle', WORDLE, 16, 40_000, 351],
    ['a Wordle of pure noise', WORDLE, 255, 40_000, 176],
    ['a grainier Octordle', OCTORDLE, 48, 100_000, 351],
  ])('of %s stays within its limit', (_, game, grain, bytes, width) => {
    const random = seededRandom('grain');
    const screenshot = PNG.sync.write(paint(() => 128 + grain * (random() - 0.5)));
    const recorder = play(open(temporaryFolder(), { game }), 'crane');
    recorder.filePicture(screenshot);
    const filed = readFileSync(recorder.pictureFile);
    expect(filed.length).toBeLessThanOrEqual(bytes);
    expect(PNG.sync.read(filed).width).toBe(width);
  });
});
