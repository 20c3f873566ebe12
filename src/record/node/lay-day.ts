import type { DayRecord } from '../day-record';
import { mergeDays } from '../merge-days';
import { picturePath } from '../paths';
import { hasPicture, readLiveDay, writeDay, writeRecordFile } from './results';

/** What one run has played of a day. */
export interface PlayedDay {
  readonly day: DayRecord;
  /** The day as it was on record when the run began. */
  readonly base?: DayRecord | undefined;
  readonly picture?: Buffer | undefined;
}

/** Adds a run's day to a folder that other runs may have written to, and gives the day as it is now. */
export function layDay(folder: string, { day, base, picture }: PlayedDay): DayRecord {
  const found = readLiveDay(folder, day.game, day.date);
  const merged = mergeDays(found, day, base);
  if (merged !== found && merged.attempts.length > 0) writeDay(folder, merged);
  const isNewWin = found?.outcome !== 'won';
  if (picture && merged.outcome === 'won' && (isNewWin || !hasPicture(folder, merged))) {
    writeRecordFile(folder, picturePath(day.game, day.date), picture);
  }
  return merged;
}
