import path from 'node:path';
import { InputError } from '../../common/errors';
import { WORDLE, type Game } from '../../game/games';
import type { Spoilers } from '../../record/spoilers';
import { DEFAULT_STRATEGY } from '../../solver/strategies/names';
import {
  booleanValue,
  folderValue,
  gamesValue,
  spoilersValue,
  strategyValue,
  timeZoneValue,
  urlValue,
  wordValue,
} from './setting-values';

export const PUZZLES_URL = 'https://www.nytimes.com/svc/wordle/v2';

export type Environment = Readonly<Record<string, string | undefined>>;

/** The settings that differ from game to game. */
export interface GameSettings {
  readonly game: Game;
  readonly url: string;
  /** Whether the game counts as the day's real puzzle. */
  readonly live: boolean;
  /** The folder that gets the picture, the record and the README's section. */
  readonly out: string;
}

export interface Settings {
  readonly games: readonly GameSettings[];
  /** The folder of the live record. */
  readonly out: string;
  /** Where a game goes that is not to be kept. */
  readonly practiceFolder: string;
  /** Where a failed run leaves the page's HTML and a picture. */
  readonly failureFolder: string;
  /** The folder that the user is in. */
  readonly home: string;
  readonly puzzlesUrl: string;
  /** The file of past answers, if one is named. */
  readonly history: string | undefined;
  /** A strategy's name, or the path of the user's own. */
  readonly strategy: string;
  readonly opener: string | undefined;
  /** It applies to the games that have a hard mode. */
  readonly hard: boolean;
  readonly spoilers: Spoilers;
  readonly seed: string | undefined;
  readonly browser: string | undefined;
  readonly timeZone: string | undefined;
  /** Words to type in place of the solver's, which is how a picture gets painted. */
  readonly script: readonly string[];
  /** The file that GitHub shows as the job's summary. */
  readonly summaryFile: string | undefined;
  /** `owner/name` when a GitHub workflow is playing. */
  readonly repository: string | undefined;
  /** The same repository's number, which a new name does not change. */
  readonly repositoryId: string | undefined;
  /** A name for this run of the workflow that no other run has. */
  readonly workflowRun: string | undefined;
  /** Where `fivegreen play` wants to be told how the run ended. */
  readonly reportFile: string | undefined;
}

/** The variable that holds a game's address, such as `QUORDLE_URL`. */
export function urlVariable(game: Game): string {
  return `${game.id.toUpperCase()}_URL`;
}

/** Reads and checks every setting. An empty value means unset. */
export function readSettings(environment: Environment): Settings {
  const read = <Value>(name: string, parse: (value: string, name: string) => Value) => {
    const value = environment[name]?.trim();
    return value ? parse(value, name) : undefined;
  };
  // Cypress runs in the package's folder, so `fivegreen play` passes the user's folder along.
  const home = path.resolve(read('FIVEGREEN_HOME', String) ?? '.');
  const practiceFolder = path.join(home, '.practice');
  const out = read('WORDLE_OUT', (value, name) => folderValue(path.resolve(home, value), name));

  function settingsOf(game: Game): GameSettings {
    const url = read(urlVariable(game), urlValue) ?? game.url;
    if (!url) {
      throw new InputError(`${game.name} has no default page; set ${urlVariable(game)} to one.`);
    }
    const live = read('WORDLE_LIVE', booleanValue) ?? isLivePage(game, url);
    return { game, url, live, out: out ?? (live ? home : practiceFolder) };
  }

  return {
    games: (read('WORDLE_GAMES', gamesValue) ?? [WORDLE]).map(settingsOf),
    out: out ?? home,
    practiceFolder,
    failureFolder: path.join(home, '.failure'),
    home,
    puzzlesUrl: read('WORDLE_PUZZLES_URL', urlValue)?.replace(/\/+$/, '') ?? PUZZLES_URL,
    history: read('WORDLE_HISTORY', (value) => path.resolve(home, value)),
    strategy:
      read('WORDLE_STRATEGY', (value, name) => strategyValue(value, name, home)) ??
      DEFAULT_STRATEGY,
    opener: read('WORDLE_OPENER', wordValue),
    hard: read('WORDLE_HARD', booleanValue) ?? false,
    spoilers: read('WORDLE_SPOILERS', spoilersValue) ?? 'on',
    seed: read('WORDLE_SEED', String),
    browser: read('WORDLE_BROWSER', String),
    timeZone: read('TZ', timeZoneValue),
    script: read('FIVEGREEN_SCRIPT', (words) => words.split(' ')) ?? [],
    summaryFile: read('GITHUB_STEP_SUMMARY', String),
    repository: read('GITHUB_REPOSITORY', String),
    repositoryId: read('GITHUB_REPOSITORY_ID', String),
    workflowRun: read('GITHUB_RUN_ID', (id) => `${id}.${read('GITHUB_RUN_ATTEMPT', String) ?? 1}`),
    reportFile: read('FIVEGREEN_REPORT', String),
  };
}

/** Whether an address leads to the game's daily puzzle, however it is spelt. */
function isLivePage(game: Game, url: string): boolean {
  const placeOf = (address: string) => {
    const { hostname, pathname, hash } = new URL(address);
    const route = hash.startsWith('#/') ? hash : '';
    return hostname.replace(/^www\./, '') + pathname.replace(/\/(index\.html)?$/, '') + route;
  };
  return game.url !== undefined && placeOf(url) === placeOf(game.url);
}
