import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../bot/node/settings';
import { sectionIn, withSection } from '../record/node/readme';
import { withScratchFolder } from './draft';
import { forkLayouts, type ForkStep } from './fork';
import { RepositoryError, type Git } from './git';
import type { Layout } from './layout';
import { fetchWholeHistory, UPDATE_SUBJECT } from './ownership';

const MOST_NAMED = 10;

/** Merges upstream's code, leaves this repository's record as it is, and commits that. */
export function updateFromUpstream(settings: Settings, upstream: string): ForkStep {
  return (git) => {
    const theirs = fetchUpstream(git, upstream);
    if (git.isAncestor(theirs, 'HEAD')) return ['Already up to date.'];
    merge(git.withAuthor(), theirs, forkLayouts(git, settings));
    return ["Upstream's code is merged, and your record kept."];
  };
}

/** Gives upstream's last commit. */
export function fetchUpstream(git: Git, upstream: string): string {
  fetchWholeHistory(git);
  git.run('fetch', '--no-tags', '--', upstream, 'HEAD');
  const theirs = git.run('rev-parse', 'FETCH_HEAD');
  if (git.ask('merge-base', 'HEAD', theirs)) return theirs;
  throw new RepositoryError(`${upstream} shares no history with this clone. Check the address.`);
}

function merge(git: Git, theirs: string, layouts: readonly Layout[]): void {
  // One bot's pictures are much like another's, and must not be taken for renamed files.
  const { complaint } = git.attempt(['merge', '--no-commit', '--no-ff', '-Xno-renames', theirs]);
  if (!git.ask('rev-parse', '--verify', 'MERGE_HEAD')) throw new RepositoryError(complaint);
  for (const { data, readme } of layouts) {
    data.forEach((name) => keepOurs(git, name));
    if (readme) mergeReadme(git, readme, theirs);
  }

  const clashes = git.files('diff', '--name-only', '--diff-filter=U');
  if (clashes.length > 0) {
    const more = clashes.length > MOST_NAMED ? ` and ${clashes.length - MOST_NAMED} more` : '';
    throw new RepositoryError(
      `You and upstream have changed the same lines of ${clashes.slice(0, MOST_NAMED).join(', ')}${more}, so nothing was updated. Undo your change there, or merge by hand.`,
    );
  }
  git.run('commit', '--quiet', '--message', UPDATE_SUBJECT);
}

function keepOurs(git: Git, name: string): void {
  git.run('rm', '-r', '--force', '--quiet', '--ignore-unmatch', '--', name);
  if (git.ask('rev-parse', '--verify', `HEAD:${name}`)) git.run('checkout', 'HEAD', '--', name);
}

/** With this bot's section put into all three versions, only the prose is left to merge. */
function mergeReadme(git: Git, readme: string, theirs: string): void {
  const base = git.run('merge-base', 'HEAD', theirs);
  const texts = ['HEAD', base, theirs].flatMap((commit) => git.read(commit, readme) ?? []);
  if (texts.length < 3) return keepOurs(git, readme);
  const section = sectionIn(texts[0]!) ?? '';
  withScratchFolder((scratch) => {
    const files = texts.map((text, index) => {
      const file = index === 0 ? path.join(git.folder, readme) : path.join(scratch, String(index));
      writeFileSync(file, withSection(text, section), 'latin1');
      return file;
    });
    // Where both have rewritten the same lines, the owner's words stay.
    git.run('merge-file', '--ours', ...files);
  });
  git.run('add', '--force', '--', readme);
}
