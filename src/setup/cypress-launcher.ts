import { spawnSync } from 'node:child_process';
import path from 'node:path';

/** The script of the `cypress` package. Node runs it the same way on every system. */
export const LAUNCHER = path.join(
  path.dirname(require.resolve('cypress/package.json')),
  'bin/cypress',
);

/** What every start of Cypress gets: no crash reports, and time to start on a slow machine. */
export function cypressEnvironment(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  return { CYPRESS_CRASH_REPORTS: '0', CYPRESS_VERIFY_TIMEOUT: '120000', ...process.env, ...extra };
}

export function launch(args: string[], extra?: NodeJS.ProcessEnv): { ok: boolean; output: string } {
  const { status, stdout, stderr } = spawnSync(process.execPath, [LAUNCHER, ...args], {
    env: cypressEnvironment(extra),
    encoding: 'utf8',
  });
  return { ok: status === 0, output: stdout + stderr };
}
