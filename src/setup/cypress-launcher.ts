import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { constants } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import killTree from 'tree-kill';
import { packageRoot } from '../files/package-files';
import { temporaryFolder } from '../files/temporary-folder';
import { SetupError } from './setup-error';

/** The script of the `cypress` package. Node runs it the same way on every system. */
export const LAUNCHER = path.join(
  path.dirname(require.resolve('cypress/package.json')),
  'bin/cypress',
);

/** What every start of Cypress gets: no crash reports, and time to start on a slow machine. */
function cypressEnvironment(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  return { CYPRESS_CRASH_REPORTS: '0', CYPRESS_VERIFY_TIMEOUT: '120000', ...process.env, ...extra };
}

/** Starts the program for a moment. Cypress remembers a success, so only the first one is slow. */
export function verify() {
  return runNode([LAUNCHER, 'verify']);
}

/** Installs the program from a zip, an address or else its makers, over whatever is there. */
export function install(source: string | undefined) {
  const preload = ['--require', path.join(packageRoot, 'dist/src/setup/replace-unzipper.js')];
  return runNode([...preload, LAUNCHER, 'install', '--force'], { CYPRESS_INSTALL_BINARY: source });
}

function runNode(args: string[], extra?: NodeJS.ProcessEnv) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env: cypressEnvironment(extra),
    encoding: 'utf8',
    // The installer prints a line for each step of its progress, and is stopped if they don't fit.
    maxBuffer: Infinity,
  });
  return { ok: status === 0, output: stdout + stderr };
}

/** What Cypress and its plug-in print on every run. */
const NOISE = /^\s*$|^@cypress\/grep|^Missing baseUrl|^DevTools/;

/** How the launcher's advice starts. It is beside the point when the bot has killed a silent Cypress. */
const KILLED = /^The Test Runner unexpectedly exited/;

/** Cypress's launcher passes no signal on, so the browser would play on without it. */
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;

interface CypressRun {
  /** Its configuration, within `dist/bot`. */
  readonly configFile: string;
  /** Variables on top of this process's own. */
  readonly variables: NodeJS.ProcessEnv;
  /** The user's folder. By default, the current one. */
  readonly home?: string;
  readonly headed: boolean;
  readonly say: (line: string) => void;
}

/** Runs a built spec in Cypress on behalf of the user's folder, and returns the report that it writes. */
export async function runCypress<Report>({
  configFile,
  variables,
  home = process.cwd(),
  headed,
  say,
}: CypressRun): Promise<Report> {
  const scratch = temporaryFolder();
  const reportFile = path.join(scratch, 'report.json');
  const project = path.join(packageRoot, 'dist/bot');
  const args = [
    ...['run', '--quiet', '--project', project, '--config-file', configFile],
    // Drawing the command log takes time, and is of no use when nobody can see it.
    headed ? '--headed' : '--no-runner-ui',
    // A reporter that prints nothing, so that the bot's own account is all there is to read.
    ...[
      '--reporter',
      'junit',
      '--reporter-options',
      JSON.stringify({ mochaFile: path.join(scratch, 'junit.xml') }),
    ],
  ];
  const paths = { FIVEGREEN_HOME: home, FIVEGREEN_REPORT: reportFile };
  const cypress = spawn(process.execPath, [LAUNCHER, ...args], {
    env: cypressEnvironment({ ...variables, ...paths }),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const stop = (signal: (typeof STOP_SIGNALS)[number]) =>
    killTree(cypress.pid!, 'SIGTERM', () => {
      rmSync(scratch, { recursive: true, force: true });
      process.exit(128 + constants.signals[signal]);
    });
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    let isKilled = false;
    createInterface(cypress.stdout).on('line', (line) => {
      isKilled ||= KILLED.test(line) && existsSync(reportFile);
      if (!isKilled && !NOISE.test(line)) say(line);
    });
    const [complaints] = await Promise.all([text(cypress.stderr), once(cypress, 'close')]);
    if (existsSync(reportFile)) return JSON.parse(readFileSync(reportFile, 'utf8')) as Report;
    throw new SetupError(
      `${complaints.trim()}\nCypress stopped before the end. If the lines above do not say why, run "npx cypress verify".`,
    );
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    rmSync(scratch, { recursive: true, force: true });
  }
}
