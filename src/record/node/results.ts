// Reads and writes a record's result files.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { InputError, messageOf } from '../../common/errors';
import { fileError } from '../../files/file-error';
import { realPath } from '../../files/links';
import { decode, readBytes, readText } from '../../files/read-text';
import { writeAtomically } from '../../files/write-file';
import { GAMES, isBuiltIn, type Game } from '../../game/games';
import { dayFrom, mergeDays, type DayRecord } from '../day-record';
import { dayFileAt, gameFolder, picturePath, resultPath, RESULTS, type DayFile } from '../paths';
import { formatDay, parseDay, RecordError, storedGame } from '../stored-day';

const MAX_MEGABYTES = 1;
const MAX_FILES_READ = 10;

export interface Results {
  /** Oldest first. */
  readonly days: DayRecord[];
  /** One sentence for each file that could not be read. */
  readonly problems: string[];
}

/** A result file, with its day or else a sentence on why it cannot be read. */
export interface ResultFile extends DayFile {
  readonly day?: DayRecord;
  readonly problem?: string;
}

/** The built-in games, and then any others that have results in a folder. Those describe themselves. */
export function gamesIn(folder: string): Game[] {
  const ids = namesIn(path.join(folder, RESULTS)).filter(
    (id) => !id.includes('.') && !isBuiltIn({ id }),
  );
  return [
    ...GAMES,
    ...ids.sort().flatMap((id) => gameDescribedIn(path.join(folder, RESULTS, id), id) ?? []),
  ];
}

/** The newest result that can be read decides. A folder with none among its last few is the owner's. */
function gameDescribedIn(results: string, id: string): Game | undefined {
  const names = namesIn(results).filter((name) => /^\d{4}-\d\d-\d\d(\.\d+)?\.json$/.test(name));
  for (const name of names.sort().reverse().slice(0, MAX_FILES_READ)) {
    try {
      const game = storedGame(id, readText(path.join(results, name), MAX_MEGABYTES));
      if (game) return game;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

/** A game's days in a folder, or some of them. Practice games count only in a folder with no live one. */
export function readResults(folder: string, game: Game, dates?: readonly string[]): Results {
  const files = readResultFiles(folder, game, dates);
  const all = files.flatMap(({ day }) => day ?? []);
  const live = all.filter((day) => !day.practice);
  const countsPractice = live.length < all.length && !holdsLiveRecord(folder);
  return {
    days: joinCopies(countsPractice ? all : live),
    problems: files.flatMap(({ problem }) => problem ?? []),
  };
}

/** What is on record of one day's real puzzle. */
export function readLiveDay(folder: string, game: Game, date: string): DayRecord | undefined {
  const copies = readResultFiles(folder, game, [date]).flatMap(({ day }) => day ?? []);
  return joinCopies(copies.filter((day) => !day.practice))[0];
}

/** The day's record if nothing is left to do for it: its real puzzle is won, and has its picture. */
export function finishedDay(folder: string, game: Game, date: string): DayRecord | undefined {
  const day = readLiveDay(folder, game, date);
  return day?.outcome === 'won' && hasPicture(folder, day) ? day : undefined;
}

export function hasPicture(folder: string, { game, date }: DayRecord): boolean {
  return existsSync(path.join(folder, picturePath(game, date)));
}

/** Whether any game has a result here that is not known to be a practice game's. */
export function holdsLiveRecord(folder: string): boolean {
  return gamesIn(folder).some((game) =>
    readResultFiles(folder, game).some(({ day }) => !day?.practice),
  );
}

/**
 * Saves a day in its last readable file, or beside its unreadable ones. The attempts that its
 * earlier files hold stay there, and are not written again. A day with no attempt has no file.
 */
export function writeDay(folder: string, day: DayRecord): void {
  const files = readResultFiles(folder, day.game, [day.date]);
  const readable = files.filter((file) => file.day);
  let freeCopy = 1;
  while (files.some((file) => file.copy === freeCopy)) freeCopy++;
  const copy = readable.pop()?.copy ?? freeCopy;
  const held = readable.flatMap((file) => (file.day!.practice ? [] : file.day!.attempts)).length;
  const rest = held > 0 ? dayFrom({ ...day, attempts: day.attempts.slice(held) }) : day;
  const name = resultPath(day.game, day.date, copy);
  if (rest.attempts.length > 0) writeRecordFile(folder, name, formatDay(rest));
  else rmSync(path.join(folder, name), { force: true });
}

/** Writes one of a record's files if it has changed, or throws an `InputError` that says why it cannot. */
export function writeRecordFile(folder: string, name: string, contents: string | Buffer): void {
  const file = path.join(folder, name);
  try {
    if (existsSync(file) && readFileSync(file).equals(Buffer.from(contents))) return;
    writeAtomically(realPath(file), contents);
  } catch (error) {
    throw fileError('write', file, error);
  }
}

/** A game's result files, or those of some dates, in the order in which they were written. */
export function readResultFiles(
  folder: string,
  game: Game,
  dates?: readonly string[],
): ResultFile[] {
  const wanted = dates && new Set(dates);
  const names = namesIn(path.join(folder, gameFolder(RESULTS, game)));
  return resultFilesAmong(
    wanted ? names.filter((name) => wanted.has(name.slice(0, 'YYYY-MM-DD'.length))) : names,
    game,
    (file) => readBytes(path.join(folder, file.path), MAX_MEGABYTES),
  );
}

/** The live days in results that are not on disk. They are given by their files' names. */
export function liveDaysIn(contents: ReadonlyMap<string, Buffer>, game: Game): DayRecord[] {
  const names = [...contents.keys()].filter(
    (name) => contents.get(name)!.length <= MAX_MEGABYTES * 2 ** 20,
  );
  const files = resultFilesAmong(names, game, (file) => contents.get(path.basename(file.path))!);
  return joinCopies(files.flatMap(({ day }) => (day && !day.practice ? day : [])));
}

function resultFilesAmong(names: readonly string[], game: Game, read: (file: DayFile) => Buffer) {
  return names
    .flatMap((name) => dayFileAt(`${gameFolder(RESULTS, game)}/${name}`, [game]) ?? [])
    .sort((one, other) => one.date.localeCompare(other.date) || one.copy - other.copy)
    .map((file) => readResultFile(file, read));
}

function readResultFile(file: DayFile, read: (file: DayFile) => Buffer): ResultFile {
  try {
    const bytes = read(file);
    // A long record has thousands of results, and those that the bot wrote are known to be UTF-8.
    const isAsWritten = bytes.toString('latin1', 0, 3) === '{\n ';
    const text = isAsWritten ? bytes.toString() : decode(bytes, file.path).text;
    if (isLfsPointer(text)) {
      throw new RecordError(
        'Git LFS holds it; run "git lfs pull", or give actions/checkout the input "lfs: true"',
      );
    }
    const day = parseDay(file.game, text);
    if (day.date !== file.date) throw new RecordError(`it is dated ${day.date}`);
    return { ...file, day };
  } catch (error) {
    return { ...file, problem: `${file.path} is left alone and not counted: ${messageOf(error)}` };
  }
}

/** Whether this is what a checkout has in place of a file that Git LFS has not fetched. */
export function isLfsPointer(text: string): boolean {
  return text.startsWith('version https://git-lfs.github.com/spec/');
}

function namesIn(folder: string): string[] {
  try {
    return existsSync(folder + path.sep) ? readdirSync(folder) : [];
  } catch (error) {
    throw fileError('read', folder, error);
  }
}

/** A later copy began from nothing, because the earlier ones could not be read then. */
function joinCopies(copies: readonly DayRecord[]): DayRecord[] {
  const days = new Map<string, DayRecord>();
  for (const copy of copies) {
    const earlier = days.get(copy.date);
    // The same run may have written both, so its name must not hide the later copy's guesses.
    const base = earlier && { ...earlier, attempts: [] };
    days.set(copy.date, earlier ? mergeDays(earlier, copy, base) : copy);
  }
  return [...days.values()];
}

/** What one run has played of a day. */
export interface PlayedDay {
  readonly day: DayRecord;
  /** The day as it was on record when the run began. */
  readonly base?: DayRecord | undefined;
  readonly picture?: Buffer | undefined;
}

/** Adds a run's day to a folder that other runs may have written to, and returns the day as it is now. */
export function mergeDayInto(folder: string, { day, base, picture }: PlayedDay): DayRecord {
  const found = readLiveDay(folder, day.game, day.date);
  const merged = mergeDays(found, day, base);
  if (merged !== found && merged.attempts.length > 0) writeDay(folder, merged);
  const isNewWin = found?.outcome !== 'won';
  if (picture && merged.outcome === 'won' && (isNewWin || !hasPicture(folder, merged))) {
    writeRecordFile(folder, picturePath(day.game, day.date), picture);
  }
  return merged;
}
