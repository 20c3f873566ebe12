// Runs every check, cheapest first, and ends with the totals.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import cypress from 'cypress';

interface Totals {
  passed: number;
  failed: number;
}

const succeeds = (command: string) =>
  spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

function lint(): Totals {
  return { passed: 0, failed: succeeds('npm run lint') ? 0 : 1 };
}

function unitTests(): Totals {
  const folder = mkdtempSync(path.join(tmpdir(), 'fivegreen-totals-'));
  const file = path.join(folder, 'vitest.json');
  const ok = succeeds(`npx vitest run --reporter=default --reporter=json --outputFile="${file}"`);
  const report = JSON.parse(existsSync(file) ? readFileSync(file, 'utf8') : '{}') as Record<
    string,
    number
  >;
  rmSync(folder, { recursive: true });
  // A file that fails to load has no failed test to count.
  return { passed: report.numPassedTests ?? 0, failed: report.numFailedTests || (ok ? 0 : 1) };
}

async function browserTests(): Promise<Totals> {
  const result = await cypress.run({ quiet: true, env: { grepTags: '@browser @site' } });
  if ('totalPassed' in result) return { passed: result.totalPassed, failed: result.totalFailed };
  console.error(result.message);
  return { passed: 0, failed: 1 };
}

async function main(): Promise<void> {
  // The owner's settings must not steer a test, and no test may ever reach the live page.
  for (const name of Object.keys(process.env)) {
    if (/^(WORDLE_|GITHUB_(STEP_SUMMARY|OUTPUT|REPOSITORY|EVENT_NAME)$)/.test(name))
      Reflect.deleteProperty(process.env, name);
  }
  Object.assign(process.env, { WORDLE_URL: 'http://127.0.0.1:9/', CYPRESS_CRASH_REPORTS: '0' });

  const all = [lint(), unitTests(), await browserTests()];
  const sum = (kind: keyof Totals) => all.reduce((total, each) => total + each[kind], 0);
  console.log(`\n${sum('passed')} passed, ${sum('failed')} failed`);
  process.exitCode = sum('failed') > 0 ? 1 : 0;
}

void main();
