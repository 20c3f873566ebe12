import path from 'node:path';
import { Option } from 'commander';
import { draw } from '../analysis/draw';
import type { RunReport } from '../bot/node/run';
import type { GameResult } from '../bot/node/session';
import { checkOpener, readSettings } from '../bot/node/settings';
import { SETTINGS, urlSetting, type Setting } from '../bot/node/settings-table';
import { InputError } from '../common/errors';
import { lexiconOf } from '../files/game-lexicon';
import { loadStrategy } from '../files/load-strategy';
import { parseGame, WORDLE, type Game } from '../game/games';
import { parseGrid } from '../game/grid';
import { checkAnswers } from '../game/replay';
import { OBSTACLE_SETS } from '../practice/obstacles';
import { PracticeServer } from '../practice/server';
import type { Spoilers } from '../record/score-text';
import { fromStored, type StoredDay } from '../record/stored-day';
import { runCypress } from '../setup/cypress-launcher';
import { ensureCypress } from '../setup/ensure-cypress';
import type { Command } from './shared/command';
import { boardLines } from './shared/format';
import { checkHardMode, type ForGame } from './shared/options';
import { noResult, note, printResult, type OutputOptions } from './shared/output';
import { addSettingOptions, flagOrVariable, flagVariables } from './shared/setting-options';

const PLAY_SETTINGS = Object.values<Setting<unknown>>(SETTINGS).filter(
  (setting) => setting !== SETTINGS.commitMessage,
);

export function define(command: Command): void {
  command
    .description(
      "Have the bot play today's puzzle in Cypress, which is installed if it is missing. Each " +
        'flag overrides its WORDLE_ variable.',
    )
    .addOption(new Option('--practice', 'play the offline practice page').conflicts('url'))
    .answersOption("the practice page's answer, or one for each board, with commas")
    .option('--draw <colours...>', 'paint this picture on the practice page; needs --answer')
    .option(urlSetting(WORDLE).flag, 'the page, when there is one game (default: the live page)')
    .ownWordsOption()
    .option('--headed', 'show the browser')
    .examples({
      play: "today's live puzzle",
      'play --practice --game octordle': 'an offline game on eight boards',
      'play --practice --answer kefir --hard': 'an offline game in hard mode',
      'play --practice --answer could --draw ygbbb bgbbg bgggg bgggb bbbbb ggggg': 'a duck',
    })
    .action(play);
  addSettingOptions(command, PLAY_SETTINGS);
}

async function play(options: PlayOptions): Promise<void> {
  const games = options.words ? [options.words] : flagOrVariable(SETTINGS.games, options.game);
  checkFlags(options, games);
  const variables = variablesFrom(options, games);
  const scenario = {
    obstacles: OBSTACLE_SETS.everyday,
    ...(options.answer && { answer: options.answer(games[0]!) }),
  };
  const scenarios = games.map((game) => ({ ...scenario, game }));
  const server = options.practice ? await PracticeServer.start(scenarios) : undefined;
  try {
    if (server) for (const game of games) variables[urlSetting(game).variable] = server.urlOf(game);
    const { spoilers, strategy } = readSettings({ ...process.env, ...variables });
    // A strategy that cannot be loaded is refused now, and not after Cypress has started.
    await loadStrategy(strategy);
    ensureCypress(note);
    note('Starting Cypress…');
    const report = await runCypress<RunReport>({
      configFile: 'play.config.js',
      variables,
      headed: options.headed ?? false,
      say: note,
    });
    printReport(report, games, options, spoilers);
  } finally {
    server?.close();
  }
}

function printReport(
  { endings, faults }: RunReport,
  played: readonly Game[],
  options: PlayOptions,
  spoilers: Spoilers,
): void {
  const games = played.length;
  for (const stack of faults)
    noResult(`The bot has a fault of its own. Please report this:\n${stack}`);
  const wins = endings.filter((ending) => !ending.failure);
  // A failure's own sentence has been printed by the run.
  if (wins.length < games) process.exitCode = 1;

  const results = endings.map(({ game, day, failure }) => ({
    game,
    ...(day && withoutSpoilers(day, spoilers)),
    ...failure,
  }));
  printResult(options, games > 1 ? { games: results } : (results[0] ?? {}), () => {
    const lines = (games > 1 ? endings : wins).flatMap((ending) =>
      linesOf(parseGame(ending.game, played), ending, games > 1, spoilers),
    );
    const next =
      "To play today's live puzzle: npx fivegreen play (in a checkout, also npx cypress run)";
    return options.practice && wins.length > 0 ? [...lines, next] : lines;
  });
}

/** A result with only those fields that the setting lets be shown. */
function withoutSpoilers(day: StoredDay, spoilers: Spoilers): object {
  if (spoilers === 'on') return day;
  const secrets = [
    'answer',
    'answers',
    'guess',
    'rejected',
    ...(spoilers === 'delayed' ? ['colours'] : []),
  ];
  const text = JSON.stringify(day, (key, value: unknown) =>
    secrets.includes(key) ? undefined : value,
  );
  return JSON.parse(text) as object;
}

function linesOf(
  game: Game,
  { headline, day, picture }: GameResult,
  hasHeadline: boolean,
  spoilers: Spoilers,
): string[] {
  const heading = hasHeadline ? ['', headline] : [];
  if (!day || !picture) return heading;
  const shown = spoilers === 'delayed' ? [] : fromStored(game, day).attempts;
  const attempts = shown.flatMap((boards) =>
    boardLines(
      game,
      boards.map((rows) =>
        rows.map((row) => (spoilers === 'on' ? row : { ...row, guess: ' '.repeat(game.length) })),
      ),
    ),
  );
  return [...heading, '', ...attempts, '', `The picture: ${path.relative('.', picture)}`];
}

interface PlayOptions extends OutputOptions {
  readonly game?: string;
  readonly url?: string;
  readonly live?: boolean;
  readonly hard?: boolean;
  readonly seed?: string;
  readonly practice?: boolean;
  readonly words?: Game;
  readonly opener?: string;
  readonly answer?: ForGame<string[]>;
  readonly draw?: string[];
  readonly headed?: boolean;
}

/** The variables that the flags amount to. A flag wins over its variable. */
function variablesFrom(options: PlayOptions, games: Game[]): NodeJS.ProcessEnv {
  const variables = flagVariables([...PLAY_SETTINGS, urlSetting(games[0]!)], options);
  if (options.words) variables.FIVEGREEN_WORDS = options.words.source!.file;
  if (options.practice) variables[SETTINGS.live.variable] = 'false';
  if (options.draw) {
    variables.FIVEGREEN_SCRIPT = wordsThatPaint(options, games[0]!);
    variables[SETTINGS.hard.variable] = 'false';
  }
  return variables;
}

/** Throws an `InputError` for flags that do not go together. */
function checkFlags(options: PlayOptions, games: Game[]): void {
  const { practice, answer, url, hard } = options;
  const game = games[0]!;
  if (!practice && (answer || options.draw)) {
    throw new InputError('--answer and --draw are for the practice page; add --practice.');
  }
  if (practice && options.live) {
    throw new InputError('A practice game never counts as live; leave out --live.');
  }
  if (games.length > 1 && url !== undefined) {
    throw new InputError(
      `--url is for one game; for several, set ${games.map((each) => urlSetting(each).variable).join(' and ')}.`,
    );
  }
  if (games.length > 1 && answer)
    throw new InputError('--answer is for one game; name one with --game.');
  if (answer) checkAnswers(game, answer(game));
  if (options.opener) checkOpener(options.opener, games, '--opener');
  if (options.draw && game.boards > 1) {
    throw new InputError(
      `A picture needs a single board, and ${game.name} has ${game.boards}; leave out --game.`,
    );
  }
  if (options.draw && hard)
    throw new InputError('Hard mode would refuse a picture; leave out --hard.');
  if (!games.some((each) => each.hasHardMode)) checkHardMode({ game, hard });
}

function wordsThatPaint({ draw: colours = [], seed, ...options }: PlayOptions, game: Game): string {
  const [answer] = options.answer?.(game) ?? [];
  if (!answer) throw new InputError('A picture needs an answer; add one, as in --answer could.');
  const picture = parseGrid(colours.join('\n'), game);
  const rows = draw(picture, { game, lexicon: lexiconOf(game), answer, seed });
  const impossible = rows.findIndex((row) => row.word === null);
  if (impossible < 0) return rows.map((row) => row.word).join(' ');
  throw new InputError(
    `No word paints row ${impossible + 1}; the nearest that can be painted is ${rows[impossible]!.nearest?.colours}.`,
  );
}
