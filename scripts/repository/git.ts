import { spawnSync } from 'node:child_process';

const BOT = {
  name: 'github-actions[bot]',
  email: '41898282+github-actions[bot]@users.noreply.github.com',
};

/** Something about the repository is in the way. The message says what to do. */
export class RepositoryError extends Error {
  override readonly name = 'RepositoryError';
}

/** The token lives in the environment of each git process only, and is never written to disk. */
function credentials(): NodeJS.ProcessEnv {
  const { PUSH_TOKEN, GITHUB_SERVER_URL } = process.env;
  if (!PUSH_TOKEN || !GITHUB_SERVER_URL) return {};
  const secret = Buffer.from(`x-access-token:${PUSH_TOKEN}`).toString('base64');
  return {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `http.${GITHUB_SERVER_URL}/.extraheader`,
    GIT_CONFIG_VALUE_0: `Authorization: Basic ${secret}`,
  };
}

/** The bot signs its commits wherever nobody else is set up to. */
function identity(): string[] {
  const isKnown = spawnSync('git', ['config', 'user.email']).status === 0;
  return isKnown ? [] : ['-c', `user.name=${BOT.name}`, '-c', `user.email=${BOT.email}`];
}

/** Runs git in the current folder. Its output is read byte for byte. */
export function tryGit(...args: string[]): { ok: boolean; output: string; complaint: string } {
  const env = { ...process.env, ...credentials(), GIT_EDITOR: 'true', GIT_TERMINAL_PROMPT: '0' };
  const { status, stdout, stderr } = spawnSync('git', [...identity(), ...args], {
    env,
    encoding: 'latin1',
  });
  return {
    ok: status === 0,
    output: stdout ?? '',
    complaint: stderr?.trim() ?? 'git is not installed',
  };
}

export function git(...args: string[]): string {
  const { ok, output, complaint } = tryGit(...args);
  if (!ok) throw new RepositoryError(`"git ${args[0]}" failed: ${complaint}`);
  return output;
}

export function linesOf(output: string): string[] {
  return output.split('\n').filter(Boolean);
}

export function conflicts(): string[] {
  return linesOf(git('diff', '--name-only', '--diff-filter=U'));
}

/** Stages whatever has changed under these paths, and gives the changed files. */
export function stage(paths: readonly string[]): string[] {
  // One at a time, because git refuses the lot if one path does not exist.
  for (const each of paths) tryGit('add', '--all', '--', each);
  return linesOf(git('diff', '--cached', '--name-only', '--no-renames', '--', ...paths));
}
