// Every setting, once. `Settings` and the commands' flags are made from this table, and a test holds
// `action.yml`, the workflows and the manual to it.
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { listed } from '../../common/wording';
import { findGames } from '../../files/game-file';
import { findStrategy } from '../../files/load-strategy';
import { GAMES, WORDLE, type Game } from '../../game/games';
import type { Spoilers } from '../../record/score-text';
import { DEFAULT_FORMS, FORMS, type Form } from '../../record/section';
import { DEFAULT_STRATEGY, STRATEGY_NAMES } from '../../solver/strategies/strategy';

export interface Setting<Value> {
  /** Its environment variable. */
  readonly variable: string;
  /** Its flag, as commander takes it. */
  readonly flag: string;
  /** Its input of the action. */
  readonly input: string;
  readonly help: string;
  /** The help of its `--no-` flag, if it has one. */
  readonly negatedHelp?: string;
  /** Whether it has a value on each line, so that its flag can be given several times. */
  readonly isList?: boolean;
  readonly default?: Value;
  /** What a value has to be, for the message about one that is not. */
  readonly expects: string;
  /** A bad value makes it return undefined, or throw an `InputError`. Paths count from `home`. */
  readonly parse: (text: string, home: string) => Value | undefined;
}

const BOOLEAN = { expects: 'true or false', parse: parseBoolean };
const ADDRESS = { expects: 'an address that starts with http:// or https://', parse: parseUrl };
const FILE = { expects: 'a file', parse: (text: string, home: string) => path.resolve(home, text) };
const TEXT = { expects: 'text', parse: (text: string) => text };

const MAX_PRESS_LINES = 50;
const MAX_LINE_LENGTH = 200;

export const SETTINGS = {
  games: {
    variable: 'WORDLE_GAMES',
    flag: '--game <names>',
    input: 'games',
    help: 'the games or game files to play, with commas (default: wordle)',
    expects: `some of ${GAMES.map(({ id }) => id).join(', ')} and game files, with commas`,
    parse: findGames,
    default: [WORDLE],
  },
  live: {
    variable: 'WORDLE_LIVE',
    flag: '--live',
    input: 'live',
    help: "count a game as the day's real puzzle (default: on the live page)",
    negatedHelp: 'do not count it',
    ...BOOLEAN,
  },
  out: {
    variable: 'WORDLE_OUT',
    flag: '--out <folder>',
    input: 'out',
    help: 'the folder that gets the record (default: here if live, else .practice)',
    expects: 'a folder, not a file',
    parse: parseFolder,
  },
  strategy: {
    variable: 'WORDLE_STRATEGY',
    flag: '--strategy <name or file>',
    input: 'strategy',
    help: `how to choose: ${STRATEGY_NAMES.join(', ')} or a file of your own`,
    expects: `one of ${STRATEGY_NAMES.join(', ')}, or a JavaScript file`,
    parse: findStrategy,
    default: DEFAULT_STRATEGY,
  },
  opener: {
    variable: 'WORDLE_OPENER',
    flag: '--opener <words>',
    input: 'opener',
    help: 'the first guess, or the first few with commas',
    ...TEXT,
  },
  hard: {
    variable: 'WORDLE_HARD',
    flag: '--hard',
    input: 'hard',
    help: 'play in hard mode',
    negatedHelp: 'play in normal mode',
    default: false,
    ...BOOLEAN,
  },
  spoilers: {
    variable: 'WORDLE_SPOILERS',
    flag: '--spoilers [how]',
    input: 'spoilers',
    help: "show today's letters: true (the default), false, folded behind a click, or delayed by a day",
    negatedHelp: "keep today's letters out of the picture, README and log",
    expects: 'true, false, folded or delayed',
    parse: parseSpoilers,
    default: 'on' as const,
  },
  readme: {
    variable: 'WORDLE_README',
    flag: '--readme <file>',
    input: 'readme',
    help: 'the file that has the markers (default: the README that GitHub shows)',
    ...FILE,
  },
  show: {
    variable: 'WORDLE_SHOW',
    flag: '--show <forms>',
    input: 'show',
    help: "what the README's section holds: board, replay, card or line, with commas (default: board,card)",
    expects: `all, or some of ${listed(FORMS)}, with commas`,
    default: DEFAULT_FORMS,
    parse: parseForms,
  },
  colour: {
    variable: 'WORDLE_COLOUR',
    flag: '--colour <hex>',
    input: 'colour',
    help: 'the main colour of the card and the replay',
    expects: 'a colour in hex, such as 0969da',
    parse: parseColour,
  },
  commitMessage: {
    variable: 'WORDLE_COMMIT_MESSAGE',
    flag: '--commit-message <subject>',
    input: 'commit-message',
    help: "the commit's subject, in which {games} stands for the usual one",
    expects: `one line of up to ${MAX_LINE_LENGTH} characters, such as "chore: {games}"`,
    default: '{games}',
    parse: (text: string) =>
      /\p{Cc}/u.test(text) || text.length > MAX_LINE_LENGTH ? undefined : text,
  },
  seed: {
    variable: 'WORDLE_SEED',
    flag: '--seed <text>',
    input: 'seed',
    help: 'makes the random strategy repeatable, and varies a picture',
    ...TEXT,
  },
  history: {
    variable: 'WORDLE_HISTORY',
    flag: '--history <file>',
    input: 'history',
    help: 'the file of past answers',
    ...FILE,
  },
  timeZone: {
    variable: 'TZ',
    flag: '--tz <zone>',
    input: 'tz',
    help: "the time zone that decides the day's puzzle",
    expects: 'a time zone such as America/New_York',
    parse: parseTimeZone,
  },
  puzzlesUrl: {
    variable: 'WORDLE_PUZZLES_URL',
    flag: '--puzzles-url <address>',
    input: 'puzzles-url',
    help: "where past answers are fetched from (default: the Times' puzzle files)",
    expects: ADDRESS.expects,
    default: 'https://www.nytimes.com/svc/wordle/v2',
    parse: (text: string) => parseUrl(text)?.replace(/\/+$/, ''),
  },
  press: {
    variable: 'WORDLE_PRESS',
    flag: '--press <control>',
    input: 'press',
    help: 'a label or CSS selector that the bot may press when it is in the way; can be repeated',
    isList: true,
    expects: `up to ${MAX_PRESS_LINES} lines of up to ${MAX_LINE_LENGTH} characters, each a label or a CSS selector`,
    parse: parsePress,
    default: [],
  },
  browser: {
    variable: 'WORDLE_BROWSER',
    flag: '--browser <name>',
    input: 'browser',
    help: "chrome, chromium, edge or a browser's path (default: electron)",
    ...TEXT,
  },
} satisfies Record<string, Setting<unknown>>;

/** A setting's value: what its text is parsed to, or else its default. */
export type ValueOf<Row extends Setting<unknown>> =
  NonNullable<ReturnType<Row['parse']>> | (Row extends { default: unknown } ? never : undefined);

export type SettingValues = {
  readonly [Name in keyof typeof SETTINGS]: ValueOf<(typeof SETTINGS)[Name]>;
};

/** The setting for a game's page, such as `QUORDLE_URL`. All games share its flag. */
export function urlSetting(game: Game): Setting<string> {
  return {
    variable: `${game.id.toUpperCase().replaceAll('-', '_')}_URL`,
    flag: '--url <address>',
    input: game === WORDLE ? 'url' : `${game.id}-url`,
    help: `the page of ${game.name}`,
    ...ADDRESS,
  };
}

function parseBoolean(text: string): boolean | undefined {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  return /^(false|no|off|0)$/i.test(text) ? false : undefined;
}

function parseSpoilers(text: string): Spoilers | undefined {
  const word = text.toLowerCase();
  if (word === 'folded' || word === 'delayed') return word;
  const isShown = parseBoolean(text);
  if (isShown === undefined) return undefined;
  return isShown ? 'on' : 'off';
}

function parseForms(text: string): readonly Form[] | undefined {
  const names = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const forms = names.flatMap((name) => (name === 'all' ? DEFAULT_FORMS : (name as Form)));
  return forms.length > 0 && forms.every((form) => FORMS.includes(form)) ? forms : undefined;
}

/** The `#` may be left out, since YAML and shells take it for a comment. */
function parseColour(text: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

function parsePress(text: string): string[] | undefined {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  const isTooLong = lines.some((line) => line.length > MAX_LINE_LENGTH);
  return isTooLong || lines.length > MAX_PRESS_LINES ? undefined : lines;
}

function parseUrl(text: string): string | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text).href : undefined;
}

/** A file in the way is found now, and not when there is a game to save. The folder may be new. */
function parseFolder(text: string, home: string): string | undefined {
  const folder = path.resolve(home, text);
  let nearest = folder;
  while (!existsSync(nearest) && nearest !== path.dirname(nearest)) nearest = path.dirname(nearest);
  return statSync(nearest, { throwIfNoEntry: false })?.isDirectory() ? folder : undefined;
}

/**
 * A misspelt zone silently means UTC, and so the wrong day's puzzle. A form that only the system
 * knows, such as `EST5` or a path, is left to the system, and comes back as `null`.
 */
function parseTimeZone(text: string): string | null | undefined {
  if (/^[:/]|^[A-Z]{3,}[+-]?\d/.test(text)) return null;
  try {
    return new Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
