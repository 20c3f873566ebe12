import type { Command } from 'commander';
import { defineImport } from './history/import';
import { defineSync } from './history/sync';
import { examples } from './shared/help';

export function define(command: Command): void {
  command
    .description('Keep the past answers, from which the solver knows what has been used.')
    .helpCommand('help [command]', "show a command's help")
    .addHelpText(
      'after',
      examples({
        'history sync': 'fetch every missing day',
        'history import answers.csv': 'merge a list that you already have',
      }),
    );
  defineSync(command.command('sync'));
  defineImport(command.command('import'));
}
