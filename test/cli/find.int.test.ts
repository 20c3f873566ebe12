import { spawnSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findWords, parseSearchPattern } from '../../src/analysis/find';
import { grepPipeline } from '../../src/files/grep-pipeline';
import { loadLexicon } from '../../src/files/package-files';
import { readDictionary } from '../../src/files/word-list';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';
import { TURKISH } from '../helpers/own-games';
import { savedForms } from '../helpers/saved-forms';

const WORDS = ['crane', 'janky', 'slate'];
const MIXED =
  "slate\n\nParis\nNASAL\ncat\ncranes\ncat's\nnaïve\nnaïves\napple pie\ncrane\nslate\njanky";
const DICTIONARIES = Object.entries({
  ...savedForms(MIXED),
  'capitals throughout': 'SLATE\nCAT\nCRANE\nJANKY\n',
  'a capital on every word': 'Slate\nCat\nCrane\nJanky\n',
  'spaces, flags and counts': ' slate \ncrane/SM\njanky\t12\ncrane,7\nParis/M\n',
});

/** The name is one that a shell would trip over. */
function savedDictionary(contents) {
  const name = "it's $(my) words.txt";
  return path.join(temporaryFolder({ [name]: contents }), name);
}

function run(pipeline) {
  const { stdout, stderr } = spawnSync('sh', ['-c', pipeline], { encoding: 'utf8' });
  expect(stderr).toBe('');
  return stdout.split('\n').slice(0, -1);
}

test('find prints one word a line', async () => {
  expect(await fivegreen('find --pattern ba[^l].. --has l --not cres --not MY')).toMatchObject({
    code: 0,
    stdout: 'babul\nbanal\nbaulk\n',
    stderr: '',
  });
});

test('find takes _ and ? for a blank, and can leave out rare and used words', async () => {
  const cwd = temporaryFolder({ 'used.csv': 'date,word\n2024-01-01,grace\n' });
  const found = async (flags) =>
    (await fivegreen(`find --pattern g?a_e ${flags}`, { cwd })).json.words;
  const all = await found('--json');
  expect(all).toEqual(expect.arrayContaining(['grace', 'grade', 'grame']));
  expect(await found('--unused --history used.csv --json')).toEqual(
    all.filter((word) => word !== 'grace'),
  );
  const common = await found('--common --json');
  expect(common).toContain('grace');
  expect(common).not.toContain('grame');
});

test('a range of letters stays within A to Z', () => {
  expect(() => parseSearchPattern('[a-ş]....', TURKISH)).toThrow('is not allowed');
});

test('no match is exit 1, with an empty list in JSON', async () => {
  const { code, json } = await fivegreen('find --has q --not q --json');
  expect({ code, json }).toEqual({ code: 1, json: { words: [] } });
});

test('a letter given twice has to be there twice', () => {
  expect(findWords(['crane', 'erase', 'geese'], { has: 'ee' })).toEqual(['erase', 'geese']);
});

test('a pattern may have capitals, ranges and the anchors that grep users type', () => {
  const pattern = parseSearchPattern('^[A-D]R[^e-z]..$');
  expect(findWords(['crane', 'crone', 'frame'], { pattern })).toEqual(['crane']);
});

test.each([
  ['(a+)+', '"(" is not allowed'],
  ['a.*', '"*" is not allowed'],
  ['ab[cd..', '"[" is not allowed'],
  ['[]....', '"[]" is not allowed'],
  ['[z-a]....', '"[z-a]" is not allowed'],
  ['abc.', 'needs five positions, not 4'],
])('the pattern %s is refused', (pattern, message) => {
  expect(() => parseSearchPattern(pattern)).toThrow(message);
});

test.each(DICTIONARIES)('a dictionary with %s gives its five-letter words', (_, contents) => {
  expect(readDictionary(savedDictionary(contents)).words).toEqual(WORDS);
});

test('--words takes the place of the bank', async () => {
  const { json } = await fivegreen([
    'find',
    '--has',
    'n',
    '--words',
    savedDictionary(MIXED),
    '--json',
  ]);
  expect(json.words).toEqual(['crane', 'janky']);
});

test('a dictionary over 16 MB, or without a usable word, is refused', async () => {
  const file = savedDictionary('cat\nParis\n');
  expectRefusal(await fivegreen(['find', '--words', file]), 'has no five-letter words');
  truncateSync(file, 16 * 2 ** 20 + 1);
  expectRefusal(await fivegreen(['find', '--words', file]), 'over the limit of 16 MB');
});

describe.skipIf(process.platform === 'win32')('real grep', () => {
  test('finds the same words with the pipeline from --explain', async () => {
    const { stdout } = await fivegreen('find --pattern ba[^l].. --has l --not cresmy --explain');
    expect(run(stdout)).toEqual(['babul', 'banal', 'baulk']);
  });

  test('agrees on any query', () => {
    const letters = fc.string({ unit: fc.constantFrom(...'aelst'), maxLength: 2 });
    const position = fc.constantFrom(...'......as', '[aeiou]', '[^est]', '[a-m]', '[^b-rt]');
    const pattern = fc.array(position, { minLength: 5, maxLength: 5 }).map((all) => all.join(''));
    fc.assert(
      fc.property(
        fc.record({ pattern, has: letters, not: letters }, { requiredKeys: [] }),
        (query) => {
          expect(run(grepPipeline(query))).toEqual(findWords(loadLexicon().words, query));
        },
      ),
      { numRuns: 40 },
    );
  });

  test('gets the words of a dictionary from find itself', () => {
    const dictionary = readDictionary(savedDictionary('{"words": ["crane", "sword", "cloth"]}'));
    expect(run(grepPipeline({ has: 'w' }, dictionary))).toEqual(['sword']);
  });
});
