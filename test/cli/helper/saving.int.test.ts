import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { addDays, today } from '../../../src/game/calendar';
import { WORDLE } from '../../../src/game/games';
import { readResults } from '../../../src/record/node/results';
import { fivegreen } from '../../helpers/cli';
import { temporaryFolder } from '../../helpers/folders';

const DAY = addDays(today(), -1);
const listOf = (...words) =>
  ['date,word', ...words.map((word, at) => `${addDays(DAY, -1 - at)},${word}`)].join('\n');
const LISTS = {
  'one.csv': listOf('grace'),
  'other.csv': listOf('grade'),
  'right.csv': listOf('grace', 'grade', 'brave'),
  'wrong.csv': listOf('cloth', 'moist', 'funky'),
  'twice.csv': `${listOf('cloth')}\n${addDays(DAY, -1)},grace`,
  'older.csv': 'date,word\n2024-01-01,graze\n2024-01-02,grave\n',
};
const ROWS = ['stare:bbgyg', 'brave:bggbg', 'grace:gggbg', 'grade:gggbg', 'grape:ggggg'];

/** A player with a working folder and a data folder of their own. */
function newPlayer() {
  const [cwd, data] = [temporaryFolder(LISTS), temporaryFolder()];
  const run = async (args, input = '') => {
    const result = await fivegreen(args, { cwd, input, env: { XDG_DATA_HOME: data } });
    expect(result.code, result.stderr).toBe(0);
    return result;
  };
  return {
    run,
    review: () => run(`review ${ROWS.join(' ')} --date ${DAY} --save`),
    suggest: () => run(`suggest -i --date ${DAY}`, [...ROWS, 'save'].join('\n')),
    marks: () => readResults(path.join(data, 'fivegreen'), WORDLE).days[0].review,
  };
}

/** The stored marks have changed, to those that the game gets when it is saved now. */
async function expectFreshMarks(player, old) {
  const [marks, stats] = [player.marks(), (await player.run('stats --mine --json')).json];
  expect([marks.skill, marks.luck]).not.toEqual([old.skill, old.luck]);
  await player.review();
  expect(marks).toEqual(player.marks());
  expect(stats).toMatchObject({ skill: marks.skill, luck: marks.luck });
}

test.each([
  ['review', ''],
  ['suggest', ' --user'],
])('a game that %s saved is graded again by "history import%s"', async (command, flag) => {
  const player = newPlayer();
  await player[command]();
  const old = player.marks();
  await player.run(`history import right.csv${flag}`);
  await expectFreshMarks(player, old);
});

test('a saved game is graded again by "history sync"', async () => {
  const server = createServer(({ url }, response) => {
    const date = path.basename(url, '.json');
    response.end(JSON.stringify({ solution: date === DAY ? 'grape' : 'grace', print_date: date }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const player = newPlayer();
  await player.review();
  const old = player.marks();
  await player.run(
    `history sync --limit 2 --puzzles-url http://127.0.0.1:${server.address().port}`,
  );
  await expectFreshMarks(player, old);
});

test("new answers in this folder count together with the user's own", async () => {
  const player = newPlayer();
  await player.run('history import one.csv --user');
  await player.review();
  const old = player.marks();
  await player.run('history import older.csv');
  await expectFreshMarks(player, old);
});

test('a saved game is graded again when an earlier answer is corrected', async () => {
  const player = newPlayer();
  await player.run('history import wrong.csv');
  await player.review();
  const old = player.marks();
  await player.run('history import right.csv --replace');
  await expectFreshMarks(player, old);
});

test('a correction in a shorter list does not cost a game the answers that it knew', async () => {
  const player = newPlayer();
  await player.run('history import wrong.csv');
  await player.review();
  const old = player.marks();
  await player.run('history import one.csv --history short.csv');
  await player.run('history import other.csv --history short.csv --replace');
  expect(player.marks()).toEqual(old);
});

test('a saved game is graded again when a day that had two words is left with one', async () => {
  const player = newPlayer();
  await player.run(`review ${ROWS.join(' ')} --date ${DAY} --save --history twice.csv`);
  const old = player.marks();
  await player.run('history import one.csv --history twice.csv --replace');
  expect(player.marks()).toMatchObject({ pastAnswers: 1 });
  expect(player.marks().checksum).not.toBe(old.checksum);
});

test('marks that another list has changed come back with "stats --mine"', async () => {
  const player = newPlayer();
  await player.run('history import wrong.csv');
  await player.review();
  const old = player.marks();
  await player.run('history import right.csv --history scratch.csv');
  expect(player.marks().skill).not.toBe(old.skill);
  await player.run('stats --mine');
  expect(player.marks()).toEqual(old);
});
