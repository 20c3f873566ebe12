import { spawnSync } from 'node:child_process';

const BOT = {
  name: 'github-actions[bot]',
  email: '41898282+github-actions[bot]@users.noreply.github.com',
};

/** A connection that hangs must not use up the job's time. */
const TIME_LIMIT_MS = 5 * 60_000;

/** Something about the repository is in the way. The message says what to do. */
export class RepositoryError extends Error {
  override readonly name: string = 'RepositoryError';
}

export interface GitResult {
  readonly ok: boolean;
  readonly output: Buffer;
  readonly stderr: string;
}

/** Runs git in one folder. */
export class Git {
  constructor(
    readonly folder: string,
    private readonly environment: NodeJS.ProcessEnv = {},
  ) {}

  /** Git at the top of the checkout that holds this folder, if there is one. */
  static find(folder: string): Git | undefined {
    const top = new Git(folder).tryRun('rev-parse', '--show-toplevel');
    return top ? new Git(top) : undefined;
  }

  static open(folder: string): Git {
    const { ok, stderr } = new Git(folder).spawn(['rev-parse', '--verify', 'HEAD']);
    const git = ok && Git.find(folder);
    if (git) return git;
    throw new RepositoryError(
      `${folder} is not a git checkout with a commit. In a workflow, run actions/checkout first.\n${stderr}`,
    );
  }

  /** Returns what a command prints, without the last line break. Throws if it fails. */
  run(...args: string[]): string {
    return this.runWithInput('', ...args);
  }

  /** As `run`, for a command that reads standard input. */
  runWithInput(input: string, ...args: string[]): string {
    const { ok, output, stderr } = this.spawn(args, input);
    if (!ok) throw new RepositoryError(`"git ${args[0]}" failed: ${stderr}`);
    return output.toString().replace(/\n$/, '');
  }

  /** As `run`, but returns undefined if the command fails. */
  tryRun(...args: string[]): string | undefined {
    const { ok, output } = this.spawn(args);
    return ok ? output.toString().replace(/\n$/, '') : undefined;
  }

  /** The file names that a command lists, whatever characters are in them. */
  files(command: string, ...args: string[]): string[] {
    return this.run(command, '-z', ...args)
      .split('\0')
      .filter(Boolean);
  }

  /** A file in a commit, one character a byte, so that any encoding survives. */
  read(commit: string, file: string): string | undefined {
    const { ok, output } = this.spawn(['cat-file', 'blob', `${commit}:${file}`]);
    return ok ? output.toString('latin1') : undefined;
  }

  isAncestor(commit: string, of: string): boolean {
    return this.spawn(['merge-base', '--is-ancestor', commit, of]).ok;
  }

  /** Returns a `Git` that commits as the bot, wherever no name or address is set. */
  withAuthor(): Git {
    const defaults = ['author', 'committer'].flatMap((role) =>
      Object.entries(BOT).flatMap(([field, value]) => {
        const variable = `GIT_${role}_${field}`.toUpperCase();
        const isSet =
          process.env[variable] ||
          this.tryRun('config', `${role}.${field}`) ||
          this.tryRun('config', `user.${field}`);
        return isSet ? [] : [[variable, value] as const];
      }),
    );
    return new Git(this.folder, { ...this.environment, ...Object.fromEntries(defaults) });
  }

  /** Whether one of git's yes-or-no settings is on. Returns undefined if it is not set. */
  isOn(setting: string): boolean | undefined {
    const value = this.tryRun('config', '--type=bool', setting);
    return value === undefined ? undefined : value === 'true';
  }

  /** The contents of these blobs, as they are stored. */
  blobs(ids: readonly string[]): Buffer[] {
    const { ok, output, stderr } = this.spawn(
      ['cat-file', '--batch=%(objectsize)'],
      ids.map((id) => `${id}\n`).join(''),
    );
    let end = -1;
    return ids.map((id) => {
      const start = output.indexOf('\n', end + 1) + 1;
      end = start + Number(output.toString('latin1', end + 1, start));
      if (!ok || Number.isNaN(end))
        throw new RepositoryError(`Git cannot read ${id}. Run "git fsck".\n${stderr}`);
      return output.subarray(start, end);
    });
  }

  spawn(args: readonly string[], input = ''): GitResult {
    const result = spawnSync('git', args, {
      cwd: this.folder,
      env: {
        ...process.env,
        ...credentials(),
        ...this.environment,
        GIT_LITERAL_PATHSPECS: '1',
        GIT_TERMINAL_PROMPT: '0',
        // Some of git's messages are recognised by their English words.
        LANGUAGE: 'en',
      },
      input,
      maxBuffer: Infinity,
      timeout: TIME_LIMIT_MS,
    });
    const stderr = result.stderr?.toString().trim() || (result.error?.message ?? '');
    return { ok: result.status === 0, output: result.stdout ?? Buffer.alloc(0), stderr };
  }
}

/** The token lives in the environment of each git process only, and is never written to disk. */
function credentials(): NodeJS.ProcessEnv {
  const { PUSH_TOKEN, GITHUB_SERVER_URL, GIT_CONFIG_COUNT } = process.env;
  if (!PUSH_TOKEN || !GITHUB_SERVER_URL) return {};
  const header = `http.${GITHUB_SERVER_URL}/.extraheader`;
  const secret = Buffer.from(`x-access-token:${PUSH_TOKEN}`).toString('base64');
  const first = Number(GIT_CONFIG_COUNT || 0);
  return {
    GIT_CONFIG_COUNT: String(first + 2),
    // An empty value drops the header that actions/checkout may have left. GitHub refuses two.
    [`GIT_CONFIG_KEY_${first}`]: header,
    [`GIT_CONFIG_VALUE_${first}`]: '',
    [`GIT_CONFIG_KEY_${first + 1}`]: header,
    [`GIT_CONFIG_VALUE_${first + 1}`]: `Authorization: Basic ${secret}`,
  };
}
