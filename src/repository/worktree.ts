import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileError } from '../files/file-error';
import { Git } from './git';
import type { RecordPaths, RecordPlace } from './record-paths';

/**
 * The record as one commit has it, in a temporary folder with an index of its own. A commit that is
 * made from it owes nothing to the checkout's files, index or unpushed commits. It is not
 * made with `git worktree`.
 */
export interface Worktree {
  readonly top: string;
  readonly place: RecordPlace;
  /** Commits what has been written since. Returns the id, or undefined if nothing has changed. */
  commit(message: string): string | undefined;
}

export function withWorktree<Result>(
  checkout: Git,
  { commit, paths }: { readonly commit: string; readonly paths: RecordPaths },
  work: (worktree: Worktree) => Result,
): Result {
  return withTemporaryFolder((scratch) => {
    const top = path.join(scratch, 'files');
    mkdirSync(top);
    const git = new Git(top, {
      GIT_DIR: checkout.run('rev-parse', '--absolute-git-dir'),
      GIT_WORK_TREE: top,
      GIT_INDEX_FILE: path.join(scratch, 'index'),
    });
    git.run('read-tree', commit);
    const files = git.run('ls-files', '-z', '--', ...paths.all);
    git.runWithInput(files, 'checkout-index', '--index', '-z', '--stdin');

    return work({
      top,
      place: paths.placeIn(top),
      commit(message) {
        // Neither an ignore rule nor a sparse checkout may keep a win out.
        git.run('add', '--force', '--sparse', '--ignore-removal', '.');
        const tree = git.run('write-tree');
        if (tree === git.run('rev-parse', `${commit}^{tree}`)) return undefined;
        return git.withAuthor().run('commit-tree', '-p', commit, '-m', message, tree);
      },
    });
  });
}

export function withTemporaryFolder<Result>(work: (folder: string) => Result): Result {
  let folder: string;
  try {
    folder = mkdtempSync(path.join(tmpdir(), 'fivegreen-git-'));
  } catch (error) {
    throw fileError('write', tmpdir(), error);
  }
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
