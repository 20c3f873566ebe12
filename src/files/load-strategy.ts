// Finds and loads a user's strategy, in the same way for every command and for the bot.
import path from 'node:path';
import { InputError, messageOf } from '../common/errors';
import type { CustomStrategy } from '../solver/strategies/custom';
import {
  parseStrategyName,
  STRATEGY_NAMES,
  type StrategyName,
} from '../solver/strategies/strategy';
import { isFile } from './links';
import { packageRoot } from './package-files';

/** A strategy's name in lower case, or the full path of the user's own file. */
export function findStrategy(nameOrFile: string, folder = process.cwd()): string {
  const lowerCase = nameOrFile.toLowerCase();
  if (STRATEGY_NAMES.some((name) => name === lowerCase)) return lowerCase;
  const file = path.resolve(folder, nameOrFile);
  if (isFile(file)) return file;
  if (!/[/\\.]/.test(nameOrFile)) return parseStrategyName(nameOrFile, 'a file such as ./mine.js');
  throw new InputError(`There is no strategy at ${file}; give the path of a JavaScript file.`);
}

/** A strategy's name, or the function that a CommonJS or ES module exports. */
export async function loadStrategy(
  nameOrFile: string,
  folder?: string,
): Promise<StrategyName | CustomStrategy> {
  const file = findStrategy(nameOrFile, folder);
  if (!path.isAbsolute(file)) return parseStrategyName(file);

  const strategy = await importStrategy(file);
  return (turn) => {
    try {
      return strategy(turn);
    } catch (cause) {
      throw new Error(describeError(cause, file), { cause });
    }
  };
}

async function importStrategy(file: string): Promise<CustomStrategy> {
  const { createJiti } = await import('jiti');
  // A repository that only uses the action has no fivegreen of its own for the file to import.
  const alias = { fivegreen: path.join(packageRoot, 'dist/src/index.js') };
  const jiti = createJiti(file, { alias, fsCache: false, interopDefault: false });
  let exported: unknown;
  try {
    exported = await jiti.import(file);
  } catch (cause) {
    const message = `The strategy could not be loaded: ${describeError(cause, file)}; correct the file.`;
    throw new InputError(message, { cause });
  }

  // A module that was compiled to CommonJS has its default export one level further down.
  const defaultOf = (value: unknown) => (value as { default?: unknown } | undefined)?.default;
  const strategy = [exported, defaultOf(exported), defaultOf(defaultOf(exported))].find(
    (value) => typeof value === 'function',
  );
  if (strategy) return strategy as CustomStrategy;
  throw new InputError(
    `${path.basename(file)} does not export a function; make the strategy its default export, or its module.exports.`,
  );
}

/** As in `mine.js, line 3: turn.words is not iterable`. */
function describeError(error: unknown, file: string): string {
  const name = path.basename(file);
  // A stack names an ES module by its URL, in which some characters are escaped.
  const stack = (error instanceof Error && error.stack) || '';
  const [line] = [name, encodeURI(name)].flatMap((spelling) =>
    stack
      .split(`${spelling}:`)
      .slice(1)
      .flatMap((after) => /^\d+/.exec(after) ?? []),
  );
  const reason = messageOf(error)
    .split('\n')[0]!
    .replace(/[.\s]+$/, '');
  return `${name}${line ? `, line ${line}` : ''}: ${reason}`;
}
