import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { packageRoot } from '../../src/files/package-root';

/** Has the command report its own peak memory, in kilobytes, on a fourth stream. */
const REPORT_MEMORY = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs the built command with `--json`, and measures the whole process. */
export function timed<Json>(args: readonly string[]): {
  json: Json;
  seconds: number;
  megabytes: number;
} {
  const command = path.join(packageRoot, 'bin/fivegreen.js');
  const start = performance.now();
  const { stdout, stderr, output } = spawnSync(
    process.execPath,
    ['--import', REPORT_MEMORY, command, ...args, '--json'],
    // This folder has no past answers of its own for the command to pick up.
    { cwd: __dirname, stdio: Array(4).fill('pipe'), encoding: 'utf8', maxBuffer: Infinity },
  );
  const seconds = (performance.now() - start) / 1000;
  if (stdout === '') throw new Error(`fivegreen ${args.join(' ')} failed: ${stderr}`);
  return { json: JSON.parse(stdout) as Json, seconds, megabytes: Number(output[3]) / 1024 };
}
