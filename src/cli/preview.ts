import path from 'node:path';
import { readSetting, recordFolder } from '../bot/node/settings';
import { SETTINGS } from '../bot/node/settings-table';
import { InputError } from '../common/errors';
import { temporaryFolder } from '../files/temporary-folder';
import { today } from '../game/calendar';
import { previewPage } from '../record/node/preview';
import { writeRecordFile } from '../record/node/results';
import type { Command } from './shared/command';
import { countOption } from './shared/options';
import { printResult, type OutputOptions } from './shared/output';
import { addSettingOptions, flagVariables } from './shared/setting-options';

const { show, spoilers, colour, games, out } = SETTINGS;
const PREVIEW_SETTINGS = [show, spoilers, colour, games, out];
const MAX_DAYS = 1000;

export function define(command: Command): void {
  command
    .description(
      "Write a page that shows the README's section as GitHub would, in both themes. It uses the " +
        'record, or else made-up days, and changes neither the record nor the README.',
    )
    .addOption(countOption('--days <count>', 'use so many made-up days, even if there is a record'))
    .examples({
      preview: 'with your present settings',
      'preview --show replay,card --spoilers delayed --colour 0969da': 'with others',
      'preview --days 400': 'in its second year',
    })
    .action(preview);
  addSettingOptions(command, PREVIEW_SETTINGS);
}

function preview(options: OutputOptions & { days?: number }): void {
  if ((options.days ?? 0) > MAX_DAYS)
    throw new InputError(`--days is over the limit of ${MAX_DAYS}; use fewer.`);
  const environment = { ...process.env, ...flagVariables(PREVIEW_SETTINGS, options) };
  const page = previewPage(recordFolder(environment), {
    show: readSetting(show, environment),
    spoilers: readSetting(spoilers, environment),
    colour: readSetting(colour, environment),
    games: readSetting(games, environment).map((game) => ({ game })),
    madeUpDays: options.days,
    date: today(),
  });
  const file = path.join(temporaryFolder(), 'preview.html');
  writeRecordFile(path.dirname(file), path.basename(file), page);
  printResult(options, { file }, () => [`Open ${file} in a browser.`]);
}
