import path from 'node:path';
import { Option, type Command } from 'commander';
import type { RunReport } from '../bot/node/run';
import type { Ending } from '../bot/node/session';
import { readSettings, urlVariable } from '../bot/node/settings';
import { loadStrategy } from '../files/load-strategy';
import { parseGame, parseGames } from '../game/games';
import { OBSTACLE_SETS } from '../practice/obstacles';
import { PracticeServer } from '../practice/server';
import { fromStored } from '../record/stored-day';
import { ensureCypress } from '../setup/ensure-cypress';
import { runBot } from '../setup/run-bot';
import { SetupError } from '../setup/setup-error';
import { STRATEGY_NAMES } from '../solver/strategies/names';
import { gamesFrom, variablesFrom, type PlayOptions } from './play/settings-from-flags';
import { answersOption } from './shared/answers';
import { examples } from './shared/help';
import { boardLines } from './shared/layout';
import { hardOption, historyOption, parsedOption, seedOption, wordOption } from './shared/options';
import { noResult, note, printResult } from './shared/output';

export function define(command: Command): void {
  command
    .description(
      "Have the bot play today's puzzle in Cypress, which is installed if it is missing. Each " +
        'flag overrides its WORDLE_ variable.',
    )
    .addOption(
      parsedOption('--game <names>', 'the games, with commas (default: wordle)', parseGames),
    )
    .addOption(new Option('--practice', 'play the offline practice page').conflicts('url'))
    .addOption(answersOption("the practice page's answer, or one for each board, with commas"))
    .option('--draw <colours...>', 'paint this picture on the practice page; needs --answer')
    .option('--url <address>', 'the page to play, when there is one game (default: the live page)')
    .option('--live', "count the game as the day's real puzzle (default: on the live page)")
    .option('--no-live', 'do not count it')
    .option('--out <folder>', 'where the results go (default: here if live, else .practice)')
    .option(
      '--strategy <name>',
      `how to choose: ${STRATEGY_NAMES.join(', ')} or a file of your own`,
    )
    .addOption(wordOption('--opener', 'the first guess'))
    .addOption(hardOption())
    .option('--no-hard', 'normal mode')
    .option(
      '--spoilers [how]',
      "show today's letters (the default); folded hides them behind a click",
    )
    .option('--no-spoilers', "keep today's letters out of the picture, README and log")
    .addOption(seedOption('makes the random strategy repeatable, and varies a picture'))
    .addOption(historyOption())
    .option('--tz <zone>', "the time zone that decides the day's puzzle")
    .option('--puzzles-url <address>', 'sets WORDLE_PUZZLES_URL, which only "history sync" reads')
    .option('--browser <name>', "chrome, chromium, edge or a browser's path (default: electron)")
    .option('--headed', 'show the browser')
    .addHelpText(
      'after',
      examples({
        play: "today's live puzzle",
        'play --practice --game octordle': 'an offline game on eight boards',
        'play --practice --answer kefir --hard': 'an offline game in hard mode',
        'play --practice --answer could --draw ygbbb bgbbg bgggg bgggb bbbbb ggggg': 'a duck',
      }),
    )
    .action(play);
}

async function play(options: PlayOptions): Promise<void> {
  const games = gamesFrom(options);
  const variables = variablesFrom(options, games);
  const scenario = {
    obstacles: OBSTACLE_SETS.everyday,
    ...(options.answer && { answer: options.answer }),
  };
  const scenarios = games.map(({ id }) => ({ ...scenario, game: id }));
  const server = options.practice ? await PracticeServer.start(scenarios) : undefined;
  try {
    if (server) for (const game of games) variables[urlVariable(game)] = server.urlOf(game);
    const { spoilers, strategy } = readSettings({ ...process.env, ...variables });
    // A strategy that cannot be loaded is refused now, and not after Cypress has started.
    await loadStrategy(strategy);
    ensureCypress(note);
    note('Starting Cypress…');
    const report = await runBot({ variables, headed: options.headed ?? false, say: note });
    printReport(report, games.length, options, spoilers !== 'off');
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    noResult(error.message);
  } finally {
    server?.close();
  }
}

function printReport(
  { endings, faults }: RunReport,
  games: number,
  options: PlayOptions,
  showsLetters: boolean,
): void {
  for (const stack of faults)
    noResult(`The bot has a fault of its own. Please report this:\n${stack}`);
  const wins = endings.filter((ending) => !ending.failure);
  // A failure's own sentence has been printed by the run.
  if (wins.length < games) process.exitCode = 1;

  const results = endings.map(({ game, day, failure }) => ({ game, ...day, ...failure }));
  printResult(options, games > 1 ? { games: results } : (results[0] ?? {}), () => {
    const lines = (games > 1 ? endings : wins).flatMap((ending) =>
      linesOf(ending, games > 1, showsLetters),
    );
    const next =
      "To play today's live puzzle: npx fivegreen play (in a checkout, also npx cypress run)";
    return options.practice && wins.length > 0 ? [...lines, next] : lines;
  });
}

function linesOf(
  { game, headline, day, picture }: Ending,
  hasHeadline: boolean,
  showsLetters: boolean,
): string[] {
  const heading = hasHeadline ? ['', headline] : [];
  if (!day || !picture) return heading;
  const attempts = fromStored(parseGame(game), day).attempts.flatMap((boards) =>
    boardLines(
      boards.map((rows) => rows.map((row) => (showsLetters ? row : { ...row, guess: '     ' }))),
    ),
  );
  return [...heading, '', ...attempts, '', `The picture: ${path.relative('.', picture)}`];
}
