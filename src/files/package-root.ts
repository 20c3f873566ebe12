import { existsSync } from 'node:fs';
import path from 'node:path';

function nearestPackage(folder: string): string {
  const isRoot = existsSync(path.join(folder, 'package.json')) || folder === path.dirname(folder);
  return isRoot ? folder : nearestPackage(path.dirname(folder));
}

/** The folder with fivegreen's own `package.json`, from the source and from the build alike. */
export const packageRoot = nearestPackage(__dirname);
