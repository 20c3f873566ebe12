// The record's folders may also hold files of the owner's, even under the names that the bot uses.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../common/errors';
import { entryAt, realPath } from '../../files/links';
import type { Game } from '../../game/games';
import { dayFileAt, drawingPaths, gameFolder, picturePath, RECORD_FOLDERS } from '../paths';
import { isBotsPicture, isSamePicture } from './pictures';
import { isLfsPointer, readResultFiles, type ResultFile } from './results';

/** Throws an `InputError` if a win of this day would overwrite a file that is not the bot's. */
export function requireFreeNames(folder: string, game: Game, date: string): void {
  const folders = RECORD_FOLDERS.flatMap((top) => [top, gameFolder(top, game)]);
  const isFile = (name: string) => entryAt(realPath(path.join(folder, name)))?.isFile();
  const pictures = [picturePath(game, date), picturePath(game, 'latest'), ...drawingPaths([])];
  requireOwn(folder, [...folders.filter(isFile), ...pictures], [game]);
}

/** Throws an `InputError` unless each of these files is the bot's, or is not there. */
export function requireOwn(folder: string, names: readonly string[], games: readonly Game[]): void {
  const taken = names.find((name) => !isOwnOrFree(folder, name, games));
  if (!taken) return;
  throw new InputError(
    `${path.join(folder, taken)} is not part of the bot's record, and would be overwritten. Give the bot a folder of its own, as with "out: wordle" or WORDLE_OUT=wordle, or move or delete that file.`,
  );
}

/** Whether the bot may write this path of these games' record. */
export function isOwnOrFree(folder: string, name: string, games: readonly Game[]): boolean {
  const latestOf = games.find((game) => name === picturePath(game, 'latest'));
  const isDrawing = drawingPaths(games).includes(name);
  const dayFile = dayFileAt(name, games);
  if (!latestOf && !isDrawing && !dayFile) return false;

  const file = path.join(folder, name);
  const entry = entryAt(file);
  if (!entry?.isFile()) return entry === undefined;
  if (name.endsWith('.png') && isBotsPicture(readFileSync(file))) return true;
  if (latestOf) return isCopyOfLatest(folder, latestOf);
  if (!dayFile) return isDrawingOrPointer(readFileSync(file, 'utf8'));
  const results = readResultFiles(folder, dayFile.game, [dayFile.date]);
  return dayFile.kind === 'picture'
    ? results.some((result) => mayHavePicture(folder, result))
    : results.some((result) => result.path === name && result.day);
}

function isDrawingOrPointer(text: string): boolean {
  return text.includes('<rect class="paper"') || isLfsPointer(text);
}

/** A win has a picture, and so may a practice game, or a result that is damaged or too new. */
function mayHavePicture(folder: string, { day, path: name }: ResultFile): boolean {
  if (day) return day.outcome === 'won' || day.practice === true;
  const file = path.join(folder, name);
  const text = entryAt(file)?.isFile() ? readFileSync(file, 'latin1') : '';
  try {
    return 'version' in (JSON.parse(text) as object);
  } catch {
    return true;
  }
}

/** `latest.png` is a copy of a day's picture, unless that one has been removed to be taken again. */
function isCopyOfLatest(folder: string, game: Game): boolean {
  const fileOf = (name: string) => path.join(folder, picturePath(game, name));
  const results = readResultFiles(folder, game).filter((result) => mayHavePicture(folder, result));
  const files = results.map(({ date }) => fileOf(date)).reverse();
  const latest = readFileSync(fileOf('latest'));
  const isSame = (file: string) =>
    entryAt(file)?.isFile() && isSamePicture(latest, readFileSync(file));
  return files.some(isSame) || (files[0] !== undefined && !entryAt(files[0]));
}
