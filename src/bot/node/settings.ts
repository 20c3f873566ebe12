import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../common/errors';
import { quote, spelledOut } from '../../common/wording';
import { GameFileError, gameOfWords } from '../../files/game-file';
import { pathWithin } from '../../files/links';
import { type Game } from '../../game/games';
import { describeAlphabet, isWord, normalised } from '../../game/letters';
import {
  SETTINGS,
  urlSetting,
  type Setting,
  type SettingValues,
  type ValueOf,
} from './settings-table';

export type Environment = Readonly<Record<string, string | undefined>>;

/** The settings that differ from game to game. */
export interface GameSettings {
  readonly game: Game;
  readonly url: string;
  /** Whether the game counts as the day's real puzzle. */
  readonly live: boolean;
  /** The folder that gets the picture, the record and the README's section. */
  readonly out: string;
  /** The first guesses, if they are words of this game's length and letters. */
  readonly opener: string | undefined;
}

/** The settings of the table, and what follows from them and from the run's surroundings. */
export interface Settings extends Omit<SettingValues, keyof GameSettings | 'games'> {
  /** Those still to be played. After a browser has hung, the next one is told which have ended. */
  readonly games: readonly GameSettings[];
  /** The folder of the live record. */
  readonly out: string;
  /** Where a game goes that is not to be kept. */
  readonly practiceFolder: string;
  /** Where a failed run leaves the page, its picture and a report. */
  readonly failureFolder: string;
  /** The folder that the user is in. */
  readonly home: string;
  /** The top of the repository that holds the record, where the README is looked for. */
  readonly top: string;
  /** The repository that the action came from. */
  readonly actionUrl: string | undefined;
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

/** Reads and checks one setting. One that is not set, or is empty, has its default. */
export function readSetting<Row extends Setting<unknown>>(
  setting: Row,
  environment: Environment = process.env,
): ValueOf<Row> {
  const text = environment[setting.variable]?.trim();
  const value = text ? parseSetting(setting, text, setting.variable, homeIn(environment)) : null;
  return (value ?? setting.default) as ValueOf<Row>;
}

/** Parses a setting's text. `source` is the variable or flag that a message names. */
export function parseSetting<Value>(
  { parse, expects }: Setting<Value>,
  text: string,
  source: string,
  home = process.cwd(),
): Value {
  try {
    const value = parse(text, home);
    if (value !== undefined) return value;
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof GameFileError) throw error;
  }
  throw new InputError(`${source} is ${quote(text)}, but must be ${expects}.`);
}

/** Cypress runs in the package's folder, so `fivegreen play` passes the user's folder along. */
function homeIn(environment: Environment): string {
  return path.resolve(environment.FIVEGREEN_HOME?.trim() ?? '.');
}

/** The folder of the live record. */
export function recordFolder(environment: Environment = process.env): string {
  return readSetting(SETTINGS.out, environment) ?? homeIn(environment);
}

/** Reads and checks all that a run of the bot needs. */
export function readSettings(environment: Environment): Settings {
  const variable = (name: string) => environment[name]?.trim() || undefined;
  const home = homeIn(environment);
  const practiceFolder = path.join(home, '.practice');
  const action = variable('GITHUB_ACTION_REPOSITORY');
  const runId = variable('GITHUB_RUN_ID');

  const words = variable('FIVEGREEN_WORDS');
  const given = words ? { ...environment, [SETTINGS.games.variable]: '' } : environment;
  const {
    live: isLive,
    opener,
    ...values
  } = Object.fromEntries(
    Object.entries(SETTINGS).map(([name, setting]) => [name, readSetting(setting, given)]),
  ) as SettingValues;
  const games = words ? [gameOfWords(words)] : values.games;
  const out = values.out ?? home;
  if (opener) checkOpener(opener, games, SETTINGS.opener.variable);

  function settingsOf(game: Game): GameSettings {
    const url = readSetting(urlSetting(game), environment) ?? game.url;
    if (!url) {
      const { variable } = urlSetting(game);
      throw new InputError(
        `${game.name} has no default page; ${game.words ? 'give its game file a "url", use --url, or ' : ''}set ${variable} to one.`,
      );
    }
    const live = isLive ?? isLivePage(game, url);
    return {
      game,
      url,
      live,
      out: values.out ?? (live ? home : practiceFolder),
      opener: opener && openerOf(game, opener),
    };
  }

  const ended = variable('FIVEGREEN_ENDED')?.split(',') ?? [];
  return {
    ...values,
    games: games.filter(({ id }) => !ended.includes(id)).map(settingsOf),
    out,
    practiceFolder,
    failureFolder: path.join(home, '.failure'),
    home,
    top: topOf(out, home),
    actionUrl: action && `${variable('GITHUB_SERVER_URL') ?? 'https://github.com'}/${action}`,
    script: variable('FIVEGREEN_SCRIPT')?.split(' ') ?? [],
    summaryFile: variable('GITHUB_STEP_SUMMARY'),
    repository: variable('GITHUB_REPOSITORY'),
    repositoryId: variable('GITHUB_REPOSITORY_ID'),
    workflowRun: runId && `${runId}.${variable('GITHUB_RUN_ATTEMPT') ?? 1}`,
    reportFile: variable('FIVEGREEN_REPORT'),
  };
}

function openerOf(game: Game, text: string): string | undefined {
  const words = normalised(text, game).match(/[^\s,]+/g) ?? [''];
  return words.every((word) => isWord(word, game)) ? words.join() : undefined;
}

/** Throws an `InputError` for an opener that none of the games can play. */
export function checkOpener(text: string, games: readonly Game[], source: string): void {
  if (games.some((game) => openerOf(game, text.trim()))) return;
  const [game] = games as [Game];
  throw new InputError(
    `${source} is ${quote(text)}, but must be a word of ${spelledOut(game.length)} letters ${describeAlphabet(game)}, or several with commas.`,
  );
}

/** The top of the repository that holds the record. Without one, it is the user's folder if that does. */
function topOf(out: string, home: string): string {
  for (let folder = out; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (existsSync(path.join(folder, '.git'))) return folder;
  }
  return pathWithin(home, out) ? home : out;
}

/** Whether an address leads to the game's daily puzzle, however it is spelt. */
export function isLivePage(game: Game, url: string): boolean {
  const placeOf = (address: string) => {
    const { hostname, pathname, hash } = new URL(address);
    // Quordle's menu and its daily puzzle are the same place.
    const route = hash.startsWith('#/') ? hash.replace(/^#\/(classic)?$/, '') : '';
    return hostname.replace(/^www\./, '') + pathname.replace(/\/(index\.html)?$/, '') + route;
  };
  return game.url !== undefined && placeOf(url) === placeOf(game.url);
}
