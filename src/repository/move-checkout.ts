// `git checkout` removes each file before it writes the new one, and locks the index meanwhile.
// Here each file and the index is made aside and then renamed, so a kill or a full disk spoils none.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileError, isSystemError } from '../files/file-error';
import { entryAt, filesUnder } from '../files/links';
import { RepositoryError, type Git } from './git';

interface Move {
  readonly branch: string;
  readonly commit: string;
  /** The files that differ between the branch and the commit. */
  readonly changed: readonly string[];
}

/** A rename needs the same disk, which the temporary folder may not be on. */
function scratchOf(git: Git): string {
  return path.join(git.gitFolder(), 'fivegreen-catch-up');
}

/** Whether a move was begun and not finished. */
export function isCutShort(git: Git): boolean {
  return existsSync(scratchOf(git));
}

/** Moves the checkout to a commit, over whatever these files hold. Returns those that it writes. */
export function moveCheckout(git: Git, move: Move): string[] {
  const scratch = scratchOf(git);
  try {
    const drafts = path.join(scratch, 'drafts');
    rmSync(drafts, { recursive: true, force: true });
    mkdirSync(path.join(drafts, 'files'), { recursive: true });
    const written = move.changed.length > 0 ? moveFiles(drafts, git, move) : [];
    git.updateRef(`refs/heads/${move.branch}`, move.commit);
    git.updateRef(`refs/remotes/origin/${move.branch}`, move.commit);
    rmSync(scratch, { recursive: true });
    return written;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new RepositoryError(fileError('write', `in ${git.folder}`, error).message);
  }
}

function moveFiles(scratch: string, git: Git, { commit, changed }: Move): string[] {
  const index = path.join(git.gitFolder(), 'index');
  const oldIndex = readFileSync(index);
  const newIndex = path.join(scratch, 'index');
  writeFileSync(newIndex, oldIndex);
  git.withIndex(newIndex).reset(commit, changed);
  const entryOf = (name: string) => entryAt(path.join(git.folder, name));
  const removed = new Set(git.changedFiles('HEAD', commit, 'D'));
  // A sparse checkout has some files in its index alone.
  const watched = git.withIndex(newIndex).watchedFiles();
  const kept = changed.filter((name) => !removed.has(name) && (watched.has(name) || entryOf(name)));
  const drafts = draftFiles(scratch, git, commit, kept);
  const requireIndex = () => {
    if (existsSync(`${index}.lock`) || !readFileSync(index).equals(oldIndex))
      throw new RepositoryError(`Another git command is using it, or has left ${index}.lock.`);
  };

  requireIndex();
  for (const name of removed) {
    if (entryOf(name)?.isDirectory() === false) rmSync(path.join(git.folder, name));
  }
  // A submodule's draft is an empty folder, and its own files are not this checkout's.
  const written = kept.filter(
    (name) => !entryAt(path.join(drafts, name))!.isDirectory() || !entryOf(name),
  );
  for (const name of written) {
    const file = path.join(git.folder, name);
    if (entryOf(name)?.isDirectory() && filesUnder(file).length === 0)
      rmSync(file, { recursive: true });
    mkdirSync(path.dirname(file), { recursive: true });
    renameSync(path.join(drafts, name), file);
  }
  requireIndex();
  renameSync(newIndex, index);
  return written;
}

/** Writes these files of a commit, as a checkout would. Returns their folder. */
function draftFiles(scratch: string, git: Git, commit: string, names: readonly string[]): string {
  const drafts = git.withWorkTree(path.join(scratch, 'files'), path.join(scratch, 'tree'), commit);
  drafts.checkoutIndex(names);
  // An owner's rule that all files are text has git convert the line ends even in a picture.
  const pictures = names.filter((name) => name.endsWith('.png'));
  git.blobs(pictures.map((name) => `${commit}:${name}`)).forEach((stored, at) => {
    if (stored.toString('latin1', 0, 4) === '\x89PNG')
      writeFileSync(path.join(drafts.folder, pictures[at]!), stored);
  });
  return drafts.folder;
}
