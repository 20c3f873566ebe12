import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileError } from '../files/file-error';
import { entryAt, filesUnder, pathWithin, realPath } from '../files/links';
import { README_NAME } from '../record/node/find-readme';
import { RepositoryError, type Git, type IndexEntry } from './git';
import type { RecordPaths, RecordPlace } from './record-paths';

/**
 * The record as one commit has it, in a temporary folder with an index of its own. A commit that is
 * made from it owes nothing to the checkout's files, index or unpushed commits. It is not
 * made with `git worktree`.
 */
export interface Worktree {
  readonly top: string;
  readonly place: RecordPlace;
  /** Commits what has been written since. Returns the id, or undefined if nothing has changed. */
  commit(message: string): string | undefined;
}

interface WorktreeOptions {
  readonly commit: string;
  readonly paths: RecordPaths;
  /** Git's name for the README that the owner has named. Any with a usual name are there anyway. */
  readonly readme?: string | undefined;
}

const MODES = { file: '100644', link: '120000', submodule: '160000' };

export function withWorktree<Result>(
  checkout: Git,
  options: WorktreeOptions,
  work: (worktree: Worktree) => Result,
): Result {
  const { commit, paths } = options;
  return withTemporaryFolder((scratch) => {
    const top = path.join(realPath(scratch), 'files');
    mkdirSync(top);
    const git = checkout.withWorkTree(top, path.join(scratch, 'index'), commit);
    const entries = git.indexEntries();
    checkOut(git, entries, options);
    const before = digestsIn(top);

    return work({
      top,
      place: paths.placeIn(top),
      commit(message) {
        const changed = [...digestsIn(top)].filter(([name, digest]) => before.get(name) !== digest);
        stage(
          git,
          entries,
          changed.map(([name]) => name),
        );
        const tree = git.writeTree();
        const isChanged = tree !== git.revParse(`${commit}^{tree}`);
        return isChanged ? checkout.commitTree(tree, commit, message) : undefined;
      },
    });
  });
}

/** Writes out all that the bot may read or write, and whatever stands in the place of its folders. */
function checkOut(
  git: Git,
  entries: readonly IndexEntry[],
  { paths, readme }: WorktreeOptions,
): void {
  const top = git.folder;
  const links = entries.filter(({ mode }) => mode === MODES.link);
  writeLinks(git, links);
  const followed = (name: string) => pathWithin(top, realPath(path.join(top, name))) ?? name;
  const isIn = (folder: string, name: string) => `${name}/`.startsWith(`${folder}/`);

  const folders = paths.dayFolders.map(followed);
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
  ].map(followed);
  const isWanted = (entry: IndexEntry) =>
    isReadme(entry) || wanted.some((name) => isIn(name, entry.name) || isIn(entry.name, name));
  writeFiles(
    git,
    entries.filter((entry) => entry.mode !== MODES.link && isWanted(entry)),
  );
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
  for (const name of names) {
    const mode = entries.find((entry) => entry.name === name)?.mode ?? MODES.file;
    if (mode === MODES.link || mode === MODES.submodule) continue;
    if (filtered.has(name)) git.add([name]);
    else git.addUnfiltered(name, mode);
  }
}

function digestsIn(folder: string): Map<string, string> {
  const files = filesUnder(folder).filter((name) => entryAt(path.join(folder, name))!.isFile());
  const digestOf = (name: string) =>
    createHash('sha1')
      .update(readFileSync(path.join(folder, name)))
      .digest('hex');
  return new Map(files.map((name) => [name, digestOf(name)]));
}

export function withTemporaryFolder<Result>(work: (folder: string) => Result): Result {
  let folder: string;
  try {
    folder = mkdtempSync(path.join(tmpdir(), 'fivegreen-git-'));
  } catch (error) {
    throw fileError('write', tmpdir(), error);
  }
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
