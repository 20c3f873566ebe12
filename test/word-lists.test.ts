import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../src/common/errors';
import { isForeign, readDictionary } from '../src/files/dictionary';
import { parseWordList } from '../src/files/word-list/parse-word-list';
import { loadLexicon } from '../src/files/wordlists';
import { expectRefusal, fivegreen } from './helpers/cli';
import { temporaryFolder } from './helpers/folders';
import { WORD_LISTS, WORDS } from './helpers/word-lists';

test.each(Object.entries(WORD_LISTS))('%s gives every word and no other', (_, text) => {
  expect(parseWordList(text).words).toEqual(WORDS);
});

test('any words come back whole, however many stand on each line', () => {
  const word = fc.constantFrom(...loadLexicon().classic);
  const gap = fc.constantFrom(' ', ',', ', ', '\t', ';', '  ');
  const lists = fc.uniqueArray(word, { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(lists, gap, fc.integer({ min: 1, max: 9 }), (words, between, width) => {
      const text = words.map((each, at) => each + ((at + 1) % width ? between : '\n')).join('');
      expect(parseWordList(text).words).toEqual(words.toSorted());
    }),
  );
});

test('WORDS is a word like any other when it does not head the list', () => {
  for (const text of ['crane\nwords\nworse', 'crane,words\nworse', 'crane words worse']) {
    expect(parseWordList(text).words).toEqual(['crane', 'words', 'worse']);
  }
  expect(parseWordList('crane,9\nwords,8\nworse,7').words).toEqual(['crane', 'words', 'worse']);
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
    notes: [expect.stringContaining('only 1 word')],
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
