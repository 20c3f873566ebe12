import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { readSettings } from '../../src/bot/node/settings';
import { commitRun } from '../../src/repository/commit';
import { writeFiles } from './folders';
import { bareRepository, cloneOf, gameFiles, git, readmeWith } from './git';

export const DATE = '2026-12-25';
export const RESULT = `results/${DATE}.json`;
export const PAST_ANSWERS = 'wordlists/past-answers.csv';
export const SIX_MISSES = Array(6).fill('crane');
export const QUORDLE_WIN = ['crane', 'kefir', 'movie', 'rainy', 'stone'];

export const settingsIn = (folder, environment = {}) =>
  readSettings({ FIVEGREEN_HOME: folder, ...environment });

/** What the bot leaves in a checkout after a win of Wordle. */
export const win = (words, date = DATE) => ({
  ...gameFiles(date, [words]),
  'README.md': readmeWith(`won in ${words.length}`),
  [PAST_ANSWERS]: `date,word\n${date},kefir\n`,
});

export const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

/** A workflow's shallow checkout. `commit` writes these files there, and commits the run. */
export function runOf(origin, environment = {}) {
  const folder = cloneOf(`file://${origin}`, '--depth=1');
  const commit = (files = {}, options = {}) => {
    writeFiles(folder, files);
    return commitRun(settingsIn(folder, environment), { waits: [0, 0], ...options });
  };
  return { folder, commit };
}

export function originWith(files = {}) {
  return bareRepository({
    'README.md': readmeWith('none'),
    [PAST_ANSWERS]: 'date,word\n',
    ...files,
  });
}

export const filesIn = (repository) =>
  git(repository, 'ls-tree', '-r', '-z', '--name-only', 'main').split('\0').filter(Boolean);
export const subjectsIn = (repository) => git(repository, 'log', '--format=%s', 'main').split('\n');
export const bytesOf = (repository, file) =>
  execFileSync('git', ['cat-file', 'blob', `main:${file}`], { cwd: repository });
export const shown = (repository, file) => git(repository, 'show', `main:${file}`);

/** The words of each attempt that a repository has on record for a day of Wordle. */
export const attemptsIn = (repository, file = RESULT) =>
  JSON.parse(shown(repository, file)).attempts.map(({ rows }) => rows.map((row) => row.guess));

/** Gives a repository one of git's hooks, as a shell script. */
export function addHook(gitFolder, name, script) {
  writeFiles(gitFolder, { [`hooks/${name}`]: `#!/bin/sh\n${script}\n` });
  chmodSync(path.join(gitFolder, 'hooks', name), 0o755);
}

/** Has a bare repository refuse its next pushes. */
export function refusePushes(origin, count) {
  writeFiles(origin, { refusals: '' });
  addHook(origin, 'pre-receive', `echo >> refusals; [ "$(wc -l < refusals)" -gt ${count} ]`);
}
