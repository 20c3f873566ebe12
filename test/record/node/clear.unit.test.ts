import { describe, expect, test } from 'vitest';
import { DORDLE, WORDLE } from '../../../src/game/games';
import { clearRecord, planClearing } from '../../../src/record/node/clear';
import { showRecord } from '../../../src/record/node/readme';
import { temporaryFolder } from '../../helpers/folders';
import { contentsOf, DATE, dayOf, filesOf, MARKED, read } from '../../helpers/record';

const RESULT = `results/${DATE}.json`;
const SECOND = `results/${DATE}.2.json`;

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
    [{ 'screenshots/practice-win.png': 'a picture' }, 'has not yet won on a live site'],
  ])('of every win leaves no picture or card, and says that none is won (%#)', (files, words) => {
    const folder = shownRecord({ ...filesOf(...inherited), ...files });
    clearRecord(folder, planClearing(folder, isInherited), { spoilers: 'on' });
    expect(Object.keys(contentsOf(folder))).toEqual(['README.md', ...Object.keys(files)]);
    expect(read(folder, 'README.md')).toContain(words);
  });
});
