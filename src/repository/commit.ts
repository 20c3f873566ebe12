// Commits a run on the remote's tip, pushes it, and then brings the checkout up to date.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../bot/node/settings';
import { today } from '../game/calendar';
import type { DayRecord } from '../record/day-record';
import { withSection } from '../record/node/readme';
import type { PlayedDay } from '../record/node/results';
import { RESULTS } from '../record/paths';
import { applyAdditions, uncommittedAdditions, type Additions, type Applied } from './additions';
import { Git, RepositoryError } from './git';
import { unpack } from './pack';
import { RecordPaths, recordPlace } from './record-paths';
import { Remote, withRetries } from './remote';
import { withWorktree } from './worktree';

export interface CommitOptions {
  /** A folder that another job has packed, to take the games from in place of the checkout. */
  readonly from?: string | undefined;
  /** The seconds to wait before each retry. */
  readonly waits?: number[];
}

export interface CommitReport extends Pick<Applied, 'days' | 'warnings' | 'problems'> {
  readonly message: string;
  /** The commit that was pushed, if one was needed. */
  readonly commit: string | undefined;
}

interface PushResult extends Applied {
  readonly commit: string | undefined;
  /** The remote's last commit afterwards. */
  readonly tip: string;
}

/** Merges this run's days and answers into the remote's tip, and pushes that as one commit. */
export async function commitRun(
  settings: Settings,
  { from, waits }: CommitOptions = {},
): Promise<CommitReport> {
  const git = Git.open(settings.home);
  const remote = new Remote(git);
  const paths = new RecordPaths(git.folder, recordPlace(settings));
  const shared = remote.lastShared();
  const found = from ? unpack(from, today()) : uncommittedAdditions(git, paths);
  if (found.days.length + found.answers.length === 0) {
    if (shared) requireResultsPushed(git, paths, shared);
    const { problems } = found;
    return {
      message: 'Nothing new to commit.',
      commit: undefined,
      days: [],
      warnings: [],
      problems,
    };
  }

  const additions = { ...found, days: found.days.map((played) => withRunName(played, git)) };
  const tryPush = pusher(git, { remote, paths, additions, settings });
  const pushed = await withRetries(tryPush, waits);
  const { commit, subject, days, tip, hasAllAnswers } = pushed;
  const problems = [...found.problems, ...pushed.problems];
  // Catching up replaces the checkout's record, so it waits until the remote has all of that.
  const isAllPushed = problems.length === 0 && hasAllAnswers;
  const notes = isAllPushed ? catchUp(git, { branch: remote.branch, shared, tip, paths }) : [];
  return {
    message: commit ? `Committed and pushed "${subject}".` : whyNoCommit(problems),
    commit,
    days,
    warnings: [...pushed.warnings, ...notes],
    problems,
  };
}

interface PushContext {
  readonly remote: Remote;
  readonly paths: RecordPaths;
  readonly additions: Additions;
  readonly settings: Settings;
}

/** Returns a function that commits on the remote's tip and pushes. It is safe to call again. */
function pusher(git: Git, { remote, paths, additions, settings }: PushContext): () => PushResult {
  let last: PushResult | undefined;
  return () => {
    const tip = remote.fetchTip();
    // A push can arrive although its reply is lost.
    if (last?.commit && git.isAncestor(last.commit, tip)) return { ...last, tip };
    last = withWorktree(git, { commit: tip, paths }, (worktree) => {
      const applied = applyAdditions(worktree, additions, settings.spoilers);
      const commit = worktree.commit(`${applied.subject}\n\n[skip ci]`);
      return { ...applied, commit, tip: commit ?? tip };
    });
    if (last.commit) remote.push(last.commit, tip);
    return last;
  };
}

/**
 * A merge adds no run twice, and knows a workflow's run by its name. Guesses that were played by hand
 * get a name here, which is the same whenever this checkout sends them. A win needs none,
 * since merging it twice changes nothing.
 */
function withRunName(played: PlayedDay, git: Git): PlayedDay {
  const { day, base } = played;
  if (day.outcome === 'won' || !isDeepStrictEqual(day.runs, base?.runs)) return played;
  const name = createHash('sha256').update(JSON.stringify([git.folder, day.attempts]));
  const named: DayRecord = { ...day, runs: [...(day.runs ?? []), name.digest('hex').slice(0, 12)] };
  return { ...played, day: named };
}

/** Only the owner knows whether a commit of theirs is meant to be pushed. */
function requireResultsPushed(git: Git, paths: RecordPaths, shared: string): void {
  const results = paths.nameOf(RESULTS);
  const [file] = git.files('diff', '--name-only', '--diff-filter=d', shared, 'HEAD', '--', results);
  if (file) throw new RepositoryError(`${file} is in a commit that is not pushed. Run "git push".`);
}

function whyNoCommit(problems: readonly string[]): string {
  return problems.length > 0
    ? 'Nothing was committed.'
    : 'Nothing new to commit: the remote already has these games, or an earlier win of the same day.';
}

interface CatchUpOptions {
  readonly branch: string;
  /** The last commit of the checkout that came from the remote. */
  readonly shared: string | undefined;
  readonly tip: string;
  readonly paths: RecordPaths;
}

/**
 * Brings a checkout to the remote's tip once that has the checkout's games. It changes nothing of the
 * owner's: where it would have to, it returns a warning instead.
 */
function catchUp(git: Git, options: CatchUpOptions): string[] {
  try {
    moveBranch(git, options);
    return [];
  } catch (error) {
    if (!(error instanceof RepositoryError)) throw error;
    const [reason] = error.message.split('\n');
    return [
      `The remote has the games, but this checkout is behind it. ${reason} To catch up, run "git stash --include-untracked" and "git pull --no-rebase".`,
    ];
  }
}

function moveBranch(git: Git, { branch, shared, tip, paths }: CatchUpOptions): void {
  if (!git.isAncestor('HEAD', tip) && git.run('rev-parse', 'HEAD') !== shared) {
    throw new RepositoryError('It has commits that are not pushed.');
  }
  const changedBy = (...pathspecs: string[]) =>
    git.files('diff', '--name-only', '--no-renames', 'HEAD', tip, '--', ...pathspecs);
  const botsPaths = hasOwnersEdits(git, paths.readme) ? paths.data : paths.all;
  const botsFiles = new Set(changedBy(...botsPaths));
  const edited = new Set(
    git.files('status', '--porcelain', '--no-renames', '-uall').map((line) => line.slice(3)),
  );
  const inTheWay = changedBy().find((file) => edited.has(file) && !botsFiles.has(file));
  if (inTheWay) throw new RepositoryError(`It has changes to ${inTheWay} that are not committed.`);

  if (botsFiles.size > 0) {
    const listed = ['--pathspec-from-file=-', '--pathspec-file-nul'];
    const names = [...botsFiles].join('\0');
    git.runWithInput(names, 'restore', '--source', tip, '--staged', '--worktree', ...listed);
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
