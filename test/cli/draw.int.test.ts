import { describe, expect, test } from 'vitest';
import { coloursOf } from '../../src/game/colours';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';

const SHARED = 'Wordle 2,015 3/6\r\n\r\n🟨⬜⬜⬜⬜\r\n⬜🟩🟩🟩⬜\r\n🟩🟩🟩🟩🟩\r\n';
const paintedBy = ({ json }) => json.words.map((word) => word && coloursOf(word, 'could'));

describe('fivegreen draw', () => {
  test('rows in any notation become words, also rows that look like options', async () => {
    const result = await fivegreen('draw YGBBB -ggg- --g-- 22222 --answer COULD --json');
    expect(paintedBy(result)).toEqual(['ygbbb', 'bgggb', 'bbgbb', 'ggggg']);
    expect(result.code).toBe(0);
  });

  test('a share grid gives the same words as an argument, piped in or in a UTF-16 file', async () => {
    const args = ['draw', '--answer', 'could', '--json'];
    const cwd = temporaryFolder({ 'shared.txt': Buffer.from(`\ufeff${SHARED}`, 'utf16le') });
    const pasted = await fivegreen([...args, SHARED]);
    expect(paintedBy(pasted)).toEqual(['ybbbb', 'bgggb', 'ggggg']);
    expect(await fivegreen(args, { input: SHARED })).toEqual(pasted);
    expect(await fivegreen([...args, '--file', 'shared.txt'], { cwd })).toEqual(pasted);
  });

  test('a row that no word paints is shown with the nearest, and the exit code is 1', async () => {
    const { code, stdout, stderr } = await fivegreen('draw ggggy ggggg --answer could');
    expect(stdout).toMatch(/^\?{5} .* nearest: [a-z]{5} .*\ncould .*1 word\n$/);
    expect(stderr).toContain('No word paints 1 row');
    expect(code).toBe(1);
  });

  test.each([
    ['draw ggggg bbbbb --answer could', /Row 1 is all green/],
    ['draw bbbbz --answer could', /"z" in "bbbbz" is not a colour/],
    ['draw bbbbb', /--answer/],
    ['draw --answer could', /needs 1 to 6 rows/],
    ['draw bbbbb --answer could --sead 2', /Unknown option "--sead"/],
    ['draw bbbbb --answer could --file duck.txt', /either rows or --file/],
  ])('"%s" is refused in one sentence', async (args, message) => {
    expectRefusal(await fivegreen(args), message);
  });

  test('more than a megabyte of pasted text is refused', async () => {
    const input = 'bbbbb\n'.repeat(200_000);
    expectRefusal(await fivegreen('draw --answer could', { input }), /limit of 1 MB/);
  });
});
