import { spawnSync } from 'node:child_process';
import { realPath } from './links';

/** The real paths of those files that git ignores, in their order. Outside a repository there are none. */
export function ignoredByGit(folder: string, files: readonly string[]): string[] {
  const { status, stdout } = spawnSync('git', ['check-ignore', '-z', '--stdin'], {
    cwd: folder,
    input: files.map((file) => realPath(file)).join('\0'),
    encoding: 'utf8',
  });
  return status === 0 ? stdout.split('\0').filter(Boolean) : [];
}
