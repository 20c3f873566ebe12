import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { packageRoot } from '../../src/files/package-root';

/** Builds the site from a folder's record, as `npm run site:build` does. Returns its warnings. */
export function buildSite(recordFolder: string, siteFolder: string): string {
  const vite = path.join(packageRoot, 'node_modules', 'vite', 'bin', 'vite.js');
  const { status, stderr } = spawnSync(process.execPath, [vite, 'build', '--outDir', siteFolder], {
    cwd: packageRoot,
    env: { ...process.env, NODE_ENV: 'production', WORDLE_OUT: recordFolder },
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`The site's build failed:\n${stderr}`);
  return stderr;
}

/** The size of a whole built site with each file gzipped. No page's first load can be larger. */
export function compressedBytes(siteFolder: string): number {
  return readdirSync(siteFolder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((file) => gzipSync(readFileSync(path.join(file.parentPath, file.name))).length)
    .reduce((sum, bytes) => sum + bytes);
}
