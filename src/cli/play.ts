import path from 'node:path';
import { Option, type Command } from 'commander';
import type { Report } from '../bot/node/session';
import { readSettings } from '../bot/node/settings';
import { loadLexicon } from '../files/wordlists';
import { InputError } from '../common/errors';
import { parseGrid } from '../game/grid';
import { OBSTACLE_SETS } from '../practice/scenario';
import { PracticeServer } from '../practice/server';
import { rowsOf } from '../record/day';
import { draw } from '../analysis/draw';
import { STRATEGY_NAMES } from '../solver/strategies/names';
import { ensureCypress } from '../setup/ensure-cypress';
import { runBot } from '../setup/run-bot';
import { SetupError } from '../setup/setup-error';
import { examples } from './shared/help';
import { choiceOption, hardOption, seedOption, wordOption } from './shared/options';
import { noResult, note, printResult, type OutputOptions } from './shared/output';
import { tiles } from './shared/style';

/** The setting that each flag stands for. A flag wins over its variable. */
const VARIABLES = {
  url: 'WORDLE_URL',
  live: 'WORDLE_LIVE',
  out: 'WORDLE_OUT',
  puzzlesUrl: 'WORDLE_PUZZLES_URL',
  strategy: 'WORDLE_STRATEGY',
  opener: 'WORDLE_OPENER',
  hard: 'WORDLE_HARD',
  spoilers: 'WORDLE_SPOILERS',
  seed: 'WORDLE_SEED',
  tz: 'TZ',
} as const;

interface PlayOptions
  extends OutputOptions, Partial<Record<keyof typeof VARIABLES, string | boolean>> {
  readonly practice?: boolean;
  readonly answer?: string;
  readonly draw?: string[];
  readonly headed?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      "Have the bot play today's puzzle in Cypress, which is installed if it is missing. Each " +
        'flag overrides its WORDLE_ variable.',
    )
    .addOption(new Option('--practice', 'play the offline practice page').conflicts('url'))
    .addOption(wordOption('--answer', "the practice page's answer"))
    .option('--draw <colours...>', 'paint this picture on the practice page; needs --answer')
    .option('--url <address>', 'the page to play (default: the live page)')
    .option('--live', "count the game as the day's real puzzle (default: on the live page)")
    .option('--no-live', 'do not count it')
    .option('--out <folder>', 'where the results go (default: here if live, else .practice)')
    .addOption(choiceOption('--strategy <name>', 'how to choose', STRATEGY_NAMES))
    .addOption(wordOption('--opener', 'the first guess'))
    .addOption(hardOption())
    .option('--no-hard', 'normal mode')
    .option('--spoilers', "show today's letters (the default)")
    .option('--no-spoilers', "keep today's letters out of the picture, README and log")
    .addOption(seedOption('makes the random strategy repeatable, and varies a picture'))
    .option('--tz <zone>', "the time zone that decides the day's puzzle")
    .option('--puzzles-url <address>', 'sets WORDLE_PUZZLES_URL, which only "history sync" reads')
    .option('--headed', 'show the browser')
    .addHelpText(
      'after',
      examples({
        play: "today's live puzzle",
        'play --practice --answer kefir --hard': 'an offline game in hard mode',
        'play --practice --answer could --draw ygbbb bgbbg bgggg bgggb bbbbb ggggg': 'a duck',
      }),
    )
    .action(play);
}

async function play(options: PlayOptions): Promise<void> {
  const settings = settingsFrom(options);
  const { spoilers } = readSettings({ ...process.env, ...settings });
  const scenario = {
    obstacles: OBSTACLE_SETS.everyday,
    ...(options.answer && { answer: options.answer }),
  };
  const server = options.practice ? await PracticeServer.start(scenario) : undefined;
  if (server) settings.WORDLE_URL = server.url;
  try {
    ensureCypress(note);
    note('Starting Cypress…');
    const report = await runBot({ settings, headed: options.headed ?? false, say: note });
    printReport(report, options, spoilers !== 'off');
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    noResult(error.message);
  } finally {
    server?.close();
  }
}

function settingsFrom(options: PlayOptions): NodeJS.ProcessEnv {
  if (!options.practice && (options.answer || options.draw)) {
    throw new InputError('--answer and --draw are for the practice page; add --practice.');
  }
  if (options.practice && options.live) {
    throw new InputError('A practice game never counts as live; leave out --live.');
  }
  const settings: NodeJS.ProcessEnv = options.practice
    ? { WORDLE_URL: '', WORDLE_LIVE: 'false' }
    : {};
  for (const [flag, variable] of Object.entries(VARIABLES)) {
    const value = options[flag as keyof typeof VARIABLES];
    if (value !== undefined) settings[variable] = String(value);
  }
  if (options.draw) {
    if (options.hard) throw new InputError('Hard mode would refuse a picture; leave out --hard.');
    Object.assign(settings, { FIVEGREEN_SCRIPT: wordsThatPaint(options), WORDLE_HARD: 'false' });
  }
  return settings;
}

function wordsThatPaint({ draw: colours = [], answer, seed }: PlayOptions): string {
  if (!answer) throw new InputError('A picture needs an answer; add one, as in --answer could.');
  const picture = parseGrid(colours.join('\n'));
  const rows = draw(picture, { lexicon: loadLexicon(), answer, seed: seed?.toString() });
  const impossible = rows.findIndex((row) => row.word === null);
  if (impossible < 0) return rows.map((row) => row.word).join(' ');
  throw new InputError(
    `No word paints row ${impossible + 1}; the nearest that can be painted is ${rows[impossible]!.nearest?.colours}.`,
  );
}

function printReport(
  { day, picture, failure }: Report,
  options: PlayOptions,
  spoilers: boolean,
): void {
  // The failure's own sentence has been printed by the run.
  if (failure) process.exitCode = 1;
  printResult(options, { ...day, ...failure }, () => {
    if (!day || !picture) return [];
    const board = rowsOf(day).map((row) => tiles(spoilers ? row : { ...row, guess: '     ' }));
    const next = options.practice
      ? ["To play today's live puzzle: npx fivegreen play (in a checkout, also npx cypress run)"]
      : [];
    return ['', ...board, '', `The picture: ${path.relative('.', picture)}`, ...next];
  });
}
