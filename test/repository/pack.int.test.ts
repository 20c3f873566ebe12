import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { addDays, today } from '../../src/game/calendar';
import { QUORDLE } from '../../src/game/games';
import { uncommittedAdditions } from '../../src/repository/additions';
import { Git } from '../../src/repository/git';
import { pack } from '../../src/repository/pack';
import { RecordPaths, recordPlace } from '../../src/repository/record-paths';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { temporaryFolder, writeFiles } from '../helpers/folders';
import { gameFiles, git, read } from '../helpers/git';
import { serveRepository, TOKEN } from '../helpers/git-server';
import {
  attemptsIn,
  filesIn,
  originWith,
  PAST_ANSWERS,
  runOf,
  settingsIn,
  shown,
  win,
} from '../helpers/repository';

const TODAY = today();
const RESULT = `results/${TODAY}.json`;
const PICTURE = `screenshots/${TODAY}.png`;
const A_PNG = PNG.sync.write(new PNG({ width: 2, height: 2 }));
const WIN = { ...win(['crane', 'kefir'], TODAY), [PICTURE]: A_PNG };

/** What a job hands over after it has written these files in its checkout. */
function packed(origin, files) {
  const { folder } = runOf(origin);
  writeFiles(folder, files);
  const paths = new RecordPaths(folder, recordPlace(settingsIn(folder)));
  const from = temporaryFolder();
  pack(uncommittedAdditions(Git.open(folder), paths), from);
  return from;
}

test("one job's games are committed by another, which counts earlier guesses once", async () => {
  const origin = originWith(gameFiles(TODAY, [['tiger']]));
  const from = packed(origin, {
    ...WIN,
    [RESULT]: gameFiles(TODAY, [['tiger'], ['crane', 'kefir']])[RESULT],
  });
  expect((await runOf(origin).commit({}, { from })).problems).toEqual([]);
  expect(attemptsIn(origin, RESULT)).toEqual([['tiger'], ['crane', 'kefir']]);
  expect(filesIn(origin)).toEqual(expect.arrayContaining(Object.keys(WIN)));
  expect(shown(origin, 'README.md')).toContain('3/6');
});

test('running the second job again adds nothing', async () => {
  const origin = originWith();
  const from = packed(origin, gameFiles(TODAY, [['crane']], { runs: ['1.1'] }));
  for (const run of [runOf(origin), runOf(origin)]) await run.commit({}, { from });
  expect(attemptsIn(origin, RESULT)).toEqual([['crane']]);
});

test('whatever is not a sound file of the record is left out and named', async () => {
  const origin = originWith();
  const from = packed(origin, WIN);
  const [yesterday, longAgo, future] = [-1, -40, 3].map((days) => addDays(TODAY, days));
  const strangers = {
    'now/README.md': 'Other words',
    'now/src/index.ts': '',
    'now/screenshots/card-light.svg': '<svg/>',
    [`now/results/${yesterday}.json`]: '{}',
    [`now/results/${longAgo}.json`]: gameFiles(longAgo, [['kefir']])[`results/${longAgo}.json`],
    [`now/screenshots/${yesterday}.png`]: 'not a picture',
    [`now/screenshots/dordle/${TODAY}.png`]: Buffer.concat([A_PNG, Buffer.alloc(200_000)]),
  };
  writeFiles(from, { ...strangers, [`now/${PAST_ANSWERS}`]: `date,word\n${future},stone\n` });
  symlinkSync(path.join(from, 'now', RESULT), path.join(from, `now/results/${TODAY}.2.json`));

  const { problems } = await runOf(origin).commit({}, { from });
  for (const name of [...Object.keys(strangers), `${TODAY}.2.json`, 'days to come']) {
    expect(problems.join()).toContain(name.replace('now/', ''));
  }
  expect(filesIn(origin).filter((name) => !name.endsWith('.svg'))).toEqual(Object.keys(WIN).sort());
  expect(shown(origin, PAST_ANSWERS)).toBe('date,word');
});

test("the command pushes with the token alone, and gives each game's outputs", async () => {
  const origin = originWith();
  const { server, url } = await serveRepository(origin);
  const cwd = runOf(origin).folder;
  git(cwd, 'remote', 'set-url', 'origin', url);
  // As actions/checkout leaves it by default.
  git(cwd, 'config', `http.${server}/.extraheader`, 'Authorization: Basic other');
  writeFiles(cwd, { ...WIN, ...gameFiles(TODAY, [['crane']], { game: QUORDLE }) });
  const step = temporaryFolder();
  const env = {
    WORDLE_GAMES: 'wordle,quordle',
    WORDLE_LIVE: 'true',
    GITHUB_SERVER_URL: server,
    GITHUB_OUTPUT: path.join(step, 'output'),
    PUSH_TOKEN: TOKEN,
  };

  const { code, json } = await fivegreen('daily commit --json', { cwd, env });
  expect(code).toBe(0);
  expect(json).toMatchObject({
    commit: git(origin, 'rev-parse', 'main'),
    outcome: 'unfinished',
    games: {
      wordle: { outcome: 'won', guesses: 2, score: '2/6', picture: PICTURE },
      quordle: { outcome: 'unfinished', guesses: 1 },
    },
  });
  expect(json.share).toMatch(/^Wordle [\d,]+ 2\/6\n[^]*Daily Quordle/);
  const output = read(step, 'output');
  expect(output).toContain(`outcome=unfinished\nscore=2/6\npicture=${PICTURE}\n`);
  expect(/^share<<(.+)\n([^]*)\n\1$/m.exec(output)[2]).toBe(json.share);
  expect(output).not.toMatch(/kefir/i);
  expect(read(cwd, '.git/config')).not.toContain(btoa(`x-access-token:${TOKEN}`));

  const again = await fivegreen('daily commit --json', { cwd, env });
  expect(again.json).toMatchObject({ commit: null, share: '', outcome: 'failed' });
  expect(again.json.games.wordle).toEqual({ outcome: 'already-won' });
});

test('a folder that is not fit to hand over in, or to take from, is refused', async () => {
  const cwd = runOf(originWith()).folder;
  expectRefusal(await fivegreen('daily pack README.md', { cwd }), 'name a new or empty folder');
  expectRefusal(await fivegreen('daily commit --from README.md', { cwd }), 'check the path');
});

test('the command exits 1, with one sentence, when the remote cannot get the game', async () => {
  const cwd = runOf(originWith()).folder;
  git(cwd, 'switch', '--detach');
  expect(await fivegreen('daily commit', { cwd })).toMatchObject({
    code: 1,
    stdout: 'Nothing was committed.\n',
    stderr: expect.stringMatching(/^HEAD is detached.*\n$/),
  });
});
