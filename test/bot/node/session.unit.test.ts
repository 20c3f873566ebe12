// The Node side of the bot, played against a page that is a few lines of rules.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { afterEach, expect, test, vi } from 'vitest';
import { Run } from '../../../src/bot/node/run';
import { readSettings } from '../../../src/bot/node/settings';
import { failure, finalFailure } from '../../../src/bot/shared/failure';
import { MAX_ATTEMPTS, TIMING } from '../../../src/bot/shared/timing';
import { loadLexicon } from '../../../src/files/package-files';
import { boardsOf } from '../../../src/game/boards';
import { temporaryFolder } from '../../helpers/folders';
import { MARKED } from '../../helpers/record';

const DATE = '2026-03-14';
const SCREENSHOT = PNG.sync.write(new PNG({ width: 2, height: 2 }));

afterEach(() => vi.useRealTimers());

async function startBot({ home = temporaryFolder(), ...variables } = {}) {
  const log = [];
  const environment = {
    FIVEGREEN_HOME: home,
    WORDLE_URL: 'http://127.0.0.1:9/',
    QUORDLE_URL: 'http://127.0.0.1:9/',
    WORDLE_LIVE: 'true',
    WORDLE_STRATEGY: 'frequency',
    ...variables,
  };
  const timing = { ...TIMING, backoff: 0 };
  const run = await Run.start(readSettings(environment), (line) => log.push(line), timing);
  const read = (name) => readFileSync(path.join(home, name), 'utf8');
  return { run, home, log, read, day: (date = DATE) => JSON.parse(read(`results/${date}.json`)) };
}

const begin = (run, isRetry = false, game = 'wordle') => run.beginAttempt({ game, isRetry });

/** Plays one load of the page until Node has no more words. Each guess takes `seconds`. */
function playLoad(
  run,
  { answers = ['kefir'], date = DATE, refuses = () => false, seconds = 0 } = {},
) {
  const [taken, typed] = [[], []];
  let move = run.report({ kind: 'opening', date, boards: boardsOf([], answers), hard: false });
  while (move.kind === 'guess' && move.timeLeft > 0) {
    const { word } = move;
    const isKnown = answers.includes(word) || loadLexicon().words.includes(word);
    const refusal = !isKnown || refuses(word, taken) ? 'unknown word' : undefined;
    typed.push(word);
    if (!refusal) taken.push(word);
    if (seconds) vi.setSystemTime(Date.now() + 1000 * seconds);
    move = run.report({
      kind: 'reply',
      word,
      boards: boardsOf(taken, answers),
      refusal,
      form: 'markup',
    });
  }
  return { move, typed, taken };
}

/** Plays as the spec does, with retries and the picture. */
async function playGame(run, page, game) {
  const typed = [];
  for (let isRetry = false; ; isRetry = true) {
    await begin(run, isRetry, game);
    const load = playLoad(run, page);
    typed.push(...load.typed);
    if (load.move.kind === 'retry') continue;
    if (load.move.kind !== 'photograph') return { ...load, typed };
    run.keepScreenshot(SCREENSHOT);
    return { ...load, typed, move: run.report({ kind: 'photographed' }) };
  }
}

test('a page that refuses every word after its first row ends the run, and is not believed', async () => {
  const bot = await startBot();
  const { move, typed } = await playGame(bot.run, { refuses: (_, taken) => taken.length > 0 });
  expect(move).toMatchObject({ kind: 'stop', message: expect.stringMatching(/^page-changed/) });
  expect(typed.length).toBeLessThan(150);
  expect(bot.day().rejected).toBeUndefined();

  const later = await startBot({ home: bot.home });
  await playGame(later.run);
  expect(later.day().answer).toBe('kefir');
});

test.each([
  ['false', false, true],
  ['folded', true, true],
  ['delayed', true, false],
])(
  'with spoilers %s, the log has no letter',
  async (WORDLE_SPOILERS, photographsLetters, hasColours) => {
    const { run, log } = await startBot({ WORDLE_SPOILERS, WORDLE_OPENER: 'crane' });
    expect(await begin(run)).toMatchObject({ showsLetters: false, photographsLetters });
    const { typed } = await playGame(run, { refuses: (word) => word === 'crane' });
    expect(log.join()).not.toMatch(new RegExp([...typed, '\\^'].join('|'), 'i'));
    expect(/🟩|words left/.test(log.join())).toBe(hasColours);
  },
);

test('a run names the files that it has written', async () => {
  const { run, log } = await startBot({ home: temporaryFolder({ 'README.md': MARKED }) });
  await playGame(run);
  expect(log.at(-2)).toMatch(new RegExp(`results/${DATE}.json, .*latest.png, .* and README.md$`));
});

test('a refused word of the bank is no progress, and a row is', async () => {
  const { run } = await startBot({ WORDLE_OPENER: 'crane' });
  vi.useFakeTimers({ toFake: ['Date'] });
  await begin(run);
  const { move, typed } = playLoad(run, { refuses: (word) => word !== 'crane', seconds: 30 });
  expect(typed).toHaveLength(4);
  expect(move.timeLeft).toBe(TIMING.nextRow - 90_000);
});

test('an answer outside the bank is found, however long its refused spellings take', async () => {
  const bot = await startBot();
  vi.useFakeTimers({ toFake: ['Date'] });
  const { move, typed, taken } = await playGame(bot.run, { answers: ['zorty'], seconds: 100 });
  expect(move.kind).toBe('done');
  expect(typed.length).toBeGreaterThan(taken.length);
  expect(bot.day().answer).toBe('zorty');
});

test('a stalled attempt leaves time for a second visit, but not a third', async () => {
  const { run } = await startBot();
  vi.useFakeTimers({ toFake: ['Date'] });
  const stall = () => {
    vi.setSystemTime(Date.now() + TIMING.stall);
    run.logPress({ name: 'Escape', reason: 'something is in the way', at: Date.now() });
    return run.report(failure('page-changed', 'stuck')).kind;
  };
  await begin(run);
  expect(stall()).toBe('retry');
  const second = await begin(run, true);
  expect(second.timeLeft).toBeGreaterThan(TIMING.stall);
  expect(stall()).toBe('stop');
});

test('an attempt that went just as the one before is the last', async () => {
  const { run } = await startBot();
  const attempt = async (isRetry, name) => {
    await begin(run, isRetry);
    run.logPress({ name, reason: 'it leads to the game', at: Date.now() });
    return run.report(failure('page-changed', 'stuck')).kind;
  };
  expect([
    await attempt(false, 'left'),
    await attempt(true, 'right'),
    await attempt(true, 'right'),
  ]).toEqual(['retry', 'retry', 'stop']);
});

test('colours that came late are mended by a second look, and only then recorded', async () => {
  const bot = await startBot();
  await begin(bot.run);
  const reply = (boards) =>
    bot.run.report({ kind: 'reply', word: boards[0].at(-1).guess, boards, form: 'looks' });
  bot.run.report({ kind: 'opening', date: DATE, boards: [[]], hard: false });
  const [[first, second]] = boardsOf(['crane', 'tiger'], ['kefir']);
  reply([[first]]);
  expect(reply([[first, { ...second, colours: 'bbbbb' }]]).kind).toBe('look again');
  expect(bot.day().attempts).toEqual([{ rows: [first] }]);
  expect(bot.run.report({ kind: 'second look', boards: [[first, second]] }).kind).toBe('guess');
  expect(bot.day().attempts).toEqual([{ rows: [first, second] }]);
});

test.each([
  [['light'], 'crane', true],
  [['light'], 'might', false],
  [['light', 'frown'], 'crane', false],
])('after %j, a silent refusal of %s means hard mode: %s', async (played, word, isHard) => {
  const bot = await startBot();
  await begin(bot.run);
  const boards = boardsOf(played, ['night']);
  bot.run.report({ kind: 'opening', date: DATE, boards, hard: false });
  bot.run.report({ kind: 'reply', word, boards, refusal: 'no reason given', form: 'looks' });
  const won = boardsOf([...played, 'night'], ['night']);
  bot.run.report({ kind: 'reply', word: 'night', boards: won, form: 'looks' });
  expect(Boolean(bot.day().hard)).toBe(isHard);
});

test('of two runs on one folder, the slower leaves the win alone and goes to the practice folder', async () => {
  const slow = await startBot();
  await begin(slow.run);
  slow.run.report({ kind: 'opening', date: DATE, boards: [[]], hard: false });
  const quick = await startBot({ home: slow.home, WORDLE_OPENER: 'kefir' });
  await playGame(quick.run);
  const win = quick.read(`results/${DATE}.json`);

  const { taken } = playLoad(slow.run);
  slow.run.keepScreenshot(PNG.sync.write(new PNG({ width: 4, height: 4 })));
  slow.run.report({ kind: 'photographed' });
  expect(slow.read(`results/${DATE}.json`)).toBe(win);
  expect(PNG.sync.read(readFileSync(path.join(slow.home, 'screenshots/latest.png'))).width).toBe(2);
  expect(JSON.parse(slow.read(`.practice/results/${DATE}.json`)).attempts[0].rows).toHaveLength(
    taken.length,
  );
  expect(slow.log.join()).toContain('already won');
});

test('failed visits are heard of at the next attempt, and the last of them is named', async () => {
  const { run } = await startBot();
  const moves = [await begin(run)];
  while (moves.at(-1).kind === 'visit') {
    moves.push(
      await run.beginAttempt({
        game: 'wordle',
        isRetry: true,
        failure: failure('unreachable', 'silence'),
      }),
    );
  }
  expect(moves).toHaveLength(MAX_ATTEMPTS + 1);
  expect(moves.at(-1).message).toMatch(
    /^unreachable: silence\. Check the connection and WORDLE_URL/,
  );
});

test('a page that keeps reloading is given up', async () => {
  const { run } = await startBot();
  await begin(run);
  const opening = { kind: 'opening', date: DATE, boards: [[]], hard: false };
  const kinds = Array.from({ length: 16 }, () => run.report(opening).kind);
  expect(kinds).toEqual([...Array(15).fill('guess'), 'stop']);
});

test('running the spec again, hours later, plays a new game with a new deadline', async () => {
  const bot = await startBot({ WORDLE_LIVE: 'false' });
  vi.useFakeTimers({ toFake: ['Date'] });
  await playGame(bot.run);
  vi.setSystemTime(Date.now() + 3_600_000);
  const { move, taken } = await playGame(bot.run, { answers: ['cloth'] });
  expect(move.kind).toBe('done');
  const { attempts } = JSON.parse(bot.read(`.practice/results/${DATE}.json`));
  expect(attempts).toEqual([{ rows: boardsOf(taken, ['cloth'])[0] }]);
});

test('the date is that of the load which the rows came from', async () => {
  const bot = await startBot();
  await begin(bot.run);
  bot.run.report({ kind: 'opening', date: DATE, boards: [[]], hard: false });
  playLoad(bot.run, { date: '2026-03-15' });
  expect(bot.day('2026-03-15').answer).toBe('kefir');
  expect(existsSync(path.join(bot.home, `results/${DATE}.json`))).toBe(false);
});

test('a run that dies before the picture is made up for by the next, if the words still win', async () => {
  const first = await startBot();
  await begin(first.run);
  const { taken } = playLoad(first.run);
  const record = first.day();
  const picture = path.join(first.home, `screenshots/${DATE}.png`);

  const otherPuzzle = await playGame((await startBot({ home: first.home })).run, {
    answers: ['cloth'],
  });
  expect(otherPuzzle.move.message).toMatch(/no longer win/);
  expect(existsSync(picture)).toBe(false);

  const next = await playGame((await startBot({ home: first.home })).run);
  expect(next.taken).toEqual(taken);
  expect(first.day()).toEqual(record);
  expect(existsSync(picture)).toBe(true);
  expect(first.read('wordlists/past-answers.csv')).toBe(`date,word\n${DATE},kefir\n`);
});

test('a practice game never touches a live record, even in WORDLE_OUT', async () => {
  const live = await startBot({ WORDLE_OUT: 'mine' });
  await playGame(live.run);
  const record = live.read(`mine/results/${DATE}.json`);
  const practice = await startBot({ home: live.home, WORDLE_OUT: 'mine', WORDLE_LIVE: 'false' });
  await playGame(practice.run, { answers: ['cloth'] });
  expect(live.read(`mine/results/${DATE}.json`)).toBe(record);
  expect(JSON.parse(live.read(`.practice/results/${DATE}.json`)).answer).toBe('cloth');
});

test('a record that cannot be written is a local error, and a fault in the code is thrown', async () => {
  const home = temporaryFolder({ results: 'a file in place of the folder' });
  const bot = await startBot({ home });
  expect((await playGame(bot.run)).move.message).toMatch(/^local-error: /);
  rmSync(path.join(home, 'results'));
  await begin(bot.run);
  expect(() => bot.run.report({ kind: 'opening', date: DATE, hard: false })).toThrow(TypeError);
});

test("one game's failure costs the next nothing, and the run names each outcome", async () => {
  const bot = await startBot({
    WORDLE_GAMES: 'wordle,quordle',
    WORDLE_HARD: 'true',
    WORDLE_STRATEGY: 'entropy',
  });
  await begin(bot.run);
  bot.run.report(failure('blocked', 'status 403'));
  await playGame(bot.run, { answers: ['rainy', 'movie', 'cloth', 'stone'] }, 'quordle');
  bot.run.conclude([]);
  expect(bot.log.slice(-2)).toEqual([
    expect.stringMatching(/^Wordle failed\. blocked: /),
    expect.stringMatching(/^Quordle 1,510 won: \d\/9\. The picture: .*quordle.latest\.png$/),
  ]);
});

test("the user's own strategy plays", async () => {
  const home = temporaryFolder({
    'mine.js': 'module.exports = (turn) => turn.rows.length ? turn.candidates[0].word : "fuzzy";',
  });
  const bot = await startBot({ home, WORDLE_STRATEGY: './mine.js' });
  const { taken } = await playGame(bot.run);
  expect(taken[0]).toBe('fuzzy');
  expect(bot.day()).toMatchObject({ strategy: 'mine.js', answer: 'kefir' });
});

test('a run that fails long after the last win ends the streak in the README', async () => {
  const home = temporaryFolder({ 'README.md': MARKED });
  await playGame((await startBot({ home })).run);
  const { run, read } = await startBot({ home });
  expect(read('README.md')).toContain('Streak 1');
  await begin(run);
  run.report(finalFailure('blocked', 'the page answered with status 403'));
  expect(read('README.md')).toContain('Streak 0');
});

test.each([
  ['https://www.nytimes.com/games/wordle/index.html', true],
  ['http://127.0.0.1:9/', false],
])('a board read by its looks at %s is warned of: %s', async (WORDLE_URL, isWarned) => {
  const { run, log } = await startBot({ WORDLE_URL });
  await begin(run);
  run.report({ kind: 'opening', date: DATE, boards: [[]], hard: false });
  run.report({
    kind: 'reply',
    word: 'crane',
    boards: boardsOf(['crane'], ['kefir']),
    form: 'looks',
  });
  expect(log.some((line) => line.includes('markup has changed'))).toBe(isWarned);
});

test('a game that is abandoned keeps its rows, and has a cause and a report', async () => {
  const { run, log, read, day } = await startBot({ WORDLE_GAMES: 'quordle,wordle' });
  vi.useFakeTimers({ toFake: ['Date'] });
  await begin(run);
  run.report({ kind: 'opening', date: DATE, boards: [[]], hard: false });
  run.report({
    kind: 'reply',
    word: 'crane',
    boards: boardsOf(['crane'], ['kefir']),
    form: 'markup',
  });
  expect(run.silenceTimeout).toBe(100_000);
  expect(run.abandon()).toEqual({ ended: ['wordle'], hasMore: true });
  expect(log.at(-2)).toMatch(/^Wordle failed\. unresponsive: the browser stopped answering/);
  expect(log.at(-1)).toBe('Wrote .failure/page.html and .failure/report.md');
  expect(read('.failure/report.md')).toContain('CRANE');
  expect(day()).toMatchObject({
    outcome: 'unfinished',
    attempts: [{ rows: [{ guess: 'crane' }] }],
  });
});

test('a browser that hangs before any game has begun costs the first one', async () => {
  const { run } = await startBot({ WORDLE_GAMES: 'quordle,wordle', FIVEGREEN_ENDED: 'wordle' });
  expect(run.abandon()).toEqual({ ended: ['quordle'], hasMore: false });
});

test("a page's text is never a workflow's command in the log", async () => {
  const { run, log } = await startBot();
  await begin(run);
  const name = 'a\n::error::b\r::warning::c ##[error]d #\u200b#[group]e';
  run.logPress({ name, reason: name, at: 0 });
  run.report(finalFailure('page-changed', name));
  run.conclude([]);
  expect(log.filter((line) => line.includes('::error::b'))).toHaveLength(3);
  expect(log.join('\n')).not.toMatch(/^\s*::|#\p{Cf}*#\[/mu);
});
