import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { stoppedWithTest } from './cypress';
import { temporaryFolder } from './folders';

export const BIN = path.resolve(import.meta.dirname, '../../bin/fivegreen.js');

/**
 * Each run has a data folder of its own, and the caller's taste in colours stays out. So do extra
 * certificates, which take Node longer to load than most commands take to run.
 */
function environment(extra) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(NO_COLOR|FORCE_COLOR|NODE_EXTRA_CA_CERTS)$/.test(name),
  );
  return { ...Object.fromEntries(inherited), XDG_DATA_HOME: temporaryFolder(), ...extra };
}

/** Starts the built command, by default in an empty folder. `args` is a list, or split at spaces. */
export function startFivegreen(args, { cwd = temporaryFolder(), env = {} } = {}) {
  const list = Array.isArray(args) ? args : args.split(' ');
  return stoppedWithTest(spawn(process.execPath, [BIN, ...list], { cwd, env: environment(env) }));
}

/** Runs the built command to its end. `json` is its standard output, parsed. */
export async function fivegreen(args, { input = '', ...options } = {}) {
  const child = startFivegreen(args, options);
  // A command that reads no input may be gone before it is written.
  child.stdin.on('error', () => undefined).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return {
    code,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

/** Bad input gets exit code 2, one line that holds this text or pattern, and nothing else. */
export function expectRefusal({ code, stdout, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^.+\n$/);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
}
