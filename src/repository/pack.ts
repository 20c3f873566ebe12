// The job that runs the browser may not write to the repository. It packs its additions as
// record files, and the job that commits them trusts none until it has checked it.
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { InputError } from '../common/errors';
import { quote } from '../common/wording';
import { filesUnder, isFolder } from '../files/links';
import { withTemporaryFolder } from '../files/temporary-folder';
import { addDays } from '../game/calendar';
import type { Game } from '../game/games';
import { addPastAnswers } from '../past-answers/store';
import { maxPictureBytes } from '../record/node/pictures';
import { gamesIn, mergeDayInto, writeDay, writeRecordFile } from '../record/node/results';
import { dayFileAt, type DayFile } from '../record/paths';
import { findAdditions, type Additions } from './additions';
import type { RecordPlace } from './record-paths';

/** GitHub lets a job be run again for this long. */
const MAX_AGE_DAYS = 30;
const MAX_TEXT_BYTES = 2_000_000;
const MAX_PIXELS = 10_000_000;

/** The days that the run has changed, as they are `now` and as they were `before` it. */
const SIDES = ['now', 'before'] as const;
const ANSWERS = 'now/wordlists/past-answers.csv';

/** Writes a run's additions into a new or empty folder. */
export function pack({ days, answers }: Additions, folder: string): void {
  if (existsSync(folder) && !(isFolder(folder) && readdirSync(folder).length === 0)) {
    throw new InputError(`${folder} is in use already; name a new or empty folder.`);
  }
  const [now, before] = placesIn(folder);
  // There is always this one file, since a workflow cannot pass on an empty folder.
  writeRecordFile(folder, ANSWERS, 'date,word\n');
  addPastAnswers(path.join(folder, ANSWERS), answers);
  for (const { day, base, picture } of days) {
    mergeDayInto(now.folder, { day, picture });
    if (base) writeDay(before.folder, base);
  }
}

/** The additions in a folder that `pack` wrote. Any other file is left out, and named. */
export function unpack(folder: string, today: string): Additions {
  if (!existsSync(path.join(folder, 'now'))) {
    throw new InputError(`${folder} was not written by "fivegreen daily pack"; check the path.`);
  }
  return withTemporaryFolder((checked) => {
    const skipped: string[] = [];
    const games = gamesIn(placesIn(folder)[0].folder);
    for (const name of filesUnder(folder)) {
      const file = path.join(folder, name);
      const reason = reasonToSkip(name, file, today, games);
      if (reason) skipped.push(`${quote(name)} is left out, because ${reason}.`);
      else writeRecordFile(checked, name, readFileSync(file));
    }
    const { days, answers, problems } = findAdditions(...placesIn(checked));
    const past = answers.filter(({ date }) => date <= addDays(today, 1));
    if (past.length < answers.length) skipped.push('Answers of days to come are left out.');
    return { days, answers: past, problems: [...skipped, ...problems] };
  });
}

function placesIn(folder: string): [now: RecordPlace, before: RecordPlace] {
  const [now, before] = SIDES.map((side) => path.join(folder, side)) as [string, string];
  return [{ folder: now, answersFile: path.join(folder, ANSWERS) }, { folder: before }];
}

function reasonToSkip(
  name: string,
  file: string,
  today: string,
  games: readonly Game[],
): string | undefined {
  const side = SIDES.find((each) => name.startsWith(`${each}/`));
  const dayFile = side && dayFileAt(name.slice(side.length + 1), games);
  const stats = lstatSync(file);
  if (!stats.isFile() || !(dayFile || name === ANSWERS)) return 'it is not a file of the record';
  const isPicture = dayFile?.kind === 'picture';
  const maxBytes = isPicture ? maxPictureBytes(dayFile.game) : MAX_TEXT_BYTES;
  if (stats.size > maxBytes) return `it has more than ${maxBytes} bytes`;
  if (dayFile && !isRecent(dayFile, today)) return `it is not of the last ${MAX_AGE_DAYS} days`;
  return isPicture && !isPng(readFileSync(file)) ? 'it is not a PNG picture' : undefined;
}

function isRecent({ date }: DayFile, today: string): boolean {
  return date >= addDays(today, -MAX_AGE_DAYS) && date <= addDays(today, 1);
}

function isPng(bytes: Buffer): boolean {
  try {
    // The header's width and height say how much memory the unpacking would take.
    if (bytes.readUInt32BE(16) * bytes.readUInt32BE(20) > MAX_PIXELS) return false;
    PNG.sync.read(bytes);
    return true;
  } catch {
    return false;
  }
}
