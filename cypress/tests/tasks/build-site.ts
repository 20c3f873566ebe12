import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { packageRoot } from '../../../src/files/package-files';

/** Vite builds a project only once at a time, and the unit and browser tests run side by side. */
const OTHER_BUILD = 'Found another Vite build process';
const MAX_WAITS = 50;
const WAIT_MILLISECONDS = 1000;

/** Builds the site from a folder's record, as `npm run site:build` does. Returns its warnings. */
export async function buildSite(
  recordFolder: string,
  siteFolder: string,
  games = '',
  waits = MAX_WAITS,
): Promise<string> {
  const vite = path.join(packageRoot, 'node_modules', 'vite', 'bin', 'vite.js');
  const { status, stderr } = spawnSync(process.execPath, [vite, 'build', '--outDir', siteFolder], {
    cwd: packageRoot,
    env: {
      ...process.env,
      NODE_ENV: 'production',
      WORDLE_OUT: recordFolder,
      WORDLE_GAMES: games,
      GITHUB_REPOSITORY: '',
    },
    encoding: 'utf8',
  });
  if (status === 0) return stderr;
  if (waits === 0 || !stderr.includes(OTHER_BUILD))
    throw new Error(`The site's build failed:\n${stderr}`);
  await setTimeout(WAIT_MILLISECONDS);
  return buildSite(recordFolder, siteFolder, games, waits - 1);
}

/** The gzipped size of a page with every script, style sheet, font and picture that it can load. */
export function firstLoadBytes(siteFolder: string, page: string): number {
  const assets = path.join(siteFolder, 'assets');
  const files = new Set([path.join(siteFolder, page)]);
  let bytes = 0;
  for (const file of files) {
    const contents = readFileSync(file);
    bytes += gzipSync(contents).length;
    for (const name of readdirSync(assets)) {
      if (contents.includes(name)) files.add(path.join(assets, name));
    }
  }
  return bytes;
}
