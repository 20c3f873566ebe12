import path from 'node:path';
import type { Settings } from '../bot/node/settings';
import { pathWithin, realPath } from '../files/links';
import { pastAnswersFile } from '../past-answers/find-history';
import { findReadme, type ReadmeSearch } from '../record/node/find-readme';
import { RECORD_FOLDERS } from '../record/paths';
import { RepositoryError } from './git';

/** Where the live games are kept. */
export interface RecordPlace {
  readonly folder: string;
  /** Missing when the past answers are kept outside the repository. */
  readonly answersFile?: string | undefined;
}

export function recordPlace({ out, history }: Pick<Settings, 'out' | 'history'>) {
  return { folder: out, answersFile: history ?? pastAnswersFile(out) };
}

/** A record's place in a checkout, by the names that git knows: from the top, with links followed. */
export class RecordPaths {
  readonly folder: string;
  readonly answersFile: string | undefined;
  /** The folders of results and pictures, with the links that lead to them. */
  readonly dayFolders: readonly string[];

  constructor(
    private readonly top: string,
    place: RecordPlace,
  ) {
    const inside = (file: string) => {
      const name = this.gitPathOf(file);
      if (name !== undefined) return name;
      throw new RepositoryError(
        `${realPath(file)} is outside the repository, so it cannot be committed. Set WORDLE_OUT to a folder within ${top}.`,
      );
    };
    this.folder = inside(place.folder);
    this.answersFile = place.answersFile && this.gitPathOf(place.answersFile);
    this.dayFolders = RECORD_FOLDERS.flatMap((name) => [
      ...new Set([this.nameOf(name), inside(path.join(place.folder, name))]),
    ]);
  }

  /** The folders and the file that hold the record. The owner may keep things there too. */
  get data(): string[] {
    return [...this.dayFolders, ...(this.answersFile ? [this.answersFile] : [])];
  }

  /** Git's name for the README that has the bot's section, if there is one. */
  readmeFor({ readme }: Pick<ReadmeSearch, 'readme'>): string | undefined {
    const { file } = findReadme(path.join(this.top, this.folder), { top: this.top, readme });
    return file && this.gitPathOf(file);
  }

  /** Returns undefined for a file outside the repository. */
  gitPathOf(file: string): string | undefined {
    return pathWithin(this.top, realPath(file));
  }

  /** Git's name for a path within the record's folder. */
  nameOf(recordPath: string): string {
    return path.posix.join(this.folder, recordPath);
  }

  /** The same place in another copy of the repository. */
  placeIn(top: string): RecordPlace {
    const answersFile = this.answersFile && path.join(top, this.answersFile);
    return { folder: path.join(top, this.folder), answersFile };
  }
}
