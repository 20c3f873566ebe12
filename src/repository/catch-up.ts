import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { withSection } from '../record/node/readme';
import { RepositoryError, type Git } from './git';
import type { Layout } from './layout';

interface Move {
  readonly branch: string;
  /** The last commit of the checkout that came from the remote. */
  readonly shared: string | undefined;
  readonly tip: string;
  readonly layout: Layout;
}

/**
 * Brings a checkout to the remote's tip once that has the checkout's games. It changes nothing of the
 * owner's, and gives a warning where it would have to.
 */
export function catchUp(git: Git, move: Move): string[] {
  try {
    moveBranch(git, move);
    return [];
  } catch (error) {
    if (!(error instanceof RepositoryError)) throw error;
    const [reason] = error.message.split('\n');
    return [
      `The remote has the games, but this checkout is behind it. ${reason} To catch up, run "git stash --include-untracked" and "git pull --no-rebase".`,
    ];
  }
}

function moveBranch(git: Git, { branch, shared, tip, layout }: Move): void {
  if (!git.isAncestor('HEAD', tip) && git.run('rev-parse', 'HEAD') !== shared) {
    throw new RepositoryError('It has commits that are not pushed.');
  }
  const changedBy = (...paths: string[]) =>
    git.files('diff', '--name-only', '--no-renames', 'HEAD', tip, '--', ...paths);
  const botsPaths = hasOwnersEdits(git, layout.readme) ? layout.data : layout.all;
  const botsFiles = new Set(changedBy(...botsPaths));
  const edited = new Set(
    git.files('status', '--porcelain', '--no-renames', '-uall').map((line) => line.slice(3)),
  );
  const inTheWay = changedBy().find((file) => edited.has(file) && !botsFiles.has(file));
  if (inTheWay) throw new RepositoryError(`It has changes to ${inTheWay} that are not committed.`);

  if (botsFiles.size > 0) {
    const listed = ['--pathspec-from-file=-', '--pathspec-file-nul'];
    const names = [...botsFiles].join('\0');
    git.feed(names, 'restore', '--source', tip, '--staged', '--worktree', ...listed);
  }
  git.run('checkout', '--quiet', '-B', branch, tip);
  git.run('update-ref', `refs/remotes/origin/${branch}`, tip);
}

/** Whether a README differs from the last commit's anywhere but between the bot's markers. */
function hasOwnersEdits(git: Git, readme: string | undefined): boolean {
  if (!readme) return false;
  const file = path.join(git.folder, readme);
  const versions = [git.read('HEAD', readme), existsSync(file) ? readFileSync(file, 'latin1') : ''];
  const [before, now] = versions.map((text = '') => withSection(text, '').replaceAll('\r\n', '\n'));
  return before !== now;
}
