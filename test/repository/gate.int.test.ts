import path from 'node:path';
import { expect, test } from 'vitest';
import { QUORDLE } from '../../src/game/games';
import { decideGames } from '../../src/repository/gate';
import { fivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';
import { gameFiles, read } from '../helpers/git';
import { DATE, QUORDLE_WIN, RESULT, settingsIn, SIX_MISSES } from '../helpers/repository';

const LIVE = { WORDLE_LIVE: 'true' };
const WON = gameFiles(DATE, [['kefir']]);
const ADVICE = 'Start my own record';
const dateIn = (timeZone) => new Date().toLocaleDateString('sv', { timeZone });

function decide(files, environment = {}, isByHand = false) {
  return decideGames(settingsIn(temporaryFolder(files), environment), DATE, isByHand);
}

/** The variables of a workflow's step, and a way to read what the step has told the workflow. */
function workflowStep() {
  const folder = temporaryFolder({ output: '', summary: '' });
  return {
    env: {
      GITHUB_OUTPUT: path.join(folder, 'output'),
      GITHUB_STEP_SUMMARY: path.join(folder, 'summary'),
    },
    told: () => ({ output: read(folder, 'output'), summary: read(folder, 'summary') }),
  };
}

test.each([
  ['won', WON, false],
  ['not played', {}, true],
  ['lost', gameFiles(DATE, [SIX_MISSES]), true],
  ['won without a picture', { [RESULT]: WON[RESULT] }, true],
  ['won on a practice page', gameFiles(DATE, [['kefir']], { practice: true }), true],
  [
    'called won, with no rows',
    { ...WON, [RESULT]: JSON.stringify({ ...JSON.parse(WON[RESULT]), attempts: [] }) },
    true,
  ],
  ['unreadable', { ...WON, [RESULT]: '{' }, true],
])('a day that is %s', (_, files, play) => {
  expect(decide(files).play).toBe(play);
});

test('only the games that are left are played, and a run by hand plays all if none is', () => {
  const played = (...args) => decide(...args).games.map(({ play }) => play);
  const games = { WORDLE_GAMES: 'wordle,quordle' };
  const both = { ...WON, ...gameFiles(DATE, [QUORDLE_WIN], { game: QUORDLE }) };
  expect(played(WON, games)).toEqual([false, true]);
  expect(played(WON, games, true)).toEqual([false, true]);
  expect(played(both, games)).toEqual([false, false]);
  expect(played(both, games, true)).toEqual([true, true]);
});

test.each([
  [{ repository: 'upstream/fivegreen' }, false],
  [{ repository: 'me/fivegreen', repositoryId: '1' }, true],
  [{ repository: 'my-old-name/wordle', repositoryId: '2' }, false],
  [{}, false],
])('a win by %j gets the advice for a new fork: %s', (details, isAdvised) => {
  const me = { GITHUB_REPOSITORY: 'me/fivegreen', GITHUB_REPOSITORY_ID: '2' };
  const { sentences } = decide(gameFiles(DATE, [['kefir']], details), me);
  expect(sentences.join().includes(ADVICE)).toBe(isAdvised);
});

test("the command decides by the owner's time zone, and tells the workflow", async () => {
  // These two zones never share a date.
  const cwd = temporaryFolder(gameFiles(dateIn('Pacific/Kiritimati'), [['kefir']]));
  const { env, told } = workflowStep();
  const gate = (TZ) => fivegreen('daily gate --json', { cwd, env: { ...LIVE, ...env, TZ } });
  expect((await gate('Pacific/Kiritimati')).json).toMatchObject({ play: false });
  expect((await gate('Pacific/Pago_Pago')).json).toMatchObject({
    games: { wordle: { play: true } },
  });
  expect(told().output).toBe(
    `play=false\nplay=true\ngames=wordle\nhistory=${path.join(cwd, 'wordlists/past-answers.csv')}\n`,
  );
});

test('a bad setting is named in the summary, as text', async () => {
  const { env, told } = workflowStep();
  const { code } = await fivegreen('daily gate', { env: { ...env, TZ: '<b>Narnia' } });
  expect({ code, ...told() }).toEqual({
    code: 2,
    output: '',
    summary: expect.stringContaining('TZ is "&lt;b&gt;Narnia"'),
  });
});
