// For a fork's owner: `start` begins their own record, and `update` takes upstream's code.
import { clearInherited } from '../src/record/upkeep';
import { DATA, README } from './repository/data';
import { git, RepositoryError, stage, tryGit } from './repository/git';
import { mergeUpstream } from './repository/merge-upstream';
import { push } from './repository/push';
import { runScript } from './repository/run-script';

function start(args: string[]): string {
  requireCleanTree();
  const origin = tryGit('remote', 'get-url', 'origin').output.trim();
  clearInherited(
    '.',
    process.env.GITHUB_REPOSITORY || /([^/:]+\/[^/]+?)(\.git)?\/?$/.exec(origin)?.[1],
  );
  if (stage([...DATA, README]).length === 0) return 'There are no inherited results to clear.';
  git('commit', '--message', 'Start my own record');
  return `The inherited results are cleared, and the past answers kept. ${deliver(args)}`;
}

function update(args: string[]): string {
  requireCleanTree();
  const remote = tryGit('remote', 'get-url', 'upstream').output.trim();
  const upstream = args.find((argument) => argument !== '--push') || remote;
  if (!upstream) {
    throw new RepositoryError('Name the repository to update from: npm run fork:update -- ADDRESS');
  }
  if (!mergeUpstream(upstream)) return 'Already up to date.';
  return `Upstream's code is merged, and your record kept. ${deliver(args)}`;
}

function requireCleanTree(): void {
  if (
    git('status', '--porcelain', '--untracked-files=no') +
      git('status', '--porcelain', '--', ...DATA) ===
    ''
  )
    return;
  throw new RepositoryError('There are uncommitted changes. Commit or stash them first.');
}

function deliver(args: string[]): string {
  if (!args.includes('--push')) return 'Run "git push" to publish this.';
  push('.');
  return 'Pushed.';
}

runScript({ start, update });
