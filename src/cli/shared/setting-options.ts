import { Option } from 'commander';
import type { Setting } from '../../bot/node/settings-table';

/** A setting's flag, and its `--no-` flag if it has one. */
export function settingOptions({ flag, help, negatedHelp, isList }: Setting<unknown>): Option[] {
  const option = new Option(flag, help);
  if (isList)
    option.argParser((line, earlier?: string) => (earlier ? `${earlier}\n${line}` : line));
  return negatedHelp ? [option, new Option(`--no-${option.name()}`, negatedHelp)] : [option];
}
