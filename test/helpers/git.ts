import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { WORDLE } from '../../src/game/games';
import { boardsOf } from '../../src/game/boards';
import { dayFrom } from '../../src/record/day-record';
import { picturePath, resultPath } from '../../src/record/paths';
import { formatDay } from '../../src/record/stored-day';
import { GIT_SETTINGS } from './environment';
import { temporaryFolder, writeFiles } from './folders';

const ROOT = path.resolve(import.meta.dirname, '../..');
const TS_NODE = createRequire(import.meta.url).resolve('ts-node/register');

/** Nothing of this machine's git settings, or of a workflow that runs the tests, gets in. */
const ENVIRONMENT = {
  PATH: process.env.PATH,
  ...GIT_SETTINGS,
  TS_NODE_PROJECT: path.join(ROOT, 'tsconfig.json'),
};

export function git(cwd, ...args) {
  const who = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  return execFileSync('git', [...who, ...args], {
    cwd,
    env: ENVIRONMENT,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: Infinity,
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

const ANSWERS = ['kefir', 'movie', 'rainy', 'stone', 'tiger', 'cloth', 'split', 'blown'];

/**
 * The files that a day's game leaves. Each list of words is an attempt. The first board's answer is
 * `kefir`, and those of a Quordle's others are `movie`, `rainy` and `stone`.
 */
export function gameFiles(date, attempts, { game = WORDLE, ...details } = {}) {
  const boards = attempts.map((words) => boardsOf(words, ANSWERS.slice(0, game.boards)));
  const day = dayFrom({ game, date, attempts: boards, ...details });
  const record = { [resultPath(game, date)]: formatDay(day) };
  if (day.outcome !== 'won') return record;
  const picture = `\0${attempts.flat()} ${day.number}`;
  return { ...record, [picturePath(game, date)]: picture, [picturePath(game, 'latest')]: picture };
}
