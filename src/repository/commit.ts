// Commits a run on the remote's tip, pushes it, and then brings the checkout up to date.
import { createHash } from 'node:crypto';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../bot/node/settings';
import { realPath } from '../files/links';
import { today } from '../game/calendar';
import type { Game } from '../game/games';
import { scoreOf, type DayRecord } from '../record/day-record';
import {
  gamesIn,
  hasPicture,
  readLiveDay,
  readResultFiles,
  type PlayedDay,
  type ResultFile,
} from '../record/node/results';
import { dateIn, picturePath } from '../record/paths';
import { applyAdditions, uncommittedAdditions, type Additions, type Applied } from './additions';
import { catchUp } from './catch-up';
import { Git } from './git';
import { isCutShort } from './move-checkout';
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
  /** Those that were written in the checkout. */
  readonly files: readonly string[];
  /** The commit that was pushed, if one was needed. */
  readonly commit: string | undefined;
  /** The games whose puzzle of the run's day is won on the remote. */
  readonly won: readonly Game[];
}

interface PushResult extends Applied, Pick<CommitReport, 'commit' | 'won'> {
  /** The remote's last commit afterwards. */
  readonly tip: string;
}

/**
 * Merges this run's days and answers into the remote's tip, redraws the README's section there, and
 * pushes that as one commit.
 */
export async function commitRun(
  settings: Settings,
  { from, waits }: CommitOptions = {},
): Promise<CommitReport> {
  const git = Git.open(settings.home);
  const remote = new Remote(git);
  const paths = new RecordPaths(git.folder, recordPlace(settings));
  const shared = remote.lastShared();
  const found = from ? unpack(from, today()) : uncommittedAdditions(git, paths);
  const additions = { ...found, days: found.days.map((played) => withRunName(played, git)) };
  const pushed = await withRetries(
    pusher(git, { remote, shared, paths, additions, settings }),
    waits,
  );

  const { commit, subject, days, won, tip, hasAllAnswers } = pushed;
  const problems = [...found.problems, ...pushed.problems];
  const hasWork = commit !== undefined || found.days.length + found.answers.length > 0;
  // Catching up replaces the checkout's record, so it waits until the remote has all of that.
  const readme = paths.readmeFor(settings);
  const { files, warnings } =
    (hasWork || isCutShort(git)) && problems.length === 0 && hasAllAnswers
      ? catchUp(git, { branch: remote.branch, shared, tip, paths, readme })
      : { files: [], warnings: [] };
  return {
    message: commit ? `Committed and pushed "${subject}".` : whyNoCommit(found, problems),
    commit,
    days,
    won,
    files,
    warnings: [...pushed.warnings, ...warnings],
    problems,
  };
}

interface PushContext {
  readonly remote: Remote;
  /** The last commit of the checkout that came from the remote. */
  readonly shared: string | undefined;
  readonly paths: RecordPaths;
  readonly additions: Additions;
  readonly settings: Settings;
}

/** Returns a function that commits on the remote's tip and pushes. It is safe to call again. */
function pusher(git: Git, context: PushContext): () => PushResult {
  let last: PushResult | undefined;
  return () => {
    const tip = context.remote.fetchTip();
    // A push can arrive although its reply is lost.
    if (last?.commit && git.isAncestor(last.commit, tip)) return { ...last, tip };
    last = commitOn(tip, git, context);
    if (last.commit) context.remote.push(last.commit, tip);
    return last;
  };
}

function commitOn(tip: string, git: Git, context: PushContext): PushResult {
  const { paths, additions, settings } = context;
  // The README is named as its owner did, since its links count from there even if it is a link.
  const { readme: named } = settings;
  const readme =
    named &&
    path.relative(git.folder, path.join(realPath(path.dirname(named)), path.basename(named)));
  // A run that ends just after midnight belongs to the day of its games.
  const runDate =
    additions.days
      .map(({ day }) => day.date)
      .sort()
      .at(-1) ?? today();
  const unpushed = unpushedResults(git, context);
  const dates = [
    runDate,
    ...[...additions.days.map(({ day }) => day), ...unpushed].map(({ date }) => date),
  ];

  return withWorktree(git, { commit: tip, paths, readme, dates }, (worktree) => {
    const { top, place } = worktree;
    const display = { ...settings, top, readme: readme && path.join(top, readme) };
    const applied = applyAdditions(worktree, additions, display, today());
    const subject = settings.commitMessage.replaceAll('{games}', () => applied.subject);
    const commit = worktree.commit(`${subject}\n\n[skip ci]`);
    const won = settings.games
      .map(({ game }) => game)
      .filter((game) => readLiveDay(place.folder, game, runDate)?.outcome === 'won');
    // Only the owner knows whether a commit of theirs is meant to be pushed.
    const lacking = unpushed
      .filter(({ day }) => !isOnRemote(day!, paths.placeIn(git.folder).folder, place.folder))
      .map(
        (file) =>
          `${paths.nameOf(file.path)} is in a commit that is not pushed. Commit what else is here, and run "git pull --no-rebase" and "git push".`,
      );
    const problems = [...applied.problems, ...lacking];
    return { ...applied, subject, commit, won, problems, tip: commit ?? tip };
  });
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

/** The live results that an unpushed commit holds, or whose picture it does. */
function unpushedResults(git: Git, { paths, shared }: PushContext): ResultFile[] {
  if (shared === git.head()) return [];
  const unpushed = new Set(
    shared ? git.changedFiles(shared, 'HEAD') : git.indexEntries().map(({ name }) => name),
  );
  const dates = [...unpushed].flatMap((name) => dateIn(name) ?? []);
  const { folder } = paths.placeIn(git.folder);
  const isUnpushed = (name: string) => unpushed.has(paths.gitPathOf(path.join(folder, name))!);
  return gamesIn(folder)
    .flatMap((game) => readResultFiles(folder, game, dates))
    .filter((file) => isUnpushed(file.path) || isUnpushed(picturePath(file.game, file.date)))
    .filter(({ day }) => day && !day.practice);
}

function isOnRemote(day: DayRecord, folder: string, remoteFolder: string): boolean {
  const theirs = readLiveDay(remoteFolder, day.game, day.date);
  if (theirs?.outcome === 'won') return hasPicture(remoteFolder, day) || !hasPicture(folder, day);
  return theirs !== undefined && day.outcome !== 'won' && scoreOf(theirs) >= scoreOf(day);
}

function whyNoCommit({ days }: Additions, problems: readonly string[]): string {
  if (problems.length > 0) return 'Nothing was committed.';
  return days.length > 0
    ? 'Nothing new to commit: the remote already has these games, or an earlier win of the same day.'
    : 'Nothing new to commit.';
}
