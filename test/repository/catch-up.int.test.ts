// However the checkout's catching up is cut short, each file is whole and the next run finishes it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { BIN } from '../helpers/cli';
import { writeFiles } from '../helpers/folders';
import { cloneOf, commitFiles, git, pushFiles, read, readmeWith } from '../helpers/git';
import { originWith, runOf, shown, subjectsIn, win } from '../helpers/repository';

const WIN = win(['crane', 'kefir']);

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

/** A checkout with a win to commit, whose owner has pushed from elsewhere meanwhile. */
function behindRun() {
  const origin = originWith({ 'code.ts': 'one' });
  const run = runOf(origin);
  pushFiles(origin, { 'README.md': readmeWith('none', 'New.'), 'code.ts': 'two' });
  writeFiles(run.folder, WIN);
  return { origin, ...run };
}

async function expectToFinish({ origin, folder, commit }) {
  expect([WIN['README.md'].trim(), shown(origin, 'README.md')]).toContain(
    read(folder, 'README.md').trim(),
  );
  expect(['one', 'two']).toContain(read(folder, 'code.ts'));
  pushFiles(origin, { 'code.ts': 'three' });
  expect(await commit()).toMatchObject({ warnings: [], problems: [] });
  expect(git(folder, 'status', '--short', '--branch')).toBe('## main...origin/main');
  expect([read(folder, 'code.ts'), subjectsIn(origin).length]).toEqual(['three', 4]);
}

test('kill -9 while git writes the README', async () => {
  const run = behindRun();
  const pushed = `git --git-dir "${run.origin}" log -1 --format=%s | grep -q Wordle`;
  writeFiles(run.folder, { '.git/info/attributes': 'README.md filter=kill\n' });
  git(run.folder, 'config', 'filter.kill.smudge', `${pushed} && kill -9 0; cat`);
  const child = spawn(process.execPath, [BIN, 'daily', 'commit'], {
    cwd: run.folder,
    detached: true,
    stdio: 'ignore',
  });
  expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);
  git(run.folder, 'config', '--unset', 'filter.kill.smudge');
  await expectToFinish(run);
});

test.each(['README.md', 'screenshots/card-light.svg', '.git/index'])(
  'a disk that is full when %s has its turn',
  async (name) => {
    const run = behindRun();
    const { renameSync } = fs;
    const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (to !== path.join(fs.realpathSync(run.folder), name)) return renameSync(from, to);
      throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'rename' });
    });
    syncBuiltinESMExports();
    expect((await run.commit()).warnings).toEqual([expect.stringContaining('the disk is full')]);
    spy.mockRestore();
    syncBuiltinESMExports();
    await expectToFinish(run);
  },
);

test.each([
  ['an ignored file', { '.git/info/exclude': 'new.txt', 'new.txt': 'mine' }, 'new.txt'],
  ['a folder', { 'new.txt/notes': 'mine' }, 'new.txt/notes'],
  ['an edit that git is told to overlook', { 'code.ts': 'mine' }, 'code.ts'],
])("%s of the owner's in the way stays", async (_, files, name) => {
  const origin = originWith({ 'code.ts': 'one' });
  const { folder, commit } = runOf(origin);
  pushFiles(origin, { [name.split('/')[0]]: 'theirs' });
  git(folder, 'update-index', '--assume-unchanged', 'code.ts');
  const { warnings } = await commit({ ...WIN, ...files });
  expect([warnings, read(folder, name)]).toEqual([[expect.stringContaining('behind')], 'mine']);
});

test('files and folders may trade places, and a submodule may move on', async () => {
  const origin = originWith({ notes: 'one', 'docs/a/b': 'one' });
  const owner = cloneOf(origin);
  const pushSubmodule = (digit) => {
    git(owner, 'update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},sub`);
    git(owner, 'commit', '--message', 'Move on');
    git(owner, 'push');
  };
  pushSubmodule('1');
  const { folder, commit } = runOf(origin);
  git(owner, 'rm', '-r', 'notes', 'docs');
  commitFiles(owner, { 'notes/a': 'two', docs: 'two' });
  pushSubmodule('2');

  const { warnings, files } = await commit(WIN);
  expect([warnings, files]).toEqual([[], expect.arrayContaining(['docs', 'notes/a'])]);
  expect(git(folder, 'status', '--short', '--branch')).toBe('## main...origin/main');
});

test('a sparse checkout gains no file outside it', async () => {
  const origin = originWith();
  const { folder, commit } = runOf(origin);
  git(folder, 'sparse-checkout', 'set', 'results', 'screenshots', 'wordlists');
  pushFiles(origin, { 'lib/new': '' });
  expect((await commit(WIN)).warnings).toEqual([]);
  expect(fs.existsSync(path.join(folder, 'lib'))).toBe(false);
});

test('a run with nothing to commit leaves the checkout where it is', async () => {
  const origin = originWith({ 'code.ts': 'one' });
  const { folder, commit } = runOf(origin, { WORDLE_LIVE: 'false' });
  pushFiles(origin, { 'code.ts': 'two' });
  await commit();
  expect(read(folder, 'code.ts')).toBe('one');
});
