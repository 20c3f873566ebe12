import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { puzzleNumber } from '../../src/game/calendar';
import { WORDLE } from '../../src/game/games';
import { rowOf } from '../../src/game/colours';
import { dayFrom } from '../../src/record/day';
import { temporaryFolder, writeFiles } from './folders';

const ROOT = path.resolve(import.meta.dirname, '../..');
const TS_NODE = createRequire(import.meta.url).resolve('ts-node/register');

/** Nothing of this machine's git settings, or of a workflow that runs the tests, gets in. */
const ENVIRONMENT = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: '1',
  TS_NODE_PROJECT: path.join(ROOT, 'tsconfig.json'),
};

export function git(cwd, ...args) {
  const who = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  return execFileSync('git', [...who, ...args], {
    cwd,
    env: ENVIRONMENT,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();
}

export function commitFiles(folder, files, message = 'Change') {
  writeFiles(folder, files);
  git(folder, 'add', '--all');
  git(folder, 'commit', '--message', message);
}

export function cloneOf(repository, ...flags) {
  const folder = temporaryFolder();
  git(folder, 'clone', ...flags, repository, '.');
  return folder;
}

/** A bare repository whose one commit holds these files. */
export function bareRepository(files) {
  const folder = temporaryFolder();
  git(folder, 'init', '--initial-branch=main');
  commitFiles(folder, files);
  return cloneOf(folder, '--bare');
}

export function pushFiles(repository, files) {
  const folder = cloneOf(repository);
  commitFiles(folder, files);
  git(folder, 'push');
}

/** Runs one of `scripts/` in a repository, as a workflow does. */
export function script(cwd, [name, ...args], env = {}) {
  const file = path.join(ROOT, 'scripts', `${name}.ts`);
  const { status, stdout, stderr } = spawnSync(process.execPath, ['-r', TS_NODE, file, ...args], {
    cwd,
    env: { ...ENVIRONMENT, ...env },
    encoding: 'utf8',
  });
  return { code: status, said: stdout + stderr };
}

export const read = (folder, name) => readFileSync(path.join(folder, name), 'utf8');

export const readmeWith = (section, intro = 'A bot.') =>
  `# Bot\n\n${intro}\n\n<!-- fivegreen:start -->\n${section}\n<!-- fivegreen:end -->\n\nThe end.\n`;

/** The files that a day's game leaves. The answer is `kefir`, and each list of words is a board. */
export function gameFiles(date, boards, details = {}) {
  const attempts = boards.map((words) => ({ rows: words.map((word) => rowOf(word, 'kefir')) }));
  const day = dayFrom({ date, attempts, ...details });
  const record = { [`results/${date}.json`]: JSON.stringify(day, null, 2) };
  if (day.outcome !== 'won') return record;
  const picture = `\0${boards.flat()} ${puzzleNumber(WORDLE, date)}`;
  return { ...record, [`screenshots/${date}.png`]: picture, 'screenshots/latest.png': picture };
}
