// Brings a checkout to the remote's tip, once that has all of the checkout's games.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { entryAt, filesUnder, pathWithin, realPath } from '../files/links';
import { withSection } from '../record/markers';
import { isOwnOrFree } from '../record/node/own-files';
import { gamesIn } from '../record/node/results';
import { RECORD_FOLDERS } from '../record/paths';
import { Git, RepositoryError } from './git';
import { moveCheckout } from './move-checkout';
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

export interface CaughtUp {
  /** Git's names for the files that were written in the checkout. */
  readonly files: readonly string[];
  readonly warnings: readonly string[];
}

/**
 * It changes nothing of the owner's: where it would have to, it returns a warning instead. If it is
 * killed, each file is the old or the new one, and the next call goes on from there.
 */
export function catchUp(git: Git, options: CatchUpOptions): CaughtUp {
  const behind = (why: string) => ({
    files: [],
    warnings: [`The remote has the games, but this checkout is behind it. ${why}`],
  });
  const pull = 'To catch up, commit what is here, and run "git pull --no-rebase".';
  const { branch, shared, tip } = options;
  if (git.isInProgress())
    return behind('It is in the middle of a merge. Finish that, and run this again.');
  if (!git.isAncestor('HEAD', tip) && git.head() !== shared)
    return behind(`It has commits that are not pushed. ${pull}`);
  try {
    const changed = git.changedFiles('HEAD', tip);
    const inTheWay = firstInTheWay(git, changed, options);
    if (inTheWay) return behind(`It has changes to ${inTheWay} that are not committed. ${pull}`);
    return { files: moveCheckout(git, { branch, commit: tip, changed }), warnings: [] };
  } catch (error) {
    if (!(error instanceof RepositoryError)) throw error;
    const reason = error.message.split('\n')[0]!.replace(/\.?$/, '.');
    return behind(
      `${reason} Check that the disk has room and no lock is left, and run this again.`,
    );
  }
}

/** Of the files that the remote has changed, one whose place holds something of the owner's. */
function firstInTheWay(git: Git, changed: readonly string[], options: CatchUpOptions) {
  if (changed.length === 0) return undefined;
  const [states, watched, names] = [git.status(), git.watchedFiles(), new Set(changed)];
  const entryOf = (name: string) => entryAt(path.join(git.folder, name));
  const isUntouched = (name: string) =>
    !states.has(name) && (watched.has(name) || entryOf(name)?.isDirectory() !== false);
  /** The files where this one's folders have to be, and those in a folder where it has to be. */
  const obstacles = (name: string) => [
    ...[...name.matchAll(/\//g)]
      .map(({ index }) => name.slice(0, index))
      .filter((folder) => entryOf(folder)?.isDirectory() === false),
    ...(entryOf(name)?.isDirectory() && !watched.has(name)
      ? filesUnder(path.join(git.folder, name)).map((inner) => `${name}/${inner}`)
      : []),
  ];
  return (
    changed.find(
      (name) => !isUntouched(name) && !isExpendable(git, name, states.get(name), options),
    ) ?? changed.flatMap(obstacles).find((name) => !names.has(name))
  );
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
  if (!entry || entry.isDirectory()) return isOnRemote(undefined);
  return entry.isFile() && isOnRemote(git.hashObject(name));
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
