import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '../files/write-atomically';
import { continues, dayFrom, type DayRecord } from './day';
import { NO_WIN_YET, sectionFor, updateReadme } from './readme';
import { pictureFile, readResults } from './results';
import { statsOf } from './stats';

/** Makes `latest.png` and the README's section agree with the results again. */
export function showLatestWin(folder: string): void {
  const { days } = readResults(folder);
  const win = days.findLast(
    (day) => day.outcome === 'won' && existsSync(pictureFile(folder, day.date)),
  );
  if (win)
    writeAtomically(pictureFile(folder, 'latest'), readFileSync(pictureFile(folder, win.date)));
  updateReadme(folder, win ? sectionFor(win, statsOf(days, win.date), true) : NO_WIN_YET);
}

/** Removes the results and pictures of all days but those that this repository's workflow played. */
export function clearInherited(folder: string, repository: string | undefined): void {
  const own = readResults(folder).days.filter((day) => repository && day.repository === repository);
  for (const kind of ['results', 'screenshots'].map((name) => path.join(folder, name))) {
    const names = existsSync(kind) ? readdirSync(kind) : [];
    for (const name of names.filter((each) => /^(\d{4}-\d\d-\d\d|latest)\./.test(each))) {
      if (!own.some((day) => name.startsWith(day.date))) rmSync(path.join(kind, name));
    }
  }
  showLatestWin(folder);
}

/** One record from two runs of the same day. A win that came first stands; otherwise all rows count. */
export function mergeDays(first: DayRecord, second: DayRecord): DayRecord {
  if (first.outcome === 'won') return first;
  const onlyInFirst = first.attempts.filter(
    ({ rows }, index) => !continues(second.attempts[index]?.rows ?? [], rows),
  );
  return dayFrom({ ...second, attempts: [...onlyInFirst, ...second.attempts] });
}
