import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { isWord } from '../../game/colours';
import { InputError } from '../../common/errors';
import { quote } from '../../common/quote';
import { DEFAULT_STRATEGY, STRATEGY_NAMES, type StrategyName } from '../../solver/strategies/names';

export const LIVE_URL = 'https://www.nytimes.com/games/wordle/index.html';
export const PUZZLES_URL = 'https://www.nytimes.com/svc/wordle/v2';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Settings {
  readonly url: string;
  /** Whether the game counts as the day's real puzzle. */
  readonly live: boolean;
  /** The folder that gets the screenshot, the record and the README's section. */
  readonly out: string;
  /** Where a game goes that is not to be kept. */
  readonly practiceFolder: string;
  /** Where a failed run leaves the page's HTML and a picture. */
  readonly failureFolder: string;
  /** The folder that the user is in. */
  readonly home: string;
  readonly puzzlesUrl: string;
  readonly strategy: StrategyName;
  readonly opener: string | undefined;
  readonly hard: boolean;
  readonly spoilers: boolean;
  readonly seed: string | undefined;
  /** Words to type before the solver takes over, which is how a picture gets painted. */
  readonly script: readonly string[];
  /** The file that GitHub shows as the job's summary. */
  readonly summaryFile: string | undefined;
  /** `owner/name` when a GitHub workflow is playing. */
  readonly repository: string | undefined;
  /** Where `fivegreen play` wants to be told how the run ended. */
  readonly reportFile: string | undefined;
}

/** Reads and checks every setting. An empty value means unset. */
export function readSettings(environment: Environment): Settings {
  const read = <Value>(name: string, parse: (value: string, name: string) => Value) => {
    const value = environment[name]?.trim();
    return value ? parse(value, name) : undefined;
  };
  read('TZ', checkTimeZone);
  // Cypress runs in the package's folder, so `fivegreen play` passes the user's folder along.
  const home = path.resolve(read('FIVEGREEN_HOME', String) ?? '.');
  const practiceFolder = path.join(home, '.practice');
  const url = read('WORDLE_URL', parseUrl) ?? LIVE_URL;
  const live = read('WORDLE_LIVE', parseBoolean) ?? isLivePage(url);

  return {
    url,
    live,
    out:
      read('WORDLE_OUT', (value, name) => parseFolder(path.resolve(home, value), name)) ??
      (live ? home : practiceFolder),
    practiceFolder,
    failureFolder: path.join(home, '.failure'),
    home,
    puzzlesUrl: read('WORDLE_PUZZLES_URL', parseUrl)?.replace(/\/+$/, '') ?? PUZZLES_URL,
    strategy: read('WORDLE_STRATEGY', parseStrategy) ?? DEFAULT_STRATEGY,
    opener: read('WORDLE_OPENER', parseWord),
    hard: read('WORDLE_HARD', parseBoolean) ?? false,
    spoilers: read('WORDLE_SPOILERS', parseBoolean) ?? true,
    seed: read('WORDLE_SEED', String),
    script: read('FIVEGREEN_SCRIPT', (words) => words.split(' ')) ?? [],
    summaryFile: read('GITHUB_STEP_SUMMARY', String),
    repository: read('GITHUB_REPOSITORY', String),
    reportFile: read('FIVEGREEN_REPORT', String),
  };
}

function invalid(name: string, value: string, fix: string): InputError {
  return new InputError(`${name} is ${quote(value)}, but must be ${fix}.`);
}

function isLivePage(url: string): boolean {
  const { hostname, pathname } = new URL(url);
  return (
    /^(www\.)?nytimes\.com$/.test(hostname) && /^\/games\/wordle(\/(index\.html)?)?$/.test(pathname)
  );
}

function parseUrl(value: string, name: string): string {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return new URL(value).href;
  throw invalid(name, value, 'an address that starts with http:// or https://');
}

/** Found out now, and not when there is a game to save. The folder need not exist yet. */
function parseFolder(folder: string, name: string): string {
  let nearest = folder;
  while (!existsSync(nearest) && nearest !== path.dirname(nearest)) nearest = path.dirname(nearest);
  if (statSync(nearest, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw invalid(name, path.basename(nearest), 'a folder, not a file');
}

function parseBoolean(value: string, name: string): boolean {
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  if (/^(false|no|off|0)$/i.test(value)) return false;
  throw invalid(name, value, 'true or false');
}

function parseStrategy(value: string, name: string): StrategyName {
  const strategy = STRATEGY_NAMES.find((known) => known === value.toLowerCase());
  if (strategy) return strategy;
  throw invalid(name, value, `one of ${STRATEGY_NAMES.join(', ')}`);
}

function parseWord(value: string, name: string): string {
  if (isWord(value.toLowerCase())) return value.toLowerCase();
  throw invalid(name, value, 'a word of five letters, such as crane');
}

// A misspelt zone silently means UTC, and so the wrong day's puzzle.
function checkTimeZone(value: string, name: string): void {
  const isSystemForm = /^[:/]|^[A-Z]{3,}[+-]?\d/.test(value);
  try {
    if (!isSystemForm) new Intl.DateTimeFormat('en', { timeZone: value });
  } catch {
    throw invalid(name, value, 'a time zone such as America/New_York');
  }
}
