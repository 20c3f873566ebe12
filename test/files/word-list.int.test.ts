import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/common/errors';
import { loadLexicon } from '../../src/files/package-files';
import { readTables } from '../../src/files/table/read-tables';
import { isForeign, readDictionary, wordListOf } from '../../src/files/word-list';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';
import { WORD_LISTS, WORDS } from '../helpers/word-lists';
import { bankWord } from '../helpers/words';

const parseWordList = (text) => wordListOf(readTables(text));

test.each(Object.entries(WORD_LISTS))('%s gives every word and no other', (_, text) => {
  expect(parseWordList(text).words).toEqual(WORDS);
});

test('any words come back whole, however many stand on each line', () => {
  const gap = fc.constantFrom(' ', ',', ', ', '\t', ';', '  ');
  const lists = fc.uniqueArray(bankWord, { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(lists, gap, fc.integer({ min: 1, max: 9 }), (words, between, width) => {
      const text = words.map((each, at) => each + ((at + 1) % width ? between : '\n')).join('');
      const list = parseWordList(text);
      // At the top of a list, WORDS is as likely to be its heading.
      const isHeading = list.skipped.join().includes('line 1, "words", as a heading');
      expect(list.words).toEqual(words.slice(isHeading ? 1 : 0).toSorted());
    }),
    { numRuns: 1500 },
  );
});

test('WORDS is a word like any other when it does not head the list', () => {
  for (const text of ['crane\nwords\nworse', 'crane,words\nworse', 'crane words worse']) {
    expect(parseWordList(text).words).toEqual(['crane', 'words', 'worse']);
  }
  expect(parseWordList('crane,9\nwords,8\nworse,7').words).toEqual(['crane', 'words', 'worse']);
});

test.each([
  ['lemma\nlemon\nlemur', 'lemma lemon lemur'],
  ['lemma,noun\nlemon,noun\nlemur,noun', 'lemma lemon lemur'],
  ['words\nwordy\nworks', 'words wordy works'],
  ['crane, slate, crane, slate', 'crane slate'],
  ['crane, slate\ncrane, slate\ncloth, slate\nslate, slate', 'cloth crane slate'],
  ['1. crane 2. slate', 'crane slate'],
  ['crane,N/A\nslate,4', 'crane slate'],
  ['word,note\ncrane,"\nslate,"', 'crane slate'],
  ['Word,Count,,Word,Count\ncrane,5,,slate,4', 'crane slate'],
  ['WORDS = ["crane" "slate"]', 'crane slate'],
  ['{"word": 9, "words": 7, "crane": 1}', 'crane words'],
])('%j loses no word', (text, words) => {
  expect(parseWordList(text)).toEqual({ words: words.split(' '), skipped: [] });
});

test.each([
  ['guess,count\ncrane,5\nslate,4', 'line 1, "guess,count", as a heading'],
  ['guess count\ncrane 5\nslate 4', 'line 1, "guess count", as a heading'],
  ['words\ncrane\nslate', 'line 1, "words", as a heading'],
  ['[{"word": "crane"}, {"wrod": "cloth"}, {"word": "slate"}]', 'entry 2, which has no word'],
  ['crane,basic\nslate,basic', '1 five-letter word in other columns'],
])('what %j skips is reported', (text, what) => {
  expect(parseWordList(text)).toEqual({
    words: ['crane', 'slate'],
    skipped: [expect.stringContaining(what)],
  });
});

test('curly quotes in Windows-1252 are quotes', async () => {
  const cwd = temporaryFolder({ 'words.txt': Buffer.from('\x93crane\x94', 'latin1') });
  expect(await fivegreen('find --words words.txt', { cwd })).toMatchObject({
    stdout: 'crane\n',
    stderr: '',
  });
});

test('prose is not taken for a list', () => {
  const prose =
    'This is the story of a crane that flew\nover the hills and far away to the\nsea, where it met a whale and the\nother birds of the air in the sun';
  expect(parseWordList(prose).words).toEqual([]);
});

test('a few words out of a text with many more get a note', () => {
  const text = 'crane\ta large white water bird, often found where small frogs swim\n';
  const { words, notes } = readDictionary(path.join(temporaryFolder({ 'a.txt': text }), 'a.txt'));
  expect({ words, notes }).toEqual({
    words: ['crane'],
    notes: expect.arrayContaining([expect.stringContaining('only 1 word')]),
  });
});

test('any text is read or refused, even JSON that is nested 100,000 deep', () => {
  expect(parseWordList('['.repeat(1e5) + ']'.repeat(1e5)).words).toEqual([]);
  const piece = fc.constantFrom(...'[]{}"\',:\n |#<>', 'crane', 'word', 'null', '1');
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string({ unit: piece })), (text) => {
      try {
        expect(parseWordList(text).words.join('')).toMatch(/^([a-z]{5})*$/);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});

test('JSON that breaks off is refused, and not read in part', async () => {
  const cwd = temporaryFolder({ 'words.json': '["crane", "slate", "clo' });
  expectRefusal(await fivegreen('find --words words.json', { cwd }), 'breaks off');
});

test('an English list is not foreign, even with more rare words than the bank has', () => {
  const bank = loadLexicon();
  const strangers = bank.words.flatMap((word) => [`q${word.slice(1)}`, `x${word.slice(1)}`]);
  expect(isForeign(['crane', 'queso', 'slate'], bank)).toBe(false);
  expect(isForeign([...bank.words, ...strangers], bank)).toBe(false);
  expect(isForeign(['gatos', 'mundo', 'virus'], bank)).toBe(true);
});

test('another language gets even chances, and a count of the accented words', async () => {
  const cwd = temporaryFolder({ 'es.txt': 'perro gatos mundo noche virus\nárbol\nnin\u0303os\n' });
  const { json, stderr } = await fivegreen('suggest --words es.txt --json', { cwd });
  expect(json.candidates.map(({ probability }) => probability)).toEqual(Array(5).fill(0.2));
  expect(stderr).toContain('skipped 2 accented words');
});

test("a header below the list's name holds no words", () => {
  const text = 'Wordle answers\nguess;freq\ncrane;424\nslate;71\n';
  expect(parseWordList(text).words).toEqual(['crane', 'slate']);
});
