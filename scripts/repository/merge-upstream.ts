import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { sectionIn, withSection } from '../../src/record/readme';
import { DATA, README } from './data';
import { conflicts, git, RepositoryError, tryGit } from './git';

/** Merges upstream's code and leaves this repository's data as it is. Says whether there was any. */
export function mergeUpstream(upstream: string): boolean {
  git('fetch', '--', upstream, 'HEAD');
  if (tryGit('merge-base', '--is-ancestor', 'FETCH_HEAD', 'HEAD').ok) return false;
  const base = tryGit('merge-base', 'HEAD', 'FETCH_HEAD').output.trim();
  if (!base) {
    throw new RepositoryError(
      `${upstream} shares no history with this clone. Check the address, and that the clone is not shallow.`,
    );
  }

  // One bot's pictures are much like another's, and must not be taken for renamed files.
  const merge = tryGit('merge', '--no-commit', '--no-ff', '-Xno-renames', 'FETCH_HEAD');
  if (!tryGit('rev-parse', '--verify', 'MERGE_HEAD').ok) throw new RepositoryError(merge.complaint);
  for (const data of DATA) {
    git('rm', '-r', '--force', '--quiet', '--ignore-unmatch', '--', data);
    tryGit('checkout', 'HEAD', '--', data);
  }
  mergeReadme(base);

  const left = conflicts();
  if (left.length > 0) {
    git('reset', '--hard', 'HEAD');
    throw new RepositoryError(
      `You and upstream have changed the same lines of ${left.join(', ')}, so nothing was updated. Undo your change there, or merge by hand.`,
    );
  }
  git('commit', '--message', 'Update from upstream');
  return true;
}

/** With this bot's section put into all three versions, only the prose is left to merge. */
function mergeReadme(base: string): void {
  const versions = ['HEAD', base, 'FETCH_HEAD'].map((commit) =>
    tryGit('show', `${commit}:${README}`),
  );
  if (!versions.every(({ ok }) => ok)) return;
  const section = sectionIn(versions[0]!.output) ?? '';
  const folder = mkdtempSync(path.join(tmpdir(), 'fivegreen-merge-'));
  const files = versions.map(({ output }, index) => {
    const file = path.join(folder, String(index));
    writeFileSync(file, withSection(output, section), 'latin1');
    return file;
  });
  // Where both have rewritten the same lines, the owner's words stay.
  const merged = git('merge-file', '--stdout', '--ours', ...files);
  rmSync(folder, { recursive: true });
  writeFileSync(README, merged, 'latin1');
  git('add', README);
}
