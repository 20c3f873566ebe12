import { Option } from 'commander';
import { parseSetting } from '../../bot/node/settings';
import type { Setting } from '../../bot/node/settings-table';

/** A setting's flag, and its `--no-` flag if it has one. */
export function settingOptions({ flag, help, negatedHelp, isList }: Setting<unknown>): Option[] {
  const option = new Option(flag, help);
  if (isList)
    option.argParser((line, earlier?: string) => (earlier ? `${earlier}\n${line}` : line));
  return negatedHelp ? [option, new Option(`--no-${option.name()}`, negatedHelp)] : [option];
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
