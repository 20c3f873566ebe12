import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './helpers/act';
import { temporaryFolder } from './helpers/folders';
import { cloneOf, git, pushFiles } from './helpers/git';
import { originWith } from './helpers/repository';

test('v1 only moves forward, in whatever order the runs come', () => {
  const origin = originWith();
  const [first, second, undone, removed] = ['one', 'two', 'one', 'three'].map((code) => {
    pushFiles(origin, { code });
    return git(origin, 'rev-parse', 'main');
  });
  const runner = cloneOf(origin);
  git(origin, 'update-ref', 'refs/heads/main', undone);

  const codeAfterReleasing = (commit) => {
    const code = git(runner, 'show', `${commit}:code`);
    git(runner, 'checkout', commit);
    const release = temporaryFolder({ code, 'wordlists/past-answers.csv': '' });
    execFileSync('bash', [path.join(ROOT, 'scripts/move-v1.sh'), release], {
      cwd: runner,
      env: { ...process.env, PUSH_TOKEN: 'none', GITHUB_SERVER_URL: 'http://127.0.0.1:9' },
      stdio: 'pipe',
    });
    return git(origin, 'show', 'v1:code');
  };
  expect([first, undone, second, removed].map(codeAfterReleasing)).toEqual(Array(4).fill('one'));

  pushFiles(origin, { code: 'four' });
  git(runner, 'fetch');
  const newest = git(origin, 'rev-parse', 'main');
  expect([newest, undone].map(codeAfterReleasing)).toEqual(['four', 'four']);
});
