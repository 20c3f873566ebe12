// The two commands for forks: start a record of one's own, and update from upstream.
// Each makes one whole commit or none, and may push it.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../bot/node/settings';
import { counted } from '../common/wording';
import { withTemporaryFolder } from '../files/temporary-folder';
import { isInherited, type DayRecord } from '../record/day-record';
import { sectionIn, withSection } from '../record/markers';
import { clearRecord, planClearing } from '../record/node/clear';
import { README } from '../record/paths';
import { Git, RepositoryError } from './git';
import { RecordPaths, recordPlace } from './record-paths';
import { currentBranch, Remote, withRetries } from './remote';

/** Makes a commit if one is needed, and returns sentences on what it did. */
export type ForkStep = (git: Git) => string[];

interface ForkOptions {
  readonly push: boolean;
  /** The seconds to wait before each retry. */
  readonly waits?: number[];
}

export async function runForkStep(
  step: ForkStep,
  settings: Settings,
  { push, waits }: ForkOptions,
): Promise<string[]> {
  const git = Git.open(settings.home);
  const branch = currentBranch(git);
  requireCleanTree(git, settings);
  const start = git.head();
  if (!push) {
    const messages = undoneOnFailure(git, start, () => step(git));
    return git.isAncestor('HEAD', start)
      ? messages
      : [...messages, 'Run "git push" to publish this.'];
  }

  const remote = new Remote(git);
  const shared = remote.lastShared();
  const tryOnce = () => {
    const tip = remote.fetchTip();
    // Each try begins at the remote's tip, so nothing is rebased, and nothing removed comes back.
    if (start === shared || git.isAncestor(start, tip)) git.checkout(branch, tip);
    else if ((shared && !git.isAncestor(shared, tip)) || !git.isAncestor(tip, start)) {
      throw new RepositoryError(
        'The remote has changed since you made your unpushed commits. Run "git pull", and then this again.',
      );
    }
    const messages = step(git);
    if (git.isAncestor('HEAD', tip)) return messages;
    remote.push(git.head(), tip);
    return [...messages, 'Pushed.'];
  };
  return withRetries(() => undoneOnFailure(git, start, tryOnce), waits);
}

/** Upstream keeps its record at the top, and a fork may keep its own in `WORDLE_OUT`. */
function recordsOfFork(git: Git, settings: Settings): RecordPaths[] {
  const top = new RecordPaths(git.folder, recordPlace({ out: git.folder, history: undefined }));
  const own = new RecordPaths(git.folder, recordPlace(settings));
  return own.folder === top.folder ? [own] : [top, own];
}

/** Upstream's README, and any other that has the bot's section. */
function readmesOf(records: readonly RecordPaths[], settings: Settings): string[] {
  return [...new Set([README, ...records.flatMap((paths) => paths.readmeFor(settings) ?? [])])];
}

/** What is not committed is not in the history either, so it could not be had back. */
function requireCleanTree(git: Git, settings: Settings): void {
  const data = recordsOfFork(git, settings).flatMap((paths) => paths.data);
  const [change] = [
    ...[...git.status()].flatMap(([name, state]) => (state === '??' ? [] : name)),
    ...git.dirtyFiles(data),
  ];
  if (change) {
    throw new RepositoryError(`${change} has uncommitted changes. Commit or stash them first.`);
  }
}

function undoneOnFailure(git: Git, start: string, work: () => string[]): string[] {
  try {
    return work();
  } catch (error) {
    // The tree was clean, so this loses nothing.
    git.resetHard(start);
    throw error;
  }
}

interface StartOptions {
  readonly settings: Settings;
  /** The address of the repository that this one was forked from. */
  readonly upstream: string | undefined;
  /** Only says what would be removed. */
  readonly isDryRun: boolean;
}

/** Removes the days that a fork has inherited, and commits that. */
export function startOwnRecord({ settings, upstream, isDryRun }: StartOptions): ForkStep {
  return (git) => {
    const records = recordsOfFork(git, settings);
    const folders = records.map((paths) => paths.placeIn(git.folder).folder);
    const test = inheritanceTest(settings, upstream);
    const plans = folders.map((folder) => planClearing(folder, test));
    const days = plans.flatMap((plan) => plan.days);
    const problems = plans.flatMap((plan) => plan.problems);
    if (days.length === 0) {
      const staying = describe(folders.flatMap((folder) => planClearing(folder, hasId).days));
      const hint = `None was played by ${upstream}. If one of these is upstream, give its address:`;
      const others = !settings.repositoryId && staying.length > 0 ? [hint, ...staying] : [];
      return ['There are no inherited results to clear.', ...others, ...problems];
    }

    const list = [...describe(days), ...problems];
    if (isDryRun)
      return ['These inherited results would be removed, with their pictures:', ...list];
    const warnings = plans.flatMap((plan, at) =>
      clearRecord(folders[at]!, plan, { ...settings, top: git.folder }),
    );
    const pathspecs = [...records.flatMap((paths) => paths.data), ...readmesOf(records, settings)];
    git.add(git.dirtyFiles(pathspecs));
    git.commit('Start my own record');
    return [
      'These inherited results are removed, with their pictures. The past answers stay.',
      ...list,
      ...warnings,
    ];
  };
}

/** Only a workflow is told its repository's id. Elsewhere, upstream's results are known by its name. */
function inheritanceTest(
  { repositoryId }: Settings,
  upstream: string | undefined,
): (day: DayRecord) => boolean {
  if (repositoryId) return (day) => isInherited(day, repositoryId);
  const name = /([^/:]+\/[^/]+?)(\.git)?\/?$/.exec(upstream ?? '')?.[1]?.toLowerCase();
  if (name) return (day) => hasId(day) && day.repository?.toLowerCase() === name;
  throw new RepositoryError(
    'Name the repository that you forked, so that its results can be told from yours: npm run fork:start -- ADDRESS',
  );
}

function hasId(day: DayRecord): boolean {
  return day.repositoryId !== undefined;
}

/** One line for each game and player. */
function describe(days: readonly DayRecord[]): string[] {
  const groups = new Map<string, string[]>();
  for (const { game, repository, date } of days) {
    const group = `${game.name}, played by ${repository}`;
    const dates = groups.get(group) ?? [];
    dates.push(date);
    groups.set(group, dates);
  }
  return [...groups].map(([group, dates]) => {
    const span = [...new Set([dates.sort()[0], dates.at(-1)])].join(' to ');
    return `${group}: ${counted(dates.length, 'day')}, ${span}.`;
  });
}

const MAX_NAMED = 10;

/** Merges upstream's code, leaves this repository's record as it is, and commits that. */
export function updateFromUpstream(settings: Settings, upstream: string): ForkStep {
  return (git) => {
    const theirs = fetchUpstream(git, upstream);
    if (git.isAncestor(theirs, 'HEAD')) return ['Already up to date.'];
    merge(git, theirs, settings);
    return ["Upstream's code is merged, and your record kept."];
  };
}

/** Returns upstream's last commit. */
function fetchUpstream(git: Git, upstream: string): string {
  git.unshallow();
  const theirs = git.fetch(upstream, 'HEAD');
  if (git.mergeBase('HEAD', theirs)) return theirs;
  throw new RepositoryError(`${upstream} shares no history with this clone. Check the address.`);
}

function merge(git: Git, theirs: string, settings: Settings): void {
  const records = recordsOfFork(git, settings);
  // The READMEs are found first, since the merge may add or change some.
  const readmes = readmesOf(records, settings);
  git.startMerge(theirs);
  for (const name of records.flatMap((paths) => paths.data)) keepOurs(git, name);
  for (const readme of readmes) mergeReadme(git, readme, theirs);

  const clashes = git.conflicts();
  if (clashes.length > 0) {
    const more = clashes.length > MAX_NAMED ? ` and ${clashes.length - MAX_NAMED} more` : '';
    throw new RepositoryError(
      `You and upstream have changed the same lines of ${clashes.slice(0, MAX_NAMED).join(', ')}${more}, so nothing was updated. Undo your change there, or merge by hand.`,
    );
  }
  git.commit('Update from upstream');
}

function keepOurs(git: Git, name: string): void {
  git.remove(name);
  if (git.revParse(`HEAD:${name}`)) git.restore('HEAD', [name]);
}

/** With this bot's section put into all three versions, only the prose is left to merge. */
function mergeReadme(git: Git, readme: string, theirs: string): void {
  const base = git.mergeBase('HEAD', theirs)!;
  const texts = ['HEAD', base, theirs].flatMap((commit) => git.read(commit, readme) ?? []);
  if (texts.length < 3) return keepOurs(git, readme);
  const section = sectionIn(texts[0]!) ?? '';
  withTemporaryFolder((scratch) => {
    const files = texts.map((text, index) => {
      const file = index === 0 ? path.join(git.folder, readme) : path.join(scratch, String(index));
      writeFileSync(file, withSection(text, section), 'latin1');
      return file;
    });
    git.mergeFile(...(files as [string, string, string]));
  });
  git.add([readme]);
}
