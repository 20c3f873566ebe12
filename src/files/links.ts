// Paths that may lead through symbolic links, or to nothing yet.
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';

/** As many as Linux follows. More means that the links lead in a circle. */
const MAX_LINKS = 40;

/** What is at a path, with a link taken as itself. Returns undefined if there is nothing. */
export function entryAt(file: string) {
  return existsSync(path.dirname(file) + path.sep)
    ? lstatSync(file, { throwIfNoEntry: false })
    : undefined;
}

export function isFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}

export function isFolder(folder: string): boolean {
  return existsSync(folder) && statSync(folder).isDirectory();
}

/** Where a path leads once its links are followed, even if nothing is there yet. */
export function realPath(file: string, linksLeft = MAX_LINKS): string {
  if (existsSync(file)) return realpathSync(file);
  const folder = realPath(path.dirname(file), linksLeft);
  const here = path.join(folder, path.basename(file));
  if (linksLeft === 0 || !entryAt(here)?.isSymbolicLink()) return here;
  return realPath(path.resolve(folder, readlinkSync(here)), linksLeft - 1);
}

/** A file's path from a folder, with forward slashes. Returns undefined if it lies outside. */
export function pathWithin(folder: string, file: string): string | undefined {
  const name = path.relative(folder, file).replaceAll(path.sep, '/');
  return /^\.\.(\/|$)/.test(name) || path.isAbsolute(name) ? undefined : name || '.';
}

/** Every file below a folder, by its path from there. Links are listed, and not followed. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory()
      ? filesUnder(path.join(folder, entry.name)).map((name) => `${entry.name}/${name}`)
      : entry.name,
  );
}
