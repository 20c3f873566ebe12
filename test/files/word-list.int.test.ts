import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/common/errors';
import { loadLexicon } from '../../src/files/package-files';
import { isForeign, parseWordList as parse } from '../../src/files/word-list';
import { WORDLE } from '../../src/game/games';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';
import { WORD_LISTS, WORDS } from '../helpers/word-lists';
import { bankWord } from '../helpers/words';

function parseWordList(text) {
  const { words, skipped } = parse(text, WORDLE);
  return {
    words: [...new Set([...words.keys()].map((word) => word.toLowerCase()))].sort(),
    skipped,
  };
}

test.each(Object.entries(WORD_LISTS))('%s gives every word and no other', (_, text) => {
  expect(parseWordList(text).words).toEqual(WORDS);
});

test('any words come back whole, however many stand on each line', () => {
  const gap = fc.constantFrom(' ', ',', ', ', '\t', ';', '  ');
  // Side by side, these make a header.
  const word = bankWord.filter((each) => !['count', 'datum'].includes(each));
  const lists = fc.uniqueArray(word, { minLength: 1, maxLength: 40 });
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

test.each([' ', ', '])('a line of 300,000 characters with %j between words loses none', (gap) => {
  const { words } = loadLexicon();
  expect(parseWordList([...words, ...words, ...words, ...words].join(gap))).toEqual({
    words: words.toSorted(),
    skipped: [],
  });
});

test('WORDS is a word like any other when it does not head the list', () => {
  for (const text of ['crane\nwords\nworse', 'crane,words\nworse', 'crane words worse']) {
    expect(parseWordList(text).words).toEqual(['crane', 'words', 'worse']);
  }
  expect(parseWordList('crane,9\nwords,8\nworse,7').words).toEqual(['crane', 'words', 'worse']);
});

test.each([
  ['lemma\nlemon\nlemur', 'lemma lemon lemur'],
  ['crane, slate, crane, slate', 'crane slate'],
  ['crane, slate\ncrane, slate\ncloth, slate\nslate, slate', 'cloth crane slate'],
  ['1. crane 2. slate', 'crane slate'],
  ['guess count\ncrane 5\nslate 4', 'crane slate'],
  ['crane,N/A\nslate,4', 'crane slate'],
  ['word,note\ncrane,"\nslate,"', 'crane slate'],
  ['Word,Count,,Word,Count\ncrane,5,,slate,4', 'crane slate'],
  ['WORDS = ["crane" "slate"]', 'crane slate'],
  ['{"word": 9, "words": 7, "crane": 1}', 'crane words'],
])('%j loses no word', (text, words) => {
  expect(parseWordList(text)).toEqual({ words: words.split(' '), skipped: [] });
});

test.each([
  ['words\ncrane\nslate', 'line 1, "words", as a heading'],
  ['[{"word": "crane"}, {"wrod": "cloth"}, {"word": "slate"}]', 'entry 2, which has no word'],
  ['crane,basic\nslate,basic', 'line 1, "basic", as a label, and 1 more like it'],
  ['crane\nwhite paper\nslate', 'line 2, "white paper", as a phrase'],
  ['crane\nParis\nslate', '1 capitalised name'],
])('what %j skips is reported', (text, what) => {
  expect(parseWordList(text)).toEqual({
    words: ['crane', 'slate'],
    skipped: [expect.stringContaining(what)],
  });
});

test.each([
  ['names', '3\napple/S\ncloth\nParis/M\n', 'en', 'apple cloth'],
  ['nouns', '3\nApfel/S\nklein\nADHSV\n', 'de', 'Apfel klein'],
  ['fields', '2\n\tabout this\nbroke st:break\napple/S po:nouns\n', 'en', 'broke apple'],
  ['signs and phrases', 'ampul·la\nwhite paper\nabrev.\ncasas\n', 'ca', 'casas'],
  [
    'a title above capitals',
    'A list (2019). 9 words. Words only.\n\nAA\nAAHED\nAALII',
    'en',
    'AAHED AALII',
  ],
  [
    'definitions',
    'AAHED to exclaim [v]\nAARGH\nABACA a plant [n -S]\nABACI',
    'en',
    'AAHED AARGH ABACA ABACI',
  ],
  ['definitions after a sign', 'apple = a fruit (red)\ncloth = a fabric', 'en', 'apple cloth'],
  ['slashes', 'apple/cloth/crane', 'en', 'apple cloth crane'],
  ['a count on top and beside', '3\napple 10\ncloth 5\ncrane', 'en', 'apple cloth crane'],
  ['a header of its own', 'id,text,level\n1,apple,basic\n2,cloth,upper', 'en', 'apple cloth'],
  ['labels', 'apple,noun\nquick,adjec\ncloth,noun', 'en', 'apple quick cloth'],
  ['labels after a space', 'apple noun\ncloth noun\nbring other', 'en', 'apple cloth bring'],
  ['a stray tag', 'ahahu\n<span class="a">(i)\nahine\n', 'mi', 'ahahu ahine'],
  ['Thai', 'ทำงาน\nอาหาร\nทำไม\n', 'th', 'ทำงาน อาหาร'],
  ['Thai with counts', 'ทำงาน 9\nอาหาร\t8\n"ทำไม"\n', 'th', 'ทำงาน อาหาร'],
])('a list with %s gives only its words', (_, text, locale, words) => {
  expect([...parse(text, { length: 5, locale }).words.keys()]).toEqual(words.split(' '));
});

test.each([
  'nicht 1200\nxylon 1',
  '"nicht","1,200"\n"xylon","1"',
  'token,count\nnicht,1200\nxylon,1',
  '1 nicht 1200\n2 xylon 1',
  'nicht,ADV,1200\nxylon,NOUN,1',
  '{"data": {"nicht": 1200, "xylon": 1}}',
  '   1200 nicht\n      1 xylon',
  'Rang;Wort;Anzahl\n1;nicht;1.200\n2;xylon;1',
  '{"nicht": 1200, "xylon": 1}',
  '[{"word": "nicht", "count": 1200}, {"word": "xylon", "count": 1}]',
  '[["nicht", 1200], ["xylon", 1]]',
])('%j has counts', (text) => {
  expect(Object.fromEntries(parse(text, WORDLE).words)).toEqual({ nicht: 1200, xylon: 1 });
});

test.each([
  '1\tnicht\n950\txylon',
  'word,frequency_rank\nnicht,3\nxylon,950',
  '7. nicht\n9. xylon',
  'rank,word\n5,nicht\n9,xylon',
])('the numbers in %j are no counts', (text) => {
  expect([...parse(text, WORDLE).words.values()]).toEqual([undefined, undefined]);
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
  expect(() => parseWordList(prose)).toThrow('line 1 is prose');
  expect(() => parseWordList('<ul><li>crane</li></ul>')).toThrow('a web page');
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
