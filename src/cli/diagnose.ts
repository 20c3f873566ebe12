import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { surveyLines } from '../bot/node/explanation';
import { FAILURE_FILES, readSavedPage } from '../bot/node/failure-folder';
import { parseSetting, readSetting } from '../bot/node/settings';
import { SETTINGS } from '../bot/node/settings-table';
import type { Diagnosis } from '../bot/shared/survey';
import { InputError } from '../common/errors';
import { quote } from '../common/wording';
import { runCypress } from '../setup/cypress-launcher';
import { ensureCypress } from '../setup/ensure-cypress';
import { SetupError } from '../setup/setup-error';
import { examples } from './shared/options';
import { noResult, note, printResult, type OutputOptions } from './shared/output';
import { settingOptions } from './shared/setting-options';

export function define(command: Command): void {
  command
    .description(
      'Open a saved failure with no network, and say which boards and controls the bot sees ' +
        'there, and what it would press.',
    )
    .argument('[folder]', 'the folder that a failed game left, or its page.html', '.failure')
    .addOption(settingOptions(SETTINGS.press)[0]!)
    .addHelpText(
      'after',
      examples({
        'diagnose .failure': 'see what was in the way',
        'diagnose .failure --press "Join now"': 'check that a setting names the right control',
      }),
    )
    .action(diagnose);
}

async function diagnose(
  folder: string,
  options: OutputOptions & { press?: string },
): Promise<void> {
  const press =
    options.press === undefined
      ? readSetting(SETTINGS.press)
      : parseSetting(SETTINGS.press, options.press, '--press');
  const files = savedPagesIn(folder);
  const games = files.map((file) => readSavedPage(file).game);
  try {
    ensureCypress(note);
    const surveys = await runCypress<Diagnosis[]>({
      configFile: 'diagnose.config.js',
      variables: {
        FIVEGREEN_DIAGNOSE: JSON.stringify({
          files: files.map((file) => path.resolve(file)),
          press,
        }),
      },
      headed: false,
      say: note,
    });
    const pages = surveys.map((survey, at) => ({
      file: files[at],
      game: games[at]!.id,
      ...survey,
    }));
    printResult(options, { pages }, () =>
      surveys.flatMap((survey, at) => [
        ...(at > 0 ? [''] : []),
        `${games[at]!.name}, ${files[at]}`,
        ...[...surveyLines(survey), survey.firstMove].map((line) => `  ${line}`),
      ]),
    );
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    noResult(error.message);
  }
}

/** Each game of a run leaves its page in a folder of its own. */
function savedPagesIn(folder: string): string[] {
  if (existsSync(folder) && statSync(folder).isFile()) return [folder];
  const inner = existsSync(folder) ? readdirSync(folder) : [];
  const files = ['', ...inner].map((name) => path.join(folder, name, FAILURE_FILES.page));
  if (files.some(existsSync)) return files.filter(existsSync);
  throw new InputError(
    `There is no ${FAILURE_FILES.page} in ${quote(folder)}; name the folder that a failed game left, or unzip the action's "failure" artifact there.`,
  );
}
