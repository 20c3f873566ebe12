// Which file gets the bot's section.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileError } from '../../files/file-error';
import { entryAt, pathWithin, realPath } from '../../files/links';
import { END_MARKER, findSection, START_MARKER } from '../markers';

export const README_NAME = /^readme\.(md|markdown|mdown|mkdn)$/i;

/** GitHub shows the first README that it finds in these. */
const SHOWN_FOLDERS = ['.github', '.', 'docs'];
/** An organisation's profile is shown beside the README of the repository that holds it. */
const PROFILE_FOLDER = 'profile';

export interface ReadmeSearch {
  /** The top of the repository, or of whatever holds the record. */
  readonly top: string;
  /** The file that the owner has named. */
  readonly readme?: string | undefined;
}

export interface FoundReadme {
  /** A file with one pair of markers, if there is one. It may be a link. */
  readonly file?: string;
  readonly warnings: string[];
}

/** The named file, or else the first README with markers: the record folder's own, then GitHub's. */
export function findReadme(folder: string, { top, readme }: ReadmeSearch): FoundReadme {
  const nameOf = (file: string) => pathWithin(top, file) ?? file;
  if (readme && !isFile(readme)) {
    return leftAlone(`There is no file ${nameOf(readme)}. Create it, or correct WORDLE_README.`);
  }
  const shown = SHOWN_FOLDERS.flatMap((name) => readmesIn(path.join(top, name)));
  const own = pathWithin(top, folder) === '.' ? [] : readmesIn(folder);
  const files = readme
    ? [readme]
    : [...own, ...shown, ...readmesIn(path.join(top, PROFILE_FOLDER))];
  const file = files.find((each) => findSection(readReadme(each)) !== 'none');

  const addMarkers = `Add the two lines ${START_MARKER} and ${END_MARKER} where the board should be shown, outside any code block.`;
  if (files.length === 0) return leftAlone(`There is no README.md. Create one. ${addMarkers}`);
  if (!file) {
    const name = nameOf(readme ?? shown[0] ?? files[0]!);
    return leftAlone(`${name} has no place for the bot's section. ${addMarkers}`);
  }
  if (!pathWithin(realPath(top), realPath(file))) {
    return leftAlone(`${nameOf(file)} leads out of ${top}. Set WORDLE_README to a file within it.`);
  }
  if (findSection(readReadme(file)) === 'several') {
    return leftAlone(`${nameOf(file)} has several pairs of markers. Keep only one.`);
  }
  const isHidden =
    !readme &&
    !own.includes(file) &&
    shown.includes(file) &&
    realPath(file) !== realPath(shown[0]!);
  const hidden = () =>
    `The board is in ${nameOf(file)}, but GitHub shows ${nameOf(shown[0]!)}. Move the markers there, or set WORDLE_README to keep them where they are.`;
  return { file, warnings: isHidden ? [hidden()] : [] };
}

function leftAlone(why: string): FoundReadme {
  return { warnings: [`The board is not shown. ${why}`] };
}

function readmesIn(folder: string): string[] {
  const names = entryAt(realPath(folder))?.isDirectory() ? readdirSync(folder) : [];
  const files = names.filter((name) => README_NAME.test(name)).sort();
  return files.map((name) => path.join(folder, name)).filter(isFile);
}

function isFile(file: string): boolean {
  return entryAt(realPath(file))?.isFile() ?? false;
}

/** Latin-1 maps bytes to characters one to one, so the owner's text survives in any encoding. */
export function readReadme(file: string): string {
  try {
    return readFileSync(file, 'latin1');
  } catch (error) {
    throw fileError('read', file, error);
  }
}
