import { setTimeout as sleep } from 'node:timers/promises';
import { GitError, RepositoryError, type Git } from './git';

/** The seconds between tries, which add up to half a minute. */
const WAITS = [1, 2, 4, 8, 15];

/** The remote refused, or did not answer. Another try may succeed. */
class TransientError extends RepositoryError {
  override readonly name = 'TransientError';
}

/** The branch on `origin` that has the name of the one checked out. */
export class Remote {
  readonly branch: string;

  constructor(private readonly git: Git) {
    this.branch = currentBranch(git);
    if (!git.remoteUrl('origin')) {
      throw new RepositoryError('There is no remote called origin. Add one with "git remote add".');
    }
  }

  /** The last commit of this checkout that is known to have come from the remote. */
  lastShared(): string | undefined {
    return this.git.mergeBase('HEAD', `refs/remotes/origin/${this.branch}`);
  }

  /** Leaves `origin/BRANCH` alone, which `lastShared` needs to see through a forced push. */
  fetchTip(): string {
    try {
      return this.git.fetch('origin', `refs/heads/${this.branch}`);
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      if (error.stderr.includes("couldn't find remote ref"))
        throw new RepositoryError(
          `The remote has no branch ${this.branch}. Push the branch first.`,
        );
      throw new TransientError(
        `The remote cannot be read. Check the connection and token.\n${error.stderr}`,
      );
    }
  }

  /** Moves the branch from `tip` on to a commit that descends from it. */
  push(commit: string, tip: string): void {
    try {
      // Without the lease, a branch that was set back a moment ago would get its old commits again.
      this.git.push('origin', `refs/heads/${this.branch}`, commit, tip);
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      const { stderr } = error;
      if (/refusing to allow .* workflow/.test(stderr)) {
        throw new RepositoryError(
          `The push was refused. It changes a workflow, so run it from a shell, or add the secret UPDATE_TOKEN: see docs/forks.md.\n${stderr}`,
        );
      }
      throw new TransientError(
        `The push was refused. Check that the workflow has "permissions: contents: write", and that no rule protects the branch ${this.branch}.\n${stderr}`,
      );
    }
  }
}

export function currentBranch(git: Git): string {
  const branch = git.branch();
  if (branch) return branch;
  throw new RepositoryError(
    'HEAD is detached, so there is no branch to commit to. Run "git switch BRANCH", or run the workflow on a branch and not on a tag or a pull request.',
  );
}

/** Does some work with the remote, and starts it again after a wait whenever the remote refuses. */
export async function withRetries<Result>(work: () => Result, waits = WAITS): Promise<Result> {
  for (const seconds of waits) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof TransientError)) throw error;
    }
    // Runs that have collided must not all come back at the same moment.
    await sleep(seconds * (750 + 500 * Math.random()));
  }
  return work();
}
