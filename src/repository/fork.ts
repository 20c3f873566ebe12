// What the two commands for forks share: each makes one whole commit or none, and may push it.
import type { Settings } from '../bot/node/settings';
import { Git, RepositoryError } from './git';
import { Layout, recordPlace } from './layout';
import { currentBranch, Remote, withRetries } from './remote';

/** Makes a commit if one is needed, and gives sentences on what it did. */
export type ForkStep = (git: Git) => string[];

interface ForkOptions {
  readonly push: boolean;
  /** The seconds to wait after each refusal. */
  readonly waits?: number[];
}

export async function runForkStep(
  step: ForkStep,
  settings: Settings,
  { push, waits }: ForkOptions,
): Promise<string[]> {
  const git = Git.open(settings.home);
  currentBranch(git);
  requireCleanTree(git, settings);
  const start = git.run('rev-parse', 'HEAD');
  if (!push) {
    const said = undoneOnFailure(git, start, () => step(git));
    return git.isAncestor('HEAD', start) ? said : [...said, 'Run "git push" to publish this.'];
  }

  const remote = new Remote(git);
  const shared = remote.lastShared();
  const tryOnce = () => {
    const tip = remote.fetchTip();
    // Each try begins at the remote's tip, so nothing is rebased, and nothing removed comes back.
    if (start === shared || git.isAncestor(start, tip)) git.run('reset', '--keep', tip);
    else if ((shared && !git.isAncestor(shared, tip)) || !git.isAncestor(tip, start)) {
      throw new RepositoryError(
        'The remote has changed since you made your unpushed commits. Run "git pull", and then this again.',
      );
    }
    const said = step(git);
    if (git.isAncestor('HEAD', tip)) return said;
    remote.push(git.run('rev-parse', 'HEAD'), tip);
    return [...said, 'Pushed.'];
  };
  return withRetries(() => undoneOnFailure(git, start, tryOnce), waits);
}

/** Upstream keeps its record at the top, and a fork may keep its own in `WORDLE_OUT`. */
export function forkLayouts(git: Git, settings: Settings): Layout[] {
  const places = [{ out: git.folder, history: undefined }, settings].map(recordPlace);
  const [top, own] = places.map((place) => new Layout(git.folder, place)) as [Layout, Layout];
  return own.folder === top.folder ? [own] : [top, own];
}

/** What is not committed is not in the history either, so it could not be had back. */
function requireCleanTree(git: Git, settings: Settings): void {
  const data = forkLayouts(git, settings).flatMap((layout) => layout.data);
  const [change] = [
    ...git.files('status', '--porcelain', '--untracked-files=no').map((line) => line.slice(3)),
    ...git.files('ls-files', '--others', '--exclude=.*', '--', ...data),
  ];
  if (change) {
    throw new RepositoryError(`${change} has uncommitted changes. Commit or stash them first.`);
  }
}

function undoneOnFailure(git: Git, start: string, work: () => string[]): string[] {
  try {
    return work();
  } catch (error) {
    // The tree was clean, so this loses nothing. If the index is locked, its files are put back.
    if (!git.attempt(['reset', '--hard', start]).ok) git.run('checkout-index', '--all', '--force');
    throw error;
  }
}
