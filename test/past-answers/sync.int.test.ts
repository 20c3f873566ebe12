import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { addDays, puzzleDate, puzzleNumber, today } from '../../src/game/calendar';
import { WORDLE } from '../../src/game/games';
import { pastAnswersFile } from '../../src/past-answers/find-history';
import { readPastAnswers } from '../../src/past-answers/read';
import { addPastAnswers } from '../../src/past-answers/store';
import { fetchAnswer, syncPastAnswers } from '../../src/past-answers/sync';
import { fivegreen, startFivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';

const json = (body) => (response) => response.end(JSON.stringify(body));
const status = (code, headers) => (response) => response.writeHead(code, headers).end();
const puzzle = (response, date) => json({ solution: 'CRANE', print_date: date })(response);
const silence = () => undefined;

/** A local server of puzzle files. It gives these replies in turn, and the last from then on. */
async function puzzleServer(...replies) {
  const dates = [];
  const times = [];
  const server = createServer((request, response) => {
    const reply = replies[dates.length] ?? replies.at(-1);
    dates.push(path.basename(request.url, '.json'));
    times.push(performance.now());
    reply(response, dates.at(-1));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const puzzlesUrl = `http://127.0.0.1:${server.address().port}/v2`;
  return { dates, times, puzzlesUrl, env: { WORDLE_PUZZLES_URL: puzzlesUrl } };
}

/** Syncs as on the day of puzzle 8, when there are eight earlier days. */
function syncEarly({ puzzlesUrl }, options) {
  const file = pastAnswersFile(temporaryFolder());
  return syncPastAnswers({ file, puzzlesUrl, today: puzzleDate(WORDLE, 8), ...options });
}

test('only the gaps before today are asked for, newest first, at most four a second', async () => {
  const server = await puzzleServer(puzzle);
  const file = pastAnswersFile(temporaryFolder());
  addPastAnswers(
    file,
    [6, 2].map((number) => ({ date: puzzleDate(WORDLE, number), word: 'slate' })),
  );

  expect(await syncEarly(server, { file })).toMatchObject({ added: 6, known: 8, missing: 0 });
  expect(server.dates.map((date) => puzzleNumber(WORDLE, date))).toEqual([7, 5, 4, 3, 1, 0]);
  expect(
    readPastAnswers(file)
      .map(({ word }) => word[0])
      .join(''),
  ).toBe('ccscccsc');
  expect(server.times[4] - server.times[0]).toBeGreaterThanOrEqual(1000);
});

test.each([
  ['a page', (response) => response.end('<html>'), 'bad-reply', 'no five-letter solution'],
  ['null', json(null), 'bad-reply', 'no five-letter solution'],
  ['an error', json({ status: 'ERROR' }), 'bad-reply', 'no five-letter solution'],
  ['a non-word', json({ solution: 'a,b\nc' }), 'bad-reply', 'no five-letter solution'],
  ['another day', json({ solution: 'crane', print_date: '2025-01-01' }), 'bad-reply', 'dated'],
  ['a flood', json('x'.repeat(1e6)), 'bad-reply', 'too large'],
  ['a redirect', status(302, { location: '/elsewhere' }), 'bad-reply', 'answered 302'],
  ['a server error', status(503), 'outage', 'answered 503'],
  ['a reset', (response) => response.destroy(), 'outage', 'the request failed'],
])('%s is not taken for an answer', async (_, reply, kind, reason) => {
  const { puzzlesUrl } = await puzzleServer(reply);
  expect(await fetchAnswer(puzzlesUrl, '2025-01-02', 60_000)).toMatchObject({
    kind,
    reason: expect.stringContaining(reason),
  });
});

test.each([
  ['never starts', silence],
  ['never ends', (response) => response.write('{')],
])('a reply that %s times out', async (_, reply) => {
  const { puzzlesUrl } = await puzzleServer(reply);
  expect((await fetchAnswer(puzzlesUrl, '2025-01-02', 200)).reason).toContain('in time');
});

test('days that the server lacks do not hide earlier ones', async () => {
  const server = await puzzleServer(...Array(7).fill(status(404)), puzzle);
  expect(await syncEarly(server)).toMatchObject({ added: 1, missing: 7, stopped: null });
});

test('nor does a gap of sixty days, while a server that has nothing is left after forty', async () => {
  const options = { today: puzzleDate(WORDLE, 100), pauseMs: 0 };
  const hasGap = await puzzleServer((response, date) =>
    (puzzleNumber(WORDLE, date) >= 40 ? status(404) : puzzle)(response, date),
  );
  expect(await syncEarly(hasGap, options)).toMatchObject({ added: 40, missing: 60 });
  expect(new Set(hasGap.dates).size).toBe(hasGap.dates.length);

  const empty = await puzzleServer(status(404));
  expect(await syncEarly(empty, options)).toMatchObject({ added: 0, stopped: 'failing' });
  expect(empty.dates).toHaveLength(40);
});

test("the package's own answers are copied, and only the rest are asked for", async () => {
  const { puzzlesUrl, dates } = await puzzleServer(puzzle);
  const days = puzzleNumber(WORDLE, today());
  const packaged = pastAnswersFile(temporaryFolder());
  addPastAnswers(
    packaged,
    Array.from({ length: days - 2 }, (_, day) => ({
      date: puzzleDate(WORDLE, day),
      word: 'slate',
    })),
  );
  const { json: report } = await fivegreen(`history sync --puzzles-url ${puzzlesUrl}/ --json`, {
    env: { FIVEGREEN_PACKAGED_ANSWERS: packaged },
  });
  expect(report).toMatchObject({ added: days, copied: days - 2, known: days, missing: 0 });
  expect(dates).toEqual([addDays(today(), -1), addDays(today(), -2)]);
});

test('a server that stays down is left after five tries', async () => {
  const server = await puzzleServer(status(500));
  expect(await syncEarly(server)).toMatchObject({ added: 0, stopped: 'failing' });
  expect(server.dates).toHaveLength(5);
});

test.each([403, 429])('a %i stops the command at once, and what it had is kept', async (code) => {
  const { env, dates } = await puzzleServer(puzzle, status(code), puzzle);
  const run = await fivegreen('history sync --json', { env });
  expect({ code: run.code, ...run.json }).toMatchObject({ code: 1, added: 1, stopped: 'refused' });
  expect(run.stderr).toContain(`answered ${code}`);
  expect(dates).toHaveLength(2);
});

test('--minutes ends even a request under way, and is no failure', async () => {
  const { env } = await puzzleServer(silence);
  const { code, json: report } = await fivegreen('history sync --minutes 0.01 --json', { env });
  expect({ code, ...report }).toMatchObject({ code: 0, stopped: 'out-of-time', failures: [] });
});

test('a sync that was killed goes on where it was, as far as --limit, showing progress', async () => {
  const server = await puzzleServer(puzzle, () => first.kill('SIGKILL'), puzzle);
  const options = { cwd: temporaryFolder(), env: server.env };
  const first = startFivegreen('history sync', options);
  await once(first, 'close');

  const { code, stdout, stderr } = await fivegreen('history sync --limit 2', options);
  expect(server.dates).toEqual([-1, -2, -2, -3].map((days) => addDays(today(), days)));
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Added 2 days; .* now holds 3 days/);
  expect(stderr).toMatch(/█+ 2\/2\n$/);
});
