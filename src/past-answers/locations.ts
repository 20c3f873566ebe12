import { homedir } from 'node:os';
import path from 'node:path';
import { packageRoot } from '../files/package-root';

/** Where a folder keeps its past answers. */
export function pastAnswersFile(folder: string): string {
  return path.join(folder, 'wordlists', 'past-answers.csv');
}

/** The answers that came with fivegreen. They grow by the day, so tests name a file of their own. */
export function packagedAnswersFile(): string {
  return process.env.FIVEGREEN_PACKAGED_ANSWERS || pastAnswersFile(packageRoot);
}

/** The answers that follow the user from folder to folder. */
export function userAnswersFile(platform = process.platform, environment = process.env): string {
  return path.join(userDataFolder(platform, environment), 'fivegreen', 'past-answers.csv');
}

function userDataFolder(platform: NodeJS.Platform, environment: NodeJS.ProcessEnv): string {
  const { XDG_DATA_HOME = '', LOCALAPPDATA } = environment;
  // The XDG specification says that a relative path is to be ignored.
  if (path.isAbsolute(XDG_DATA_HOME)) return XDG_DATA_HOME;
  if (platform === 'win32') return LOCALAPPDATA || path.join(homedir(), 'AppData', 'Local');
  if (platform === 'darwin') return path.join(homedir(), 'Library', 'Application Support');
  return path.join(homedir(), '.local', 'share');
}
