import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, messageOf } from '../common/errors';
import { quote } from '../common/quote';
import type { CustomStrategy } from '../solver/strategies/custom';
import { STRATEGY_NAMES, type StrategyName } from '../solver/strategies/names';

/** What `require` says of an ES module that only `import` can load. */
const NEEDS_IMPORT = ['ERR_REQUIRE_ESM', 'ERR_REQUIRE_ASYNC_MODULE'];

/** Whether the text is meant as a path, and not as the name of a strategy. */
export function isStrategyFile(text: string): boolean {
  return /[/\\]|\.[cm]?[jt]s$/i.test(text);
}

/** A strategy's name in either case, or the function that a CommonJS or ES module exports. */
export async function loadStrategy(
  nameOrFile: string,
  folder = process.cwd(),
): Promise<StrategyName | CustomStrategy> {
  if (!isStrategyFile(nameOrFile)) return strategyNamed(nameOrFile);
  const file = path.resolve(folder, nameOrFile);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new InputError(`There is no strategy at ${file}; give the path of a JavaScript file.`);
  }

  let exported: unknown;
  try {
    exported = await load(file);
  } catch (cause) {
    const reason = messageOf(cause).split('\n')[0]!.replace(/\.$/, '');
    throw new InputError(`${nameOrFile} could not be loaded: ${reason}; ${fixFor(reason)}.`, {
      cause,
    });
  }
  const strategy = [exported, (exported as { default?: unknown } | null)?.default].find(
    (value) => typeof value === 'function',
  );
  if (strategy) return strategy as CustomStrategy;
  throw new InputError(
    `${nameOrFile} does not export a function; make the strategy its default export, or its module.exports.`,
  );
}

function strategyNamed(text: string): StrategyName {
  const name = STRATEGY_NAMES.find((each) => each === text.toLowerCase());
  if (name) return name;
  throw new InputError(
    `${quote(text)} is not a strategy; choose ${STRATEGY_NAMES.join(', ')}, or a file such as ./mine.js.`,
  );
}

/** `require` comes first, because Cypress compiles `import()` into a `require` that takes no URL. */
async function load(file: string): Promise<unknown> {
  try {
    return createRequire(file)(file);
  } catch (error) {
    if (!NEEDS_IMPORT.includes((error as NodeJS.ErrnoException | null)?.code ?? '')) throw error;
    return import(pathToFileURL(file).href);
  }
}

function fixFor(reason: string): string {
  if (/token 'export'|import statement/.test(reason)) return 'name an ES module .mjs';
  return reason.includes('ES module scope') ? 'name a CommonJS module .cjs' : 'correct the file';
}
