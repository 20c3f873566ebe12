import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { packageRoot } from '../../src/files/package-files';

/** Has the command report what it used, on a fourth stream. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

export interface Run<Json> {
  readonly json: Json;
  /** Processor time in all threads, which other work on the machine disturbs less than the clock. */
  readonly seconds: number;
  readonly megabytes: number;
}

/** Runs the built command with `--json`, and measures the whole process. */
export function timed<Json>(args: readonly string[]): Run<Json> {
  const command = path.join(packageRoot, 'bin/fivegreen.js');
  const { stdout, stderr, output } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, command, ...args, '--json'],
    // This folder has no past answers of its own for the command to pick up.
    { cwd: __dirname, stdio: Array(4).fill('pipe'), encoding: 'utf8', maxBuffer: Infinity },
  );
  if (stdout === '') throw new Error(`fivegreen ${args.join(' ')} failed: ${stderr}`);
  const usage = JSON.parse(output[3]!) as NodeJS.ResourceUsage;
  return {
    json: JSON.parse(stdout) as Json,
    seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: usage.maxRSS / 1024,
  };
}
