import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { readText } from '../files/read-text';
import { writeAtomically } from '../files/write-atomically';
import { messageOf } from '../common/errors';
import { parseDay, RecordError, type DayRecord } from './day';

/**
 * A day's file is `YYYY-MM-DD.json`. When that one cannot be read it is left alone, and the day is
 * kept beside it in `YYYY-MM-DD.2.json`, and so on.
 */
const RESULT_NAME = /^(\d{4}-\d{2}-\d{2})(\.\d+)?\.json$/;

const MOST_MEGABYTES = 1;

export interface Results {
  /** Oldest first. */
  readonly days: DayRecord[];
  /** One sentence for each file that could not be read. */
  readonly problems: string[];
}

/** The records in a folder's `results/`. */
export function readResults(folder: string): Results {
  const results = path.join(folder, 'results');
  const names = existsSync(results) ? readdirSync(results) : [];
  const days = new Map<string, DayRecord>();
  const problems: string[] = [];
  for (const name of names.filter((each) => RESULT_NAME.test(each)).sort()) {
    try {
      const day = readDay(path.join(results, name));
      days.set(day.date, day);
    } catch (error) {
      problems.push(`results/${name} is left alone and not counted: ${messageOf(error)}`);
    }
  }
  return { days: [...days.values()], problems };
}

/** Saves a day over its readable record, or beside an unreadable one. */
export function writeDay(folder: string, day: DayRecord): void {
  let file = path.join(folder, 'results', `${day.date}.json`);
  for (let copy = 2; existsSync(file) && !isReadable(file); copy++) {
    file = path.join(folder, 'results', `${day.date}.${copy}.json`);
  }
  writeAtomically(file, `${JSON.stringify(day, null, 2)}\n`);
}

/** Where a folder keeps a picture. Its name is a date, or `latest`. */
export function pictureFile(folder: string, name: string): string {
  return path.join(folder, 'screenshots', `${name}.png`);
}

function readDay(file: string): DayRecord {
  const day = parseDay(readText(file, MOST_MEGABYTES));
  if (!path.basename(file).startsWith(day.date)) throw new RecordError(`it is dated ${day.date}`);
  return day;
}

function isReadable(file: string): boolean {
  try {
    readDay(file);
    return true;
  } catch {
    return false;
  }
}
