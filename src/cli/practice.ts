import { InputError } from '../common/errors';
import { listed } from '../common/wording';
import { GAMES, type Game } from '../game/games';
import { checkAnswers } from '../game/replay';
import { SKINS, skinsOf, THEMES, type Skin } from '../practice/editions';
import { OBSTACLE_SETS } from '../practice/obstacles';
import type { Scenario } from '../practice/scenario';
import { PracticeServer } from '../practice/server';
import type { Command } from './shared/command';
import { choiceOption, countOption } from './shared/options';
import { printResult, type OutputOptions } from './shared/output';

interface PracticeOptions extends OutputOptions, Pick<Scenario, 'theme'> {
  readonly game: Game;
  readonly answer?: string[];
  readonly obstacles: keyof typeof OBSTACLE_SETS;
  readonly skin?: Skin;
  readonly port?: number;
}

export function define(command: Command): void {
  command
    .description('Serves the offline practice page on this machine, for you or the bot to play.')
    .gameOption()
    .answersOption('a word for each board, with commas (default: the date decides)')
    .addOption(
      choiceOption(
        '--obstacles <set>',
        'what blocks the board',
        Object.keys(OBSTACLE_SETS),
      ).default('everyday'),
    )
    .addOption(choiceOption('--skin <name>', 'the markup (default: live)', SKINS))
    .addOption(choiceOption('--theme <name>', 'the colours (default: light)', THEMES))
    .addOption(countOption('--port <number>', 'the port (default: any free one)'))
    .examples({
      'practice --obstacles none': 'play a game yourself',
      'practice --game dordle --answer rainy,movie': 'two boards, with answers that you chose',
      'practice --obstacles all --port 8080':
        'give the bot its worst day, at WORDLE_URL=http://127.0.0.1:8080',
    })
    .action(serve);
}

async function serve(options: PracticeOptions): Promise<void> {
  const scenarios = scenariosOf(options);
  const { url } = await PracticeServer.start(scenarios, options.port).catch(() => {
    throw new InputError(
      `Port ${options.port} cannot be used; choose another, or leave --port out.`,
    );
  });
  printResult(options, { url }, () => [`The practice page is at ${url} until you press Ctrl+C.`]);
}

/** The chosen game comes first. The others are served too, with the same obstacles and theme. */
function scenariosOf(options: PracticeOptions): Scenario[] {
  const { game, answer, obstacles, skin = 'live', theme = 'light' } = options;
  if (answer) checkAnswers(game, answer);
  if (!skinsOf(game).includes(skin)) {
    throw new InputError(
      `--skin: ${skin} has one board only; for ${game.name} choose ${listed(skinsOf(game), 'or')}.`,
    );
  }
  const common = { obstacles: OBSTACLE_SETS[obstacles], theme, byHand: obstacles !== 'all' };
  const others = GAMES.filter((other) => other !== game);
  return [
    { ...common, game, skin, ...(answer && { answer }) },
    ...others.map(({ id }) => ({ ...common, game: id })),
  ];
}
