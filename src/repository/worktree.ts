import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { entryAt, filesUnder, pathWithin, realPath } from '../files/links';
import { withTemporaryFolder } from '../files/temporary-folder';
import type { Game } from '../game/games';
import type { DayRecord } from '../record/day-record';
import { README_NAME } from '../record/node/find-readme';
import { liveDaysIn } from '../record/node/results';
import { dateIn, gameFolder, RESULTS } from '../record/paths';
import { RepositoryError, type Git, type IndexEntry } from './git';
import type { RecordPaths, RecordPlace } from './record-paths';

/**
 * The record as one commit has it, in a temporary folder with an index of its own. A commit that is
 * made from it owes nothing to the checkout's files, index or unpushed commits. It is not
 * made with `git worktree`. Only the newest days and those asked for are written out, so that a long
 * record costs little more than a short one.
 */
export interface Worktree {
  readonly top: string;
  readonly place: RecordPlace;
  /** A game's days that are not written out. */
  readonly otherDays: (game: Game) => DayRecord[];
  /** Commits what has been written since. Returns the id, or undefined if nothing has changed. */
  commit(message: string): string | undefined;
}

interface WorktreeOptions {
  readonly commit: string;
  readonly paths: RecordPaths;
  /** Git's name for the README that the owner has named. Any with a usual name are there anyway. */
  readonly readme?: string | undefined;
  /** The days to write out, however old they are. */
  readonly dates: readonly string[];
}

/** So many of each folder's days are enough to find its game and its last wins. */
const NEWEST_DAYS = 10;

const MODES = { file: '100644', link: '120000', submodule: '160000' };

export function withWorktree<Result>(
  checkout: Git,
  options: WorktreeOptions,
  work: (worktree: Worktree) => Result,
): Result {
  const { commit, paths } = options;
  return withTemporaryFolder((scratch) => {
    const top = path.join(scratch, 'files');
    mkdirSync(top);
    const git = checkout.withWorkTree(top, path.join(scratch, 'index'), commit);
    const entries = git.indexEntries();
    const leftOut = checkOut(git, entries, options);
    const before = digestsIn(top);

    return work({
      top,
      place: paths.placeIn(top),
      otherDays(game) {
        const folder = followed(top, paths.nameOf(gameFolder(RESULTS, game)));
        const results = (leftOut.get(folder) ?? []).filter(({ name }) => name.endsWith('.json'));
        const contents = git.blobs(results.map(({ id }) => id));
        const names = results.map(({ name }) => name.slice(folder.length + 1));
        return liveDaysIn(new Map(names.map((name, at) => [name, contents[at]!])), game);
      },
      commit(message) {
        const after = digestsIn(top);
        const changed = [...after.keys()].filter((name) => after.get(name) !== before.get(name));
        stage(git, entries, changed);
        const tree = git.writeTree();
        const isChanged = tree !== git.revParse(`${commit}^{tree}`);
        return isChanged ? checkout.commitTree(tree, commit, message) : undefined;
      },
    });
  });
}

/**
 * Writes out all that the bot may read or write, and whatever stands in the place of its folders.
 * Returns the old days' files that it leaves out, by their folders.
 */
function checkOut(
  git: Git,
  entries: readonly IndexEntry[],
  { paths, readme, dates }: WorktreeOptions,
): Map<string, IndexEntry[]> {
  const top = git.folder;
  const links = entries.filter(({ mode }) => mode === MODES.link);
  writeLinks(git, links);
  const isIn = (folder: string, name: string) => name === folder || name.startsWith(`${folder}/`);

  const folders = paths.dayFolders.map((name) => followed(top, name));
  const submodule = entries.find(
    ({ mode, name }) => mode === MODES.submodule && folders.some((folder) => isIn(name, folder)),
  );
  if (submodule) {
    throw new RepositoryError(
      `${submodule.name} is a submodule, so the record cannot be committed there. Give the bot another folder, as with "out: wordle" or WORDLE_OUT=wordle.`,
    );
  }
  const isReadme = ({ name }: IndexEntry) => README_NAME.test(path.posix.basename(name));
  const isInRecord = ({ name }: IndexEntry) => folders.some((folder) => isIn(folder, name));
  const wanted = [
    ...paths.data,
    ...(readme ? [readme] : []),
    ...links.filter((link) => isReadme(link) || isInRecord(link)).map(({ name }) => name),
  ].map((name) => followed(top, name));
  const isWanted = (entry: IndexEntry) =>
    wanted.some((name) => isIn(name, entry.name) || isIn(entry.name, name)) || isReadme(entry);

  const files = entries.filter((entry) => entry.mode !== MODES.link && isWanted(entry));
  // Only git can turn a result that Git LFS holds into its text.
  const results = files.flatMap(({ name }) => (name.endsWith('.json') ? name : []));
  const leftOut = oldDaysAmong(files, dates, new Set([...wanted, ...git.filteredAmong(results)]));
  const skipped = new Set([...leftOut.values()].flat());
  writeFiles(
    git,
    files.filter((entry) => !skipped.has(entry)),
  );
  return leftOut;
}

/** The files of days that are neither among these dates nor new in any folder, by their folders. */
function oldDaysAmong(
  files: readonly IndexEntry[],
  dates: readonly string[],
  needed: ReadonlySet<string>,
): Map<string, IndexEntry[]> {
  const folders = new Map<string, IndexEntry[]>();
  for (const entry of files.filter(({ name }) => dateIn(name) && !needed.has(name))) {
    const folder = entry.name.slice(0, entry.name.lastIndexOf('/'));
    (folders.get(folder) ?? folders.set(folder, []).get(folder)!).push(entry);
  }
  // Git lists a folder in the order of its names, which is that of the dates.
  const newest = [...folders.values()].flatMap((entries) => entries.slice(-NEWEST_DAYS));
  const kept = new Set([...dates, ...newest.map(({ name }) => dateIn(name))]);
  const isOld = ({ name }: IndexEntry) => !kept.has(dateIn(name));
  return new Map([...folders].map(([folder, entries]) => [folder, entries.filter(isOld)]));
}

/** Git's name for the place that a name leads to. */
function followed(top: string, name: string): string {
  return pathWithin(top, realPath(path.join(top, name))) ?? name;
}

/** A link that leads out of the worktree becomes a file, so that nothing is written through it. */
function writeLinks(git: Git, links: readonly IndexEntry[]): void {
  const files = links.map(({ name }) => path.join(git.folder, name));
  const hasLinks = git.isOn('core.symlinks') ?? true;
  git.blobs(links.map(({ id }) => id)).forEach((target, at) => {
    mkdirSync(path.dirname(files[at]!), { recursive: true });
    if (hasLinks) symlinkSync(target, files[at]!);
  });
  for (const file of files.filter((each) => !hasLinks || !pathWithin(git.folder, realPath(each)))) {
    rmSync(file, { force: true });
    writeFileSync(file, '');
  }
}

/** A submodule becomes an empty file, which nothing can be written into. */
function writeFiles(git: Git, entries: readonly IndexEntry[]): void {
  const filtered = git.filteredAmong(entries.map(({ name }) => name));
  const plain = entries.filter(({ mode, name }) => mode !== MODES.submodule && !filtered.has(name));
  const contents = git.blobs(plain.map(({ id }) => id));
  const write = ({ name }: IndexEntry, bytes: Buffer | '') => {
    mkdirSync(path.dirname(path.join(git.folder, name)), { recursive: true });
    writeFileSync(path.join(git.folder, name), bytes);
  };
  plain.forEach((entry, at) => write(entry, contents[at]!));
  git.checkoutIndex([...filtered]);
  for (const entry of entries.filter(({ mode }) => mode === MODES.submodule)) {
    if (!filtered.has(entry.name)) write(entry, '');
  }
}

/** Neither an ignore rule nor a sparse checkout keeps a file out, and no line end is converted. */
function stage(git: Git, entries: readonly IndexEntry[], names: readonly string[]): void {
  const filtered = git.filteredAmong(names);
  const files = names
    .map((name) => ({ name, mode: entries.find((each) => each.name === name)?.mode ?? MODES.file }))
    .filter(({ mode }) => mode !== MODES.link && mode !== MODES.submodule);
  git.add(files.flatMap(({ name }) => (filtered.has(name) ? name : [])));
  git.addUnfiltered(files.filter(({ name }) => !filtered.has(name)));
}

function digestsIn(folder: string): Map<string, string> {
  const files = filesUnder(folder).filter((name) => entryAt(path.join(folder, name))!.isFile());
  const digestOf = (name: string) =>
    createHash('sha1')
      .update(readFileSync(path.join(folder, name)))
      .digest('hex');
  return new Map(files.map((name) => [name, digestOf(name)]));
}
