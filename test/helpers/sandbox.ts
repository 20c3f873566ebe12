import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export const CHROME = spawnSync('sh', ['-c', 'command -v google-chrome || command -v chromium'], {
  encoding: 'utf8',
}).stdout.trim();

const AS_USER = ['--user', '--map-user=1000', '--map-group=1000'];
const isRoot = process.getuid?.() === 0;

/** Root has no sandbox, unless the machine lets it pose as another user. */
export const CAN_SANDBOX = !isRoot || spawnSync('unshare', [...AS_USER, 'true']).status === 0;

/** What to put before a command, so that it does not run as root. */
export const NOT_AS_ROOT = isRoot && CAN_SANDBOX ? ['unshare', ...AS_USER] : [];

/** For each page's process of a browser whose profile is in this folder, whether the kernel confines it. */
export function sandboxedRenderers(folder) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8');
      if (!command.includes('--type=renderer') || !command.includes(folder)) return [];
      const filtersCalls = /^Seccomp:\s2$/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
      const hasOwnPids = /^NSpid:\s\d+\s\d+/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
      return filtersCalls && hasOwnPids && !command.includes('--no-sandbox');
    } catch {
      // It is no process, or has ended.
      return [];
    }
  });
}
