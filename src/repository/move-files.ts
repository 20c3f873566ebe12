// `git checkout` removes each file before it writes the new one, and locks the index meanwhile.
// Here each file and the index is made aside and then renamed, so a kill or a full disk spoils none.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileError, isSystemError } from '../files/file-error';
import { entryAt } from '../files/links';
import { RepositoryError, type Git } from './git';

export interface Move {
  readonly commit: string;
  /** The files that get the commit's version in the index. */
  readonly changed: readonly string[];
  /** Those that also do in the work tree. */
  readonly present: readonly string[];
}

/** Makes some files what they are in a commit. It moves no branch. */
export function moveFiles(git: Git, move: Move): void {
  // A rename needs the same disk, which the temporary folder may not be on.
  const scratch = path.join(git.gitFolder(), 'fivegreen-catch-up');
  try {
    rmSync(scratch, { recursive: true, force: true });
    mkdirSync(path.join(scratch, 'files'), { recursive: true });
    moveThrough(scratch, git, move);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new RepositoryError(fileError('write', `in ${git.folder}`, error).message);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function moveThrough(scratch: string, git: Git, { commit, changed, present }: Move): void {
  const index = path.join(git.gitFolder(), 'index');
  const oldIndex = readFileSync(index);
  const newIndex = path.join(scratch, 'index');
  writeFileSync(newIndex, oldIndex);
  git.withIndex(newIndex).reset(commit, changed);
  const drafts = draftFiles(scratch, git, commit, present);
  const requireIndex = () => {
    if (existsSync(`${index}.lock`) || !readFileSync(index).equals(oldIndex))
      throw new RepositoryError(`Another git command is using it, or has left ${index}.lock.`);
  };

  requireIndex();
  for (const name of present) {
    const [draft, file] = [path.join(drafts, name), path.join(git.folder, name)];
    if (entryAt(draft)) {
      mkdirSync(path.dirname(file), { recursive: true });
      renameSync(draft, file);
    } else rmSync(file, { force: true });
  }
  requireIndex();
  renameSync(newIndex, index);
}

/** Writes those of these files that the commit has, as a checkout would. Returns their folder. */
function draftFiles(scratch: string, git: Git, commit: string, names: readonly string[]): string {
  const drafts = git.withWorkTree(path.join(scratch, 'files'), path.join(scratch, 'tree'), commit);
  const removed = new Set(git.changedFiles('HEAD', commit, 'D'));
  const kept = names.filter((name) => !removed.has(name));
  drafts.checkoutIndex(kept);
  // An owner's rule that all files are text has git convert the line ends even in a picture.
  const pictures = kept.filter((name) => name.endsWith('.png'));
  git.blobs(pictures.map((name) => `${commit}:${name}`)).forEach((stored, at) => {
    if (stored.toString('latin1', 0, 4) === '\x89PNG')
      writeFileSync(path.join(drafts.folder, pictures[at]!), stored);
  });
  return drafts.folder;
}
