import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from './helpers/act';
import { temporaryFolder } from './helpers/folders';
import { read } from './helpers/git';

const [, TWO_JOBS] = /```yaml\n([^`]*)/.exec(read(ROOT, 'docs/action.md'));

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

test.each([
  ['has Chrome', { 'google-chrome': '' }, 1000, '', /google-chrome$/],
  ['has none', {}, 1000, '', /no Chrome.*two jobs.*browser: electron/],
  ['is root', { 'google-chrome': '' }, 0, '', /root.*two jobs.*browser: electron/],
  ['is root', {}, 0, 'chrome', /root.*two jobs.*browser: electron/],
  ['is root', {}, 0, 'electron', /WORDLE_BROWSER=electron$/],
])('in one job, a runner that %s, %j, %i, with the browser %j', (_, programs, user, name, said) => {
  const { run } = parse(read(ROOT, 'action.yml')).runs.steps.find((step) =>
    step.name?.includes('sandbox'),
  );
  const scripts = { ...programs, id: `echo ${user}` };
  const folder = temporaryFolder({ ...scripts, 'fivegreen.sh': '' });
  for (const script of Object.keys(scripts)) chmodSync(path.join(folder, script), 0o755);
  const summary = path.join(folder, 'summary');
  const env = { PATH: folder, RUNNER_TEMP: folder, GITHUB_STEP_SUMMARY: summary };
  const { status } = spawnSync('/bin/bash', ['-ec', run], {
    env: { ...env, WORDLE_BROWSER: name },
  });
  expect(read(folder, status === 0 ? 'fivegreen.sh' : 'summary').trim()).toMatch(said);
});

test("the README's workflow is the manual's, and the job that plays may only read", () => {
  expect(read(ROOT, 'README.md')).toContain(TWO_JOBS);
  const { play, commit } = parse(TWO_JOBS).jobs;
  expect([play, commit].map((job) => [job.permissions, job.steps[1].with])).toEqual([
    [{ contents: 'read' }, { part: 'play' }],
    [{ contents: 'write' }, { part: 'commit' }],
  ]);
});
