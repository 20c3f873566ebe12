import { homedir } from 'node:os';
import path from 'node:path';

/** The folder in which fivegreen keeps what belongs to the user, and to no repository. */
export function userFolder(platform = process.platform, environment = process.env): string {
  return path.join(userDataFolder(platform, environment), 'fivegreen');
}

function userDataFolder(platform: NodeJS.Platform, environment: NodeJS.ProcessEnv): string {
  const { XDG_DATA_HOME = '', LOCALAPPDATA } = environment;
  // The XDG specification says that a relative path is to be ignored.
  if (path.isAbsolute(XDG_DATA_HOME)) return XDG_DATA_HOME;
  if (platform === 'win32') return LOCALAPPDATA || path.join(homedir(), 'AppData', 'Local');
  if (platform === 'darwin') return path.join(homedir(), 'Library', 'Application Support');
  return path.join(homedir(), '.local', 'share');
}
