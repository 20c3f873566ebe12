// Runs the static checks, Vitest and the browser specs side by side, and ends with the totals.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import cypress from 'cypress';
import { isolateEnvironment } from '../test/helpers/environment';

interface Totals {
  passed: number;
  failed: number;
}

/** The output is held back, because the browser specs print theirs meanwhile. */
async function run(command: string): Promise<{ output: string; isOk: boolean }> {
  const child = spawn(`${command} 2>&1`, { shell: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  return { output, isOk: code === 0 };
}

async function lint(): Promise<Totals & { output: string }> {
  const { output, isOk } = await run('npm run lint');
  return { passed: 0, failed: isOk ? 0 : 1, output };
}

async function unitTests(): Promise<Totals & { output: string }> {
  const folder = mkdtempSync(path.join(tmpdir(), 'fivegreen-totals-'));
  const file = path.join(folder, 'vitest.json');
  const { output, isOk } = await run(
    `npx vitest run --reporter=default --reporter=json --outputFile="${file}"`,
  );
  const report = JSON.parse(existsSync(file) ? readFileSync(file, 'utf8') : '{}') as Record<
    string,
    number
  >;
  rmSync(folder, { recursive: true });
  // A file that fails to load has no failed test to count.
  const failed = report.numFailedTests || (isOk ? 0 : 1);
  return { passed: report.numPassedTests ?? 0, failed, output };
}

async function browserTests(): Promise<Totals> {
  const configFile = 'cypress.test.config.ts';
  const result = await cypress.run({ quiet: true, runnerUi: false, configFile });
  if ('totalPassed' in result) return { passed: result.totalPassed, failed: result.totalFailed };
  console.error(result.message);
  return { passed: 0, failed: 1 };
}

async function main(): Promise<void> {
  isolateEnvironment();
  const [linted, unit, browser] = await Promise.all([lint(), unitTests(), browserTests()]);
  console.log(unit.output, linted.output);

  const all = [linted, unit, browser];
  const sum = (kind: keyof Totals) => all.reduce((total, each) => total + each[kind], 0);
  console.log(`\n${sum('passed')} passed, ${sum('failed')} failed`);
  process.exitCode = sum('failed') > 0 ? 1 : 0;
}

void main();
