// How each kind of setting is read. Each function takes the text and the variable's name.
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../common/errors';
import { quote } from '../../common/quote';
import { isWord } from '../../game/colours';
import { GAMES, parseGames, type Game } from '../../game/games';
import type { Spoilers } from '../../record/spoilers';
import { STRATEGY_NAMES } from '../../solver/strategies/names';

const YES = /^(true|yes|on|1)$/i;
const NO = /^(false|no|off|0)$/i;

export function gamesValue(value: string, name: string): Game[] {
  try {
    return parseGames(value);
  } catch {
    throw invalid(name, value, `some of ${GAMES.map(({ id }) => id).join(', ')}, with commas`);
  }
}

export function urlValue(value: string, name: string): string {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return new URL(value).href;
  throw invalid(name, value, 'an address that starts with http:// or https://');
}

/** Found out now, and not when there is a game to save. The folder need not exist yet. */
export function folderValue(folder: string, name: string): string {
  let nearest = folder;
  while (!existsSync(nearest) && nearest !== path.dirname(nearest)) nearest = path.dirname(nearest);
  if (statSync(nearest, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw invalid(name, path.basename(nearest), 'a folder, not a file');
}

export function booleanValue(value: string, name: string): boolean {
  if (YES.test(value) || NO.test(value)) return YES.test(value);
  throw invalid(name, value, 'true or false');
}

export function spoilersValue(value: string, name: string): Spoilers {
  if (value.toLowerCase() === 'folded') return 'folded';
  if (YES.test(value) || NO.test(value)) return YES.test(value) ? 'on' : 'off';
  throw invalid(name, value, 'true, false or folded');
}

/** One of our strategies' names, or the full path of the user's own file. */
export function strategyValue(value: string, name: string, home: string): string {
  const known = STRATEGY_NAMES.find((each) => each === value.toLowerCase());
  if (known) return known;
  const file = path.resolve(home, value);
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) return file;
  throw invalid(name, value, `one of ${STRATEGY_NAMES.join(', ')}, or a JavaScript file`);
}

export function wordValue(value: string, name: string): string {
  if (isWord(value.toLowerCase())) return value.toLowerCase();
  throw invalid(name, value, 'a word of five letters, such as crane');
}

/**
 * A misspelt zone silently means UTC, and so the wrong day's puzzle. A form that only the system
 * knows, such as `EST5` or a path, is left to the system.
 */
export function timeZoneValue(value: string, name: string): string | undefined {
  if (/^[:/]|^[A-Z]{3,}[+-]?\d/.test(value)) return undefined;
  try {
    return new Intl.DateTimeFormat('en', { timeZone: value }).resolvedOptions().timeZone;
  } catch {
    throw invalid(name, value, 'a time zone such as America/New_York');
  }
}

function invalid(name: string, value: string, fix: string): InputError {
  return new InputError(`${name} is ${quote(value)}, but must be ${fix}.`);
}
