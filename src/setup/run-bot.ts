import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { RunReport } from '../bot/node/run';
import { packageRoot } from '../files/package-files';
import { cypressEnvironment, LAUNCHER } from './cypress-launcher';
import { SetupError } from './setup-error';

/** What Cypress and its plug-in print on every run. */
const CHATTER = /^\s*$|^@cypress\/grep|^Missing baseUrl|^DevTools/;

interface BotRun {
  /** Variables on top of this process's own. */
  readonly variables: NodeJS.ProcessEnv;
  readonly headed: boolean;
  readonly say: (line: string) => void;
}

/** Runs the built spec in Cypress on behalf of the current folder, and gives its report. */
export async function runBot({ variables, headed, say }: BotRun): Promise<RunReport> {
  const scratch = mkdtempSync(path.join(tmpdir(), 'fivegreen-play-'));
  const reportFile = path.join(scratch, 'report.json');
  const args = [
    ...['run', '--quiet', '--project', path.join(packageRoot, 'dist')],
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
  const paths = { FIVEGREEN_HOME: process.cwd(), FIVEGREEN_REPORT: reportFile };
  try {
    const cypress = spawn(process.execPath, [LAUNCHER, ...args], {
      env: cypressEnvironment({ ...variables, ...paths }),
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    createInterface(cypress.stdout).on('line', (line) => CHATTER.test(line) || say(line));
    const [complaints] = await Promise.all([text(cypress.stderr), once(cypress, 'close')]);
    if (existsSync(reportFile)) return JSON.parse(readFileSync(reportFile, 'utf8')) as RunReport;
    throw new SetupError(
      `${complaints.trim()}\nCypress stopped before the game's end. If the lines above do not say why, run "npx cypress verify".`,
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
