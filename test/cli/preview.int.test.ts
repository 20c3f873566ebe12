import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WORDLE } from '../../src/game/games';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';
import { contentsOf, dayOf, filesOf, MARKED } from '../helpers/record';

async function preview(flags, files = {}) {
  const cwd = temporaryFolder({ 'README.md': MARKED, ...files });
  const before = contentsOf(cwd);
  const { json } = await fivegreen(`preview --json ${flags}`, {
    cwd,
    env: { TMPDIR: temporaryFolder() },
  });
  expect(contentsOf(cwd)).toEqual(before);
  const page = readFileSync(json.file, 'utf8');
  const pictures = page
    .match(/(?<= src=")[^"]*/g)
    .map((url) => String(Buffer.from(url.split(',')[1], 'base64')));
  return { page, pictures };
}

test('it shows the record in both themes, and changes nothing', async () => {
  const record = filesOf(dayOf(WORDLE, ['crane kefir']));
  const { page, pictures } = await preview('--show replay --colour 0969da', record);
  expect(page).toContain('Your record');
  expect(pictures).toEqual(
    ['#fbfaf5', '#141b18'].map((paper) =>
      expect.stringMatching(`paper{fill:${paper}[^]*#0969da[^]*kefir`),
    ),
  );
});

test('without a record it makes days up, for each game', async () => {
  const { page, pictures } = await preview('--game wordle,dordle --spoilers delayed');
  expect(page).toMatch(/Made-up days[^]*The win before: <b>Wordle[^]*The win before: <b>Dordle/);
  expect(pictures).toEqual(Array(6).fill(expect.stringMatching(/^<svg/)));
});

test.each([
  ['--show replay,chart', 'some of board, replay, card and line'],
  ['--days 5000', 'over the limit'],
])('%s is refused', async (flags, message) => {
  expectRefusal(await fivegreen(`preview ${flags}`), message);
});
