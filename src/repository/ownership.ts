// Which days of a record a repository played itself, and which came with it when it was forked.
import { existsSync, readFileSync } from 'node:fs';
import { isPlayedBy, type DayRecord, type Repository } from '../record/day-record';
import type { Git } from './git';

export const START_SUBJECT = 'Start my own record';
export const UPDATE_SUBJECT = 'Update from upstream';

export interface Clues {
  readonly git: Git | undefined;
  readonly repository: Repository | undefined;
  /** Every day of the record. Those with both a name and an id tell whose the name was. */
  readonly days: readonly DayRecord[];
  /** The last commit of the repository that this one was forked from. */
  readonly upstream?: string | undefined;
}

/** Gives a test for a day and its result file, as git names that. */
export function inheritanceTest(clues: Clues): (day: DayRecord, file: string) => boolean {
  const { git, repository, days, upstream } = clues;
  const ids = new Map(
    days.filter((day) => day.repositoryId).map((day) => [keyOf(day.repository), day.repositoryId]),
  );
  const self = repository && {
    ...repository,
    id: repository.id ?? ids.get(keyOf(repository.name)),
  };
  let isOwnFile: ((file: string) => boolean) | undefined;

  return (day, file) => {
    const id = day.repositoryId ?? ids.get(keyOf(day.repository));
    const isOwn = self && isPlayedBy({ ...day, ...(id && { repositoryId: id }) }, self);
    if (isOwn !== undefined) return !isOwn;
    // Nobody forks their own repository, so another name of the same owner's is an earlier name.
    if (self && day.repository && ownerOf(day.repository) === ownerOf(self.name)) return false;
    isOwnFile ??= git ? ownFileTest(git, upstream) : () => false;
    return !isOwnFile(file);
  };
}

/** The history tells which files this repository's own commits have written. */
function ownFileTest(git: Git, upstream: string | undefined): (file: string) => boolean {
  fetchWholeHistory(git);
  const lastWith = (subject: string) =>
    git.run('log', '-1', '--first-parent', '--format=%H', `--grep=^${subject}$`);
  if (!upstream && lastWith(START_SUBJECT)) return () => true;

  const writtenIn = (...range: string[]) =>
    git.files('log', '--format=', '--name-only', '--no-renames', '--no-merges', ...range);
  const update = lastWith(UPDATE_SUBJECT);
  const theirs = upstream ?? (update && git.ask('rev-parse', '--verify', `${update}^2`));
  const created = creationTime();
  const own = new Set(
    theirs ? writtenIn(`${theirs}..HEAD`) : created ? writtenIn(`--since=${created}`) : [],
  );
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

function ownerOf(name: string): string {
  return keyOf(name).split('/')[0]!;
}
