// Brings a checkout to the remote's tip, once that has all of the checkout's games.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { entryAt, pathWithin, realPath } from '../files/links';
import { withSection } from '../record/markers';
import { isOwnOrFree } from '../record/node/own-files';
import { gamesIn } from '../record/node/results';
import { RECORD_FOLDERS } from '../record/paths';
import { Git, RepositoryError } from './git';
import { moveFiles } from './move-files';
import { RecordPaths } from './record-paths';

export interface CatchUpOptions {
  readonly branch: string;
  /** The last commit of the checkout that came from the remote. */
  readonly shared: string | undefined;
  readonly tip: string;
  readonly paths: RecordPaths;
  /** Git's name for the README that has the bot's section. */
  readonly readme: string | undefined;
}

/**
 * It changes nothing of the owner's: where it would have to, it returns a warning instead. If it is
 * killed, each file is the old or the new one, and the next call goes on from there.
 */
export function catchUp(git: Git, options: CatchUpOptions): string[] {
  const behind = 'The remote has the games, but this checkout is behind it.';
  if (git.isInProgress()) {
    return [`${behind} It is in the middle of a merge. Finish that, and run this again.`];
  }
  try {
    moveBranch(git, options);
    return [];
  } catch (error) {
    if (!(error instanceof RepositoryError)) throw error;
    const reason = error.message
      .split('\n')
      .slice(0, 2)
      .join(' ')
      .replace(/\s+/g, ' ')
      .replace(/\.?$/, '.');
    return [
      `${behind} ${reason} To catch up, commit what is here, and run "git pull --no-rebase".`,
    ];
  }
}

function moveBranch(git: Git, options: CatchUpOptions): void {
  const { branch, shared, tip } = options;
  if (!git.isAncestor('HEAD', tip) && git.head() !== shared) {
    throw new RepositoryError('It has commits that are not pushed.');
  }
  const changed = git.changedFiles('HEAD', tip);
  if (changed.length > 0) {
    const [states, watched] = [git.status(), git.watchedFiles()];
    const exists = (name: string) => entryAt(path.join(git.folder, name)) !== undefined;
    const isUntouched = (name: string) => !states.has(name) && (watched.has(name) || !exists(name));
    const inTheWay = changed.find(
      (name) =>
        isBlocked(git, name) ||
        !(isUntouched(name) || isExpendable(git, name, states.get(name), options)),
    );
    if (inTheWay)
      throw new RepositoryError(`It has changes to ${inTheWay} that are not committed.`);
    // A sparse checkout has some files in its index alone.
    const added = new Set(git.changedFiles('HEAD', tip, 'A'));
    const present = changed.filter((name) => exists(name) || states.has(name) || added.has(name));
    moveFiles(git, { commit: tip, changed, present });
  }
  git.updateRef(`refs/heads/${branch}`, tip);
  git.updateRef(`refs/remotes/origin/${branch}`, tip);
}

/** Whether a folder is in a file's place, or something else in the place of one of its folders. */
function isBlocked(git: Git, name: string): boolean {
  const steps = name.split('/');
  return steps.some((_, at) => {
    const entry = entryAt(path.join(git.folder, ...steps.slice(0, at + 1)));
    return entry !== undefined && entry.isDirectory() === (at === steps.length - 1);
  });
}

/** Whether a changed file holds nothing that the remote lacks. `state` is its status in git. */
function isExpendable(git: Git, name: string, state = '', options: CatchUpOptions): boolean {
  const { tip } = options;
  const isOnRemote = (id: string | undefined) =>
    [tip, ...git.commitsChanging(name, 'HEAD', tip)].some(
      (commit) => git.revParse(`${commit}:${name}`) === id,
    );
  // What was staged and then changed again is in no file.
  if (/^[^ ?][^ ]$/.test(state) && !isOnRemote(git.revParse(`:0:${name}`))) return false;
  if (holdsOnlyBotsWork(git, name, options)) return true;
  const entry = entryAt(path.join(git.folder, name));
  return entry ? entry.isFile() && isOnRemote(git.hashObject(name)) : isOnRemote(undefined);
}

/** Whether all that a file has beyond the last commit is the bot's, and so can be replaced. */
function holdsOnlyBotsWork(
  git: Git,
  name: string,
  { paths, readme, tip }: CatchUpOptions,
): boolean {
  const file = path.join(git.folder, name);
  if (name !== readme && name !== paths.answersFile) {
    const { folder } = paths.placeIn(git.folder);
    return RECORD_FOLDERS.some((each) => {
      const inner = pathWithin(realPath(path.join(folder, each)), file);
      return inner !== undefined && isOwnOrFree(folder, `${each}/${inner}`, gamesIn(folder));
    });
  }
  const [before, now, after] = [
    git.read('HEAD', name),
    entryAt(file)?.isFile() ? readFileSync(file, 'latin1') : '',
    git.read(tip, name),
  ].map((text = '') => text.replaceAll('\r\n', '\n')) as [string, string, string];
  if (name === readme)
    return [before, after].some((text) => withSection(text, '') === withSection(now, ''));
  return addsOnly(linesOf(before), linesOf(now), new Set(linesOf(after)));
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

/** Whether `now` has the lines of `before` in their order, and otherwise only lines that are `kept`. */
function addsOnly(
  before: readonly string[],
  now: readonly string[],
  kept: ReadonlySet<string>,
): boolean {
  let found = 0;
  for (const line of now) {
    if (line === before[found]) found++;
    else if (!kept.has(line)) return false;
  }
  return found === before.length;
}
