import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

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

/** A command has failed. */
export class GitError extends RepositoryError {
  constructor(
    command: string,
    readonly stderr: string,
  ) {
    super(`"git ${command}" failed: ${stderr}`);
  }
}

export interface IndexEntry {
  readonly mode: string;
  readonly id: string;
  readonly name: string;
}

/** Git keeps one of these while a merge or the like waits for its owner. */
const IN_PROGRESS = [
  'MERGE_HEAD',
  'SQUASH_MSG',
  'CHERRY_PICK_HEAD',
  'REVERT_HEAD',
  'sequencer',
  'rebase-apply',
];

/** The owner's git settings must not bring their tags and submodules along, or prune any. */
const ONLY_THE_BRANCH = {
  fetch: ['--no-tags', '--no-prune', '--no-prune-tags', '--recurse-submodules=no', '--refmap='],
  push: ['--no-follow-tags', '--recurse-submodules=no'],
};

const PATHS_FROM_INPUT = ['--pathspec-from-file=-', '--pathspec-file-nul'];

/** Git in one folder. A verb that fails throws a `GitError`. */
export class Git {
  constructor(
    readonly folder: string,
    private readonly environment: NodeJS.ProcessEnv = {},
  ) {}

  /** Git at the top of the checkout that holds this folder. */
  static open(folder: string): Git {
    const { ok, output, stderr } = new Git(folder).spawn([
      'rev-parse',
      '--show-toplevel',
      '--verify',
      'HEAD',
    ]);
    if (ok) return new Git(output.toString().replace(/\n\w+\n$/, ''));
    throw new RepositoryError(
      `${folder} is not a git checkout with a commit. In a workflow, run actions/checkout first.\n${stderr}`,
    );
  }

  /** The same repository with a work tree and an index of its own, which starts as this commit. */
  withWorkTree(folder: string, indexFile: string, commit: string): Git {
    const git = new Git(folder, {
      GIT_DIR: this.gitFolder(),
      GIT_WORK_TREE: folder,
      GIT_INDEX_FILE: indexFile,
    });
    git.run(['read-tree', commit]);
    return git;
  }

  /** The same checkout with another index file. */
  withIndex(indexFile: string): Git {
    return new Git(this.folder, { GIT_INDEX_FILE: indexFile });
  }

  gitFolder(): string {
    return this.run(['rev-parse', '--absolute-git-dir']);
  }

  // Settings

  /** Whether one of git's yes-or-no settings is on. Returns undefined if it is not set. */
  isOn(setting: string): boolean | undefined {
    const value = this.tryRun(['config', '--type=bool', setting]);
    return value === undefined ? undefined : value === 'true';
  }

  remoteUrl(remote: string): string | undefined {
    return this.tryRun(['remote', 'get-url', remote]);
  }

  /** The files that git stores through a program of the owner's, such as Git LFS. */
  filteredAmong(names: readonly string[]): Set<string> {
    const settings = this.tryRun(['config', '--name-only', '--get-regexp', '^filter\\.']);
    if (!settings) return new Set();
    const fields = this.run(['check-attr', '--cached', '-z', '--stdin', 'filter'], names).split(
      '\0',
    );
    return new Set(names.filter((_, at) => settings.includes(`filter.${fields[3 * at + 2]}.`)));
  }

  // History

  /** The id of a commit, tree or file, if there is such a one. */
  revParse(name: string): string | undefined {
    return this.tryRun(['rev-parse', '--verify', name]);
  }

  head(): string {
    return this.run(['rev-parse', 'HEAD']);
  }

  /** Empty if HEAD is detached. */
  branch(): string {
    return this.run(['branch', '--show-current']);
  }

  mergeBase(one: string, other: string): string | undefined {
    return this.tryRun(['merge-base', one, other]);
  }

  isAncestor(commit: string, of: string): boolean {
    return this.spawn(['merge-base', '--is-ancestor', commit, of]).ok;
  }

  /** With the kind `D`, only the files that were deleted. */
  changedFiles(from: string, to: string, kind?: 'D'): string[] {
    return this.list(
      'diff',
      '--name-only',
      '--no-renames',
      `--diff-filter=${kind ?? ''}`,
      from,
      to,
    );
  }

  commitsChanging(file: string, from: string, to: string): string[] {
    return this.run(['rev-list', `${from}..${to}`, '--', file]).match(/\w+/g) ?? [];
  }

  /** A file in a commit, one character a byte, so that any encoding survives. */
  read(commit: string, file: string): string | undefined {
    const { ok, output } = this.spawn(['cat-file', 'blob', `${commit}:${file}`]);
    return ok ? output.toString('latin1') : undefined;
  }

  /** The contents of these blobs, as they are stored. */
  blobs(ids: readonly string[]): Buffer[] {
    if (ids.length === 0) return [];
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

  // Remotes

  /** Returns the commit that the ref names there. No ref of this repository moves. */
  fetch(remote: string, ref: string): string {
    this.run(['fetch', ...ONLY_THE_BRANCH.fetch, '--', remote, ref]);
    return this.run(['rev-parse', 'FETCH_HEAD']);
  }

  /** A workflow's checkout has only the last commit. */
  unshallow(): void {
    if (this.run(['rev-parse', '--is-shallow-repository']) === 'true')
      this.run(['fetch', ...ONLY_THE_BRANCH.fetch, '--unshallow', 'origin', this.branch()]);
  }

  /** Moves a ref of the remote to a commit, but only if it is still at `lease`. */
  push(remote: string, ref: string, commit: string, lease: string): void {
    this.run([
      'push',
      ...ONLY_THE_BRANCH.push,
      `--force-with-lease=${ref}:${lease}`,
      remote,
      `${commit}:${ref}`,
    ]);
  }

  // The index and the work tree

  /** Each changed or untracked file's two letters of status, as in ` M` or `??`. */
  status(): Map<string, string> {
    const lines = this.list('status', '--porcelain', '--no-renames', '--untracked-files=all');
    return new Map(lines.map((line) => [line.slice(3), line.slice(0, 2)]));
  }

  /** The files under these paths that are changed, deleted or new. Ignored ones count, and hidden ones do not. */
  dirtyFiles(paths: readonly string[]): string[] {
    return this.list('ls-files', '--modified', '--others', '--exclude=.*', '--', ...paths);
  }

  /** The same, and also those whose change is staged. */
  uncommittedFiles(paths: readonly string[]): string[] {
    const staged = this.list('diff-index', '--cached', '--name-only', 'HEAD', '--', ...paths);
    return [...this.dirtyFiles(paths), ...staged];
  }

  /** The files whose changes `status` shows: those in the index, unless it is told to overlook them. */
  watchedFiles(): Set<string> {
    const lines = this.list('ls-files', '-v');
    return new Set(lines.flatMap((line) => (line.startsWith('H ') ? line.slice(2) : [])));
  }

  /** The id that a file would get if it were staged. */
  hashObject(name: string): string {
    return this.run(['hash-object', '--', name]);
  }

  indexEntries(): IndexEntry[] {
    return this.list('ls-files', '--stage').map((line) => {
      const [, mode = '', id = '', name = ''] = /^(\d+) (\w+) \d\t(.*)$/s.exec(line)!;
      return { mode, id, name };
    });
  }

  /** Stages these files, or their deletion. Neither an ignore rule nor a sparse checkout keeps one out. */
  add(names: readonly string[]): void {
    if (names.length > 0) this.run(['add', '--force', '--sparse', ...PATHS_FROM_INPUT], names);
  }

  /** Stages these files' very bytes, with no line end converted. */
  addUnfiltered(files: readonly Omit<IndexEntry, 'id'>[]): void {
    if (files.length === 0) return;
    const lines = files.map(
      ({ mode, name }) =>
        `${mode} ${this.run(['hash-object', '-w', '--no-filters', '--', name])}\t${name}`,
    );
    this.run(['update-index', '-z', '--index-info'], [...lines, '']);
  }

  /** Makes these files, in the index alone, what they are in a commit. */
  reset(commit: string, names: readonly string[]): void {
    this.run(['reset', '--quiet', commit, ...PATHS_FROM_INPUT], names);
  }

  remove(name: string): void {
    this.run(['rm', '-r', '--force', '--quiet', '--ignore-unmatch', '--', name]);
  }

  /** Makes these files, in the index and the work tree, what they are in a commit. */
  restore(commit: string, names: readonly string[]): void {
    if (names.length > 0)
      this.run(
        ['restore', '--source', commit, '--staged', '--worktree', ...PATHS_FROM_INPUT],
        names,
      );
  }

  /** Writes these files out of the index. */
  checkoutIndex(names: readonly string[]): void {
    if (names.length > 0) this.run(['checkout-index', '-z', '--stdin'], names);
  }

  /** Moves a branch to a commit and checks it out, unless that would overwrite any change. */
  checkout(branch: string, commit: string): void {
    this.run([
      'checkout',
      '--quiet',
      '--no-overwrite-ignore',
      '--no-recurse-submodules',
      '-B',
      branch,
      commit,
    ]);
  }

  updateRef(ref: string, commit: string): void {
    this.run(['update-ref', ref, commit]);
  }

  /** Goes back to a commit, and drops all changes. If the index is locked, its files are put back. */
  resetHard(commit: string): void {
    if (!this.spawn(['reset', '--hard', commit]).ok)
      this.run(['checkout-index', '--all', '--force']);
  }

  // Merging and committing

  isInProgress(): boolean {
    const folder = this.gitFolder();
    return IN_PROGRESS.some((name) => existsSync(path.join(folder, name)));
  }

  /** Begins a merge, and leaves its conflicts and its commit to the caller. */
  startMerge(commit: string): void {
    // One bot's pictures are much like another's, and must not be taken for renamed files.
    const { stderr } = this.withAuthor().spawn([
      'merge',
      '--no-commit',
      '--no-ff',
      '-Xno-renames',
      commit,
    ]);
    if (!this.revParse('MERGE_HEAD')) throw new GitError('merge', stderr);
  }

  /** Merges into the first file. Where both sides have changed the same lines, its own stay. */
  mergeFile(ours: string, base: string, theirs: string): void {
    this.run(['merge-file', '--ours', ours, base, theirs]);
  }

  conflicts(): string[] {
    return this.list('diff', '--name-only', '--diff-filter=U');
  }

  commit(message: string): void {
    this.withAuthor().run(['commit', '--quiet', '--message', message]);
  }

  writeTree(): string {
    return this.run(['write-tree']);
  }

  /** Makes a commit of a tree, and moves no branch. */
  commitTree(tree: string, parent: string, message: string): string {
    const signing = this.isOn('commit.gpgsign') ? ['--gpg-sign'] : [];
    return this.withAuthor().run(['commit-tree', ...signing, '-p', parent, '-m', message, tree]);
  }

  /** A `Git` that commits as the bot, wherever no name or address is set. */
  private withAuthor(): Git {
    const set =
      this.tryRun(['config', '--get-regexp', '^(user|author|committer)\\.(name|email)$', '.']) ??
      '';
    const defaults = ['author', 'committer'].flatMap((role) =>
      Object.entries(BOT).flatMap(([field, value]) => {
        const variable = `GIT_${role}_${field}`.toUpperCase();
        const isSet =
          process.env[variable] || new RegExp(`^(${role}|user)\\.${field} `, 'm').test(set);
        return isSet ? [] : [[variable, value] as const];
      }),
    );
    return new Git(this.folder, { ...this.environment, ...Object.fromEntries(defaults) });
  }

  /** Returns what a command prints, without the last line break. `names` are its standard input. */
  private run(args: readonly string[], names: readonly string[] = []): string {
    const { ok, output, stderr } = this.spawn(args, names.join('\0'));
    if (!ok) throw new GitError(args[0]!, stderr);
    return output.toString().replace(/\n$/, '');
  }

  private tryRun(args: readonly string[]): string | undefined {
    const { ok, output } = this.spawn(args);
    return ok ? output.toString().replace(/\n$/, '') : undefined;
  }

  /** The file names that a command lists, whatever characters are in them. */
  private list(command: string, ...args: string[]): string[] {
    return this.run([command, '-z', ...args])
      .split('\0')
      .filter(Boolean);
  }

  private spawn(args: readonly string[], input = '') {
    const result = spawnSync('git', args, {
      cwd: this.folder,
      env: {
        ...process.env,
        ...credentials(),
        ...this.environment,
        GIT_LITERAL_PATHSPECS: '1',
        GIT_TERMINAL_PROMPT: '0',
        // Else even `git status` locks the index, and leaves it locked if it is killed.
        GIT_OPTIONAL_LOCKS: '0',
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
