import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../src/files/package-files';
import { puzzleDate } from '../../src/game/calendar';
import { WORDLE } from '../../src/game/games';
import { seededRandom, shuffled } from '../../src/common/random';
import { priorFor } from '../../src/solver/prior';

const lexicon = loadLexicon();
const classic = shuffled([...lexicon.classic], seededRandom('prior'));
const others = lexicon.words.filter((word) => !lexicon.classic.has(word));
const asHistory = (words) =>
  words.map((word, number) => ({ date: puzzleDate(WORDLE, number), word }));

/** The chance that puzzle `number` is one of some words. */
function chances(history, number) {
  const weightOf = priorFor(WORDLE, lexicon, history, puzzleDate(WORDLE, number));
  const sum = (words) => words.reduce((total, word) => total + weightOf(word), 0);
  const total = sum(lexicon.words);
  return (...words) => sum(words) / total;
}

test('every word has a chance, whatever the history and the date', () => {
  const anyDay = fc.record({
    date: fc.integer({ min: -20, max: 3000 }).map((number) => puzzleDate(WORDLE, number)),
    word: fc.constantFrom('cigar', 'rebut', 'kefir', 'aahed', 'zzzzz'),
  });
  fc.assert(
    fc.property(fc.array(anyDay), fc.integer({ min: -50, max: 60_000 }), (history, number) => {
      const weights = lexicon.words.map(
        priorFor(WORDLE, lexicon, history, puzzleDate(WORDLE, number)),
      );
      expect(weights.every((weight) => weight > 0 && Number.isFinite(weight))).toBe(true);
    }),
    { numRuns: 30 },
  );
});

test('the day itself and later days make no difference, nor does the order of the rows', () => {
  const history = asHistory(classic.slice(0, 900));
  const weights = (days) =>
    lexicon.words.map(priorFor(WORDLE, lexicon, days, puzzleDate(WORDLE, 800)));
  expect(weights(history.toReversed())).toEqual(weights(history.slice(0, 800)));
});

test('unused words come before early repeats, those before later ones, and recent ones last', () => {
  const chance = chances(asHistory(classic.slice(0, 1800)), 1800);
  const eachOf = (first) => chance(...classic.slice(first, first + 50));
  expect(eachOf(1900)).toBeGreaterThan(10 * eachOf(100));
  expect(eachOf(100)).toBeGreaterThan(5 * eachOf(900));
  expect(eachOf(900)).toBeGreaterThan(5 * eachOf(1700));
});

test('everyday words come before rare ones, plurals and past tenses', () => {
  const chance = chances([], 2000);
  for (const unlikely of ['aalii', 'books', 'taxis', 'baked']) {
    expect(chance('oasis')).toBeGreaterThan(20 * chance(unlikely));
  }
});

test('forms that nobody uses are discounted, and words that only look like forms are not', () => {
  const chance = chances([], 2000);
  for (const form of ['abler', 'axing', 'weest']) {
    for (const word of ['laser', 'hiker', 'bling', 'atlas']) {
      expect(chance(word), `${word} and ${form}`).toBeGreaterThan(20 * chance(form));
    }
  }
});

test('a word without a date counts as used, and a date for it wins', () => {
  const undated = classic.slice(0, 1800).map((word) => ({ word }));
  const chance = chances(undated, 1800);
  expect(chance(...classic.slice(1800))).toBeGreaterThan(5 * chance(...classic.slice(0, 1800)));
  expect(chances([{ word: 'cloth' }], 6)('cloth')).toBeLessThan(chances([], 6)('cloth') / 2);
  const dated = asHistory(classic.slice(0, 1800));
  expect(chances([...undated, ...dated], 1800)(classic[5])).toBe(chances(dated, 1800)(classic[5]));
});

test('the words of another language have even chances', () => {
  const words = ['gatos', 'mundo', 'perro', 'virus'];
  const foreign = { ...lexicon, words, isForeign: true };
  expect(
    new Set(words.map(priorFor(WORDLE, foreign, asHistory(['mundo']), '2026-01-01'))).size,
  ).toBe(1);
});

test('the shares follow the editor, also once the classic words have run out', () => {
  const mixed = [...classic.slice(0, 1800)];
  for (let day = 0; day < 100; day++) mixed.push(classic[1800 + day], others[day], classic[day]);
  const chance = chances(asHistory(mixed), mixed.length);
  expect(chance(...others)).toBeCloseTo(1 / 3, 1);
  expect(chance(...classic.slice(100, 300))).toBeCloseTo(1 / 3, 1);

  const afterwards = [...classic, ...others.slice(0, 200)];
  expect(chances(asHistory(afterwards), afterwards.length)(...others)).toBeGreaterThan(0.9);
});

test('a stale history still rules words out, but no longer sets the shares', () => {
  const history = asHistory(classic.slice(0, 1000));
  expect(chances(history, 1000)(...others)).toBeLessThan(0.03);
  const later = chances(history, 2000);
  expect(later(...others)).toBeGreaterThan(0.2);
  expect(later(...classic.slice(400, 1000))).toBeLessThan(0.02);
});

test('the one early puzzle that is known does not get the chance of all the early ones', () => {
  const chance = chances(asHistory(['cigar']), 2000);
  expect(chance('cigar')).toBeLessThan(chance('about'));
});
