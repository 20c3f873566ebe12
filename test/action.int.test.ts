import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from './helpers/act';
import { read } from './helpers/git';

const [, TEN_LINES] = /```yaml\n([^`]*)/.exec(read(ROOT, 'docs/action.md'));

test('the action pins every action that it uses by its commit', () => {
  const versions = read(ROOT, 'action.yml').match(/(?<=uses: \S+@)\S+/g);
  expect(versions.filter((version) => !/^[\da-f]{40}$/.test(version))).toEqual([]);
});

test.each([
  ['Linux', 'X64', 'chrome', ''],
  ['Linux', 'ARM64', '', ''],
  ['Linux', 'ARM64', 'chrome', 'no Chrome'],
  ['macOS', 'ARM64', '', 'this one is macOS'],
  ['Windows', 'X64', '', 'this one is Windows'],
])(
  "the action's first step judges %s on %s with the browser '%s'",
  (RUNNER_OS, RUNNER_ARCH, BROWSER, cause) => {
    const [{ run }] = parse(read(ROOT, 'action.yml')).runs.steps;
    const env = { PATH: process.env.PATH, RUNNER_OS, RUNNER_ARCH, BROWSER };
    const { status, stdout } = spawnSync('bash', ['-c', run], { env, encoding: 'utf8' });
    expect([status, stdout]).toEqual([cause ? 1 : 0, expect.stringContaining(cause)]);
  },
);

test("the README's workflow is the manual's, and has ten lines", () => {
  expect(TEN_LINES.match(/\n/g)).toHaveLength(10);
  expect(read(ROOT, 'README.md')).toContain(TEN_LINES);
});
