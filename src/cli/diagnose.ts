import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { surveyLines } from '../bot/node/explanation';
import { FAILURE_FILES, readSavedPage } from '../bot/node/failure-folder';
import { SETTINGS } from '../bot/node/settings-table';
import type { Diagnosis } from '../bot/shared/survey';
import { InputError } from '../common/errors';
import { quote } from '../common/wording';
import { isFile } from '../files/links';
import { runCypress } from '../setup/cypress-launcher';
import { ensureCypress } from '../setup/ensure-cypress';
import type { Command } from './shared/command';
import { note, printResult, type OutputOptions } from './shared/output';
import { addSettingOptions, flagOrVariable } from './shared/setting-options';

export function define(command: Command): void {
  command
    .description(
      'Open a saved failure with no network, and say which boards and controls the bot sees ' +
        'there, and what it would press.',
    )
    .argument('[folder]', 'the folder that a failed game left, or its page.html', '.failure')
    .examples({
      'diagnose .failure': 'see what was in the way',
      'diagnose .failure --press "Join now"': 'check that a setting names the right control',
    })
    .action(diagnose);
  addSettingOptions(command, [SETTINGS.press]);
}

async function diagnose(
  folder: string,
  options: OutputOptions & { press?: string },
): Promise<void> {
  const press = flagOrVariable(SETTINGS.press, options.press);
  const files = savedPagesIn(folder);
  const games = files.map((file) => readSavedPage(file).game);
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
}

/** Each game of a run leaves its page in a folder of its own. */
function savedPagesIn(folder: string): string[] {
  if (isFile(folder)) return [folder];
  const inner = existsSync(folder) ? readdirSync(folder) : [];
  const files = ['', ...inner].map((name) => path.join(folder, name, FAILURE_FILES.page));
  if (files.some(existsSync)) return files.filter(existsSync);
  throw new InputError(
    `There is no ${FAILURE_FILES.page} in ${quote(folder)}; name the folder that a failed game left, or unzip the action's "failure" artifact there.`,
  );
}
