import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { DayRecord } from '../day-record';
import { drawingPaths, picturePath } from '../paths';
import { isOwnOrFree } from './own-files';
import { showRecord, type ShowOptions } from './readme';
import { gamesIn, readResultFiles } from './results';

/** What clearing a record would do. */
export interface Clearing {
  /** The days that go, one for each result file. */
  readonly days: readonly DayRecord[];
  /** Their results and pictures, as paths within the folder. */
  readonly paths: readonly string[];
  /** One sentence for each file that stays because it cannot be read. */
  readonly problems: readonly string[];
}

/** Lists the inherited days of every game, and removes nothing. */
export function planClearing(folder: string, isInherited: (day: DayRecord) => boolean): Clearing {
  const files = gamesIn(folder).flatMap((game) => readResultFiles(folder, game));
  const going = new Set(files.filter((file) => file.day && isInherited(file.day)));
  // A picture stays for as long as any result of its day does.
  const pictures = new Set([...going].map(({ game, date }) => picturePath(game, date)));
  for (const file of files) {
    if (!going.has(file)) pictures.delete(picturePath(file.game, file.date));
  }
  return {
    days: [...going].map((file) => file.day!),
    paths: [
      ...[...going].map((file) => file.path),
      ...[...pictures].filter((picture) => existsSync(path.join(folder, picture))),
    ],
    problems: files.flatMap(({ problem }) => problem ?? []),
  };
}

/** Removes what `planClearing` listed, and shows the record that is left. Returns any warnings. */
export function clearRecord(
  folder: string,
  { days, paths }: Clearing,
  options: ShowOptions,
): string[] {
  if (paths.length === 0) return [];
  const games = [...new Set(days.map(({ game }) => game))];
  const latest = games.map((game) => picturePath(game, 'latest'));
  const drawn = [...latest, ...drawingPaths(games)].filter((name) =>
    isOwnOrFree(folder, name, gamesIn(folder)),
  );
  for (const name of [...paths, ...drawn]) rmSync(path.join(folder, name), { force: true });
  return showRecord(folder, options);
}
