// Which days of a record a repository played itself, and which came with it when it was forked.
import { existsSync, readFileSync } from 'node:fs';
import { listed } from '../common/wording';
import { isPlayedBy, type DayRecord, type Repository } from '../record/day-record';
import { RepositoryError, type Git } from './git';

export const START_SUBJECT = 'Start my own record';
export const UPDATE_SUBJECT = 'Update from upstream';

type FileTest = (file: string) => boolean;

export interface Evidence {
  readonly git: Git | undefined;
  readonly repository: Repository | undefined;
  /** Every day of the record. Those with both a name and an id tell whose the name was. */
  readonly days: readonly DayRecord[];
  /** The last commit of the repository that this one was forked from. */
  readonly upstream?: string | undefined;
}

/** Returns a test of whether a day was inherited. `file` is its result's path from the checkout's top. */
export function inheritanceChecker(evidence: Evidence): (day: DayRecord, file: string) => boolean {
  const { git, repository, days, upstream } = evidence;
  const ids = new Map(
    days.filter((day) => day.repositoryId).map((day) => [keyOf(day.repository), day.repositoryId]),
  );
  const self = repository && {
    ...repository,
    id: repository.id ?? ids.get(keyOf(repository.name)),
  };
  const isOwnByName = (day: DayRecord): boolean | undefined => {
    if (!self) return undefined;
    const id = day.repositoryId ?? ids.get(keyOf(day.repository));
    // Nobody forks their own repository, so another name of the same owner's is an earlier name.
    const isSameOwner = ownerOf(day.repository) === ownerOf(self.name) || undefined;
    return isPlayedBy({ ...day, ...(id && { repositoryId: id }) }, self) ?? isSameOwner;
  };

  let isOwnFile: FileTest | undefined;
  const isOwnByHistory = (file: string): boolean => {
    isOwnFile ??=
      (git && ownFileTest(git, upstream)) ??
      noFileIsOwn(days.filter((day) => isOwnByName(day) === undefined));
    return isOwnFile(file);
  };
  return (day, file) => !(isOwnByName(day) ?? isOwnByHistory(file));
}

/** With no history to go by, all such days are inherited. Throws if two owners played: one may be us. */
function noFileIsOwn(days: readonly DayRecord[]): FileTest {
  const owners = new Set(days.map((day) => ownerOf(day.repository)).filter(Boolean));
  if (owners.size < 2) return () => false;
  throw new RepositoryError(
    `The results were played under the names ${listed([...owners])}, and one of those may be yours. Name the repository that you forked: npm run fork:start -- ADDRESS`,
  );
}

/** The history may tell which files this repository's own commits have written. */
function ownFileTest(git: Git, upstream: string | undefined): FileTest | undefined {
  fetchWholeHistory(git);
  const lastWith = (subject: string) =>
    git.run('log', '-1', '--first-parent', '--format=%H', `--grep=^${subject}$`);
  if (!upstream && lastWith(START_SUBJECT)) return () => true;

  const writtenIn = (range: string) =>
    git.files('log', '--format=', '--name-only', '--no-renames', '--no-merges', range);
  const update = lastWith(UPDATE_SUBJECT);
  const theirs = upstream ?? (update && git.tryRun('rev-parse', '--verify', `${update}^2`));
  const created = creationTime();
  if (!theirs && !created) return undefined;
  const own = new Set(writtenIn(theirs ? `${theirs}..HEAD` : `--since=${created}`));
  return (file) => own.has(file);
}

/** A workflow's checkout has only the last commit. */
export function fetchWholeHistory(git: Git): void {
  if (git.run('rev-parse', '--is-shallow-repository') === 'true') {
    const ref = git.run('branch', '--show-current') || 'HEAD';
    git.run('fetch', '--quiet', '--no-tags', '--unshallow', '--refmap=', 'origin', ref);
  }
}

/** When this repository was made or forked, which GitHub tells a workflow. */
function creationTime(): string | undefined {
  const file = process.env.GITHUB_EVENT_PATH;
  if (!file || !existsSync(file)) return undefined;
  const event = JSON.parse(readFileSync(file, 'utf8')) as {
    repository?: { created_at?: string | number };
  };
  const time = event.repository?.created_at;
  // The event of a push gives seconds, and every other gives a date.
  return typeof time === 'number' ? new Date(time * 1000).toISOString() : time;
}

function keyOf(name = ''): string {
  return name.toLowerCase();
}

function ownerOf(name: string | undefined): string {
  return keyOf(name).split('/')[0]!;
}
