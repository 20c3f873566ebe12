import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { SetupError } from './setup-error';

// Newer releases of Debian and Ubuntu have renamed two of these.
const PACKAGES =
  'xvfb, xauth, libgtk-3-0t64 | libgtk-3-0, libgbm1, libnotify4, libnss3, libxss1, libasound2t64 | libasound2, libxtst6';
const COMMAND = `apt-get update && apt-get satisfy -y "${PACKAGES}"`;

function isOnPath(program: string): boolean {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return folders.some((folder) => existsSync(path.join(folder, program)));
}

/** Without a screen, Cypress on Linux needs a virtual one. */
export function lacksDisplay(): boolean {
  return process.platform === 'linux' && !process.env.DISPLAY && !isOnPath('Xvfb');
}

/** Whether Cypress failed to start for want of a system package. `libffmpeg` is a part of its own. */
export function blamesSystem(output: string): boolean {
  return /missing the dependency: Xvfb|loading shared libraries: (?!libffmpeg)/.test(output);
}

/** Installs what Cypress needs of Linux if it may, and otherwise says how to. */
export function installSystemLibraries(say: (line: string) => void): void {
  const needs = 'Cypress needs some system libraries.';
  if (!isOnPath('apt-get')) {
    throw new SetupError(`${needs} Install your system's equivalents of: ${PACKAGES}`);
  }
  if (process.getuid?.() !== 0) throw new SetupError(`${needs} Run: sudo sh -c '${COMMAND}'`);

  say('Installing the system libraries that Cypress needs…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const { status, stderr } = spawnSync(COMMAND, { shell: true, env, encoding: 'utf8' });
  if (status !== 0)
    throw new SetupError(`${needs} This failed: ${COMMAND}\n${stderr.slice(-1000)}`);
}
