import type { Command } from 'commander';
import { InputError } from '../common/errors';
import { OBSTACLE_SETS } from '../practice/obstacles';
import type { Scenario } from '../practice/scenario';
import { SKINS, THEMES } from '../practice/skins';
import { PracticeServer } from '../practice/server';
import { examples } from './shared/help';
import { choiceOption, countOption, wordOption } from './shared/options';
import { printResult, type OutputOptions } from './shared/output';

interface PracticeOptions extends OutputOptions, Pick<Scenario, 'answer' | 'skin' | 'theme'> {
  readonly obstacles: keyof typeof OBSTACLE_SETS;
  readonly port?: number;
}

export function define(command: Command): void {
  command
    .description('Serves the offline practice page on this machine, for you or the bot to play.')
    .addOption(wordOption('--answer', 'the answer (default: a word that the date decides)'))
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
    .addHelpText(
      'after',
      examples({
        'practice --obstacles none': 'play a game yourself',
        'practice --obstacles all --port 8080':
          'give the bot its worst day, at WORDLE_URL=http://127.0.0.1:8080',
      }),
    )
    .action(async (options: PracticeOptions) => {
      const scenario = { ...options, obstacles: OBSTACLE_SETS[options.obstacles] };
      const { url } = await PracticeServer.start(scenario, options.port).catch(() => {
        throw new InputError(
          `Port ${options.port} cannot be used; choose another, or leave --port out.`,
        );
      });
      printResult(options, { url }, () => [
        `The practice page is at ${url} until you press Ctrl+C.`,
      ]);
    });
}
