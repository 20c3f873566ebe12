import { Option, type Command } from 'commander';
import { parseSetting, readSetting } from '../../bot/node/settings';
import type { Setting, ValueOf } from '../../bot/node/settings-table';

/** Adds each setting's flag, and its `--no-` flag if it has one. */
export function addSettingOptions(command: Command, settings: readonly Setting<unknown>[]): void {
  for (const { flag, help, negatedHelp, isList } of settings) {
    const option = new Option(flag, help);
    if (isList)
      option.argParser((line, earlier?: string) => (earlier ? `${earlier}\n${line}` : line));
    command.addOption(option);
    if (negatedHelp) command.option(`--no-${option.name()}`, negatedHelp);
  }
}

/** A setting's value: that of its flag's text if there is one, and else that of its variable. */
export function flagOrVariable<Row extends Setting<unknown>>(setting: Row, text?: string) {
  if (text === undefined) return readSetting(setting);
  return parseSetting(setting, text, new Option(setting.flag).long!) as ValueOf<Row>;
}

/** The variables that these settings' flags amount to, each checked. */
export function flagVariables(
  settings: readonly Setting<unknown>[],
  options: object,
): NodeJS.ProcessEnv {
  const variables: NodeJS.ProcessEnv = {};
  for (const setting of settings) {
    const option = new Option(setting.flag);
    const value: unknown = Reflect.get(options, option.attributeName());
    if (value === undefined) continue;
    const text = String(value).trim();
    if (text !== '') parseSetting(setting, text, option.long!);
    variables[setting.variable] = text;
  }
  return variables;
}
