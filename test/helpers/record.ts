import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { boardsOf } from '../../src/game/boards';
import { dayFrom } from '../../src/record/day-record';
import { picturePath, resultPath } from '../../src/record/paths';
import { formatDay } from '../../src/record/stored-day';

export const DATE = '2026-12-25';
export const ANSWERS = 'kefir cloth banal wight abbey jolly rainy movie'.split(' ');
export const MARKED =
  '# Bot\n\n<!-- fivegreen:start -->\nold\n<!-- fivegreen:end -->\n\nThe end.\n';

/** The boards that some guesses, with spaces between them, make against the first of `ANSWERS`. */
export const boardsFor = (game, guesses) =>
  boardsOf(guesses.split(' ').filter(Boolean), ANSWERS.slice(0, game.boards));

export const misses = (count) => 'crane '.repeat(count);

/** A day with one text of guesses for each attempt. */
export const dayOf = (game, attempts, details = {}) =>
  dayFrom({
    game,
    date: DATE,
    attempts: attempts.map((each) => boardsFor(game, each)),
    ...details,
  });

export const blankPicture = (width = 35, height = 42) => PNG.sync.write(new PNG({ width, height }));

/** The results of these days, and a picture for each win. */
export function filesOf(...days) {
  const files = {};
  for (const day of days) {
    files[resultPath(day.game, day.date)] = formatDay(day);
    if (day.outcome === 'won') files[picturePath(day.game, day.date)] = blankPicture();
  }
  return files;
}

export const read = (folder, name) => readFileSync(path.join(folder, name), 'utf8');

/** Every file in a folder, by its path with forward slashes. */
export function contentsOf(folder) {
  const names = readdirSync(folder, { recursive: true }).map((name) => name.replaceAll('\\', '/'));
  const files = names.sort().filter((name) => statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, read(folder, name)]));
}
