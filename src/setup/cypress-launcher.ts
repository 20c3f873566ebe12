import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { packageRoot } from '../files/package-files';

/** The script of the `cypress` package. Node runs it the same way on every system. */
export const LAUNCHER = path.join(
  path.dirname(require.resolve('cypress/package.json')),
  'bin/cypress',
);

/** What every start of Cypress gets: no crash reports, and time to start on a slow machine. */
export function cypressEnvironment(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  return { CYPRESS_CRASH_REPORTS: '0', CYPRESS_VERIFY_TIMEOUT: '120000', ...process.env, ...extra };
}

export interface Launch {
  readonly ok: boolean;
  readonly output: string;
}

/** Starts the program for a moment. Cypress remembers a success, so only the first one is slow. */
export function verify(): Launch {
  return runNode([LAUNCHER, 'verify']);
}

/** Installs the program from a zip, an address or else its makers, over whatever is there. */
export function install(source: string | undefined): Launch {
  const preload = ['--require', path.join(packageRoot, 'dist/src/setup/replace-unzipper.js')];
  return runNode([...preload, LAUNCHER, 'install', '--force'], { CYPRESS_INSTALL_BINARY: source });
}

function runNode(args: string[], extra?: NodeJS.ProcessEnv): Launch {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env: cypressEnvironment(extra),
    encoding: 'utf8',
    // The installer prints a line for each step of its progress, and is stopped if they don't fit.
    maxBuffer: Infinity,
  });
  return { ok: status === 0, output: stdout + stderr };
}
