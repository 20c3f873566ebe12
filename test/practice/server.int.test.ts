import { once } from 'node:events';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DORDLE, GAMES, OCTORDLE, QUORDLE, WORDLE } from '../../src/game/games';
import { drawAnswers } from '../../src/practice/hosted-game';
import { PracticeServer } from '../../src/practice/server';
import { expectRefusal, fivegreen, startFivegreen } from '../helpers/cli';

async function start(scenarios = {}) {
  const server = await PracticeServer.start(scenarios);
  onTestFinished(() => server.close());
  return server;
}

const textAt = async (url) => (await fetch(url)).text();
const briefingIn = (page) => JSON.parse(/id="scenario".*?>(.*?)</.exec(page)[1]);

/** Opens a game and submits the last of these words, as its page would. */
async function submit(url, words) {
  const { game = 'wordle', stagingId } = briefingIn(await textAt(url));
  const progress = { guesses: words.slice(0, -1), hard: false, restarts: 0 };
  const body = JSON.stringify({ ...progress, guess: words.at(-1), date: '2026-03-14', stagingId });
  return (await fetch(new URL(`/svc/${game}/guess`, url), { method: 'POST', body })).json();
}

describe('the practice server', () => {
  test('sets no time limit on an idle connection', async () => {
    const { headers } = await fetch((await start()).url);
    expect(headers.get('connection')).toBe('keep-alive');
    expect(headers.get('keep-alive')).toBeNull();
  });

  test('serves each game at its own address, with its own scenario and journal', async () => {
    const server = await start([{ game: 'dordle' }, { game: 'quordle', everyVisit: 'challenge' }]);
    const addresses = GAMES.map((game) => server.urlOf(game).replace(/^http:..[^/]+/, ''));
    expect(addresses).toEqual(['/', '/dordle/', '/quordle/#/', '/octordle/daily']);

    await submit(server.url, ['crane']);
    const { status, headers } = await fetch(server.urlOf(QUORDLE));
    expect([status, headers.get('cf-mitigated')]).toEqual([403, 'challenge']);
    expect(server.journalOf(DORDLE)).toMatchObject({ visits: 1, moves: [{ guess: 'crane' }] });
    expect(server.journalOf(QUORDLE)).toMatchObject({ visits: 1, moves: [] });
    expect(server.journalOf(WORDLE).visits).toBe(0);
  });

  test('takes an answer outside the bank, and keeps the answers until the end', async () => {
    const answer = ['rainy', 'fibre'];
    const { url } = await start({ game: 'dordle', answer, answers: { '2020-01-01': answer } });
    expect(await textAt(url)).not.toMatch(/rainy|fibre/);
    expect(JSON.stringify(await submit(url, ['rainy', 'crane']))).not.toContain('fibre');
    expect(await submit(url, ['fibry'])).toHaveProperty('complaint');

    const { boards, answers } = await submit(url, ['rainy', 'fibre']);
    expect(boards.map((rows) => rows.map((row) => row.colours))).toEqual([
      ['ggggg'],
      ['ybybb', 'ggggg'],
    ]);
    expect(answers).toEqual(answer);
    expect(await submit(url, Array(6).fill('crane'))).not.toHaveProperty('answers');
    expect(await submit(url, Array(7).fill('crane'))).toHaveProperty('answers', answer);
  });

  test('makes a detour to another origin and back, which counts as one visit', async () => {
    const server = await start({ game: 'octordle', detour: { stay: 10 } });
    const onward = async (url) => /location\.replace\('(.*?)'/.exec(await textAt(url))[1];
    const away = await onward(server.url);
    const back = await onward(away);
    expect([away, back].map((url) => new URL(url).hostname)).toEqual(['localhost', '127.0.0.1']);
    expect(briefingIn(await textAt(back)).game).toBe('octordle');
    expect(server.journal.visits).toBe(1);
  });

  test('draws a different word for each board, the same for the same seed', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        expect(new Set(drawAnswers(OCTORDLE, seed)).size).toBe(8);
        expect(drawAnswers(OCTORDLE, seed)).toEqual(drawAnswers(OCTORDLE, seed));
      }),
    );
  });
});

describe('fivegreen practice', () => {
  async function serve(args) {
    const child = startFivegreen(['practice', '--json', ...args]);
    onTestFinished(() => void child.kill());
    return JSON.parse(String(await once(child.stdout, 'data'))).url;
  }

  test('serves the chosen game for a person, with the answers given', async () => {
    const url = await serve(['--game', 'dordle', '--answer', 'Rainy, FIBRE']);
    expect(briefingIn(await textAt(url))).toMatchObject({ game: 'dordle', byHand: true });
    expect(await submit(url, ['fibre', 'rainy'])).toHaveProperty('answers', ['rainy', 'fibre']);
  });

  test("keeps the live page's awkward habits when every obstacle is on", async () => {
    expect(briefingIn(await textAt(await serve(['--obstacles', 'all']))).byHand).toBe(false);
  });

  test.each([
    ['--game quordle --answer rainy,movie', 'Quordle has 4 answers, not 2'],
    ['--answer rainy,movie', 'Wordle has 1 answer, not 2'],
    ['--game dordle --answer rainy,RAINY', 'RAINY is the answer of two boards'],
    ['--game dordle --answer rainy,cat', 'not a word of five letters'],
    ['--answer ,', 'not a word of five letters'],
    ['--game dordle --skin cards', 'cards has one board only'],
  ])('refuses %s', async (args, message) => {
    expectRefusal(await fivegreen(`practice ${args}`), message);
  });
});
