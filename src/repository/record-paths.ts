import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../bot/node/settings';
import { pastAnswersFile } from '../past-answers/find-history';
import { README, RECORD_FOLDERS } from '../record/paths';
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
  readonly readme: string | undefined;
  readonly answersFile: string | undefined;
  /** The folders of results and pictures, with the links that lead to them. */
  private readonly dayFolders: readonly string[];

  constructor(top: string, place: RecordPlace) {
    const gitPathOf = (file: string) => {
      const name = path.relative(top, realPath(file)).replaceAll(path.sep, '/');
      return /^\.\.(\/|$)/.test(name) || path.isAbsolute(name) ? undefined : name || '.';
    };
    const inside = (file: string) => {
      const name = gitPathOf(file);
      if (name !== undefined) return name;
      throw new RepositoryError(
        `${realPath(file)} is outside the repository, so it cannot be committed. Set WORDLE_OUT to a folder within ${top}.`,
      );
    };
    this.folder = inside(place.folder);
    this.readme = gitPathOf(path.join(place.folder, README));
    this.answersFile = place.answersFile && gitPathOf(place.answersFile);
    this.dayFolders = RECORD_FOLDERS.flatMap((name) => [
      ...new Set([this.nameOf(name), inside(path.join(place.folder, name))]),
    ]);
  }

  /** What is wholly the bot's. A README is partly its owner's. */
  get data(): string[] {
    return [...this.dayFolders, ...(this.answersFile ? [this.answersFile] : [])];
  }

  /** All that the bot reads and writes. */
  get all(): string[] {
    return [...this.data, ...(this.readme ? [this.nameOf(README), this.readme] : [])];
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

/** The file need not exist yet. */
function realPath(file: string): string {
  if (existsSync(file)) return realpathSync(file);
  return path.join(realPath(path.dirname(file)), path.basename(file));
}
