import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadLexicon } from '../../src/files/package-files';
import { coloursOf } from '../../src/game/colours';
import { draw } from '../../src/analysis/draw';
import { anyColours, crowdedWord } from '../helpers/words';

const lexicon = loadLexicon();
const DUCK = ['ygbbb', 'bgbbg', 'bgggg', 'bgggb', 'bbbbb', 'ggggg'];
const wordsFor = (picture, options) =>
  draw(picture, { lexicon, answer: 'could', ...options }).map((row) => row.word);

describe('drawing a picture', () => {
  test('the duck is painted in everyday words, out of all that could paint it', () => {
    const rows = draw(DUCK, { lexicon, answer: 'could' });
    expect(rows.map((row) => coloursOf(row.word, 'could'))).toEqual(DUCK);
    expect(rows.map((row) => row.choices)).toEqual([187, 99, 3, 16, 3586, 1]);
    for (const { word } of rows) {
      expect(lexicon.classic.has(word) || lexicon.commonness.get(word) <= 35, word).toBe(true);
    }
  });

  test('a row gets a word exactly when one paints it, also with repeated letters', () => {
    const bank = fc.uniqueArray(crowdedWord, { minLength: 2, maxLength: 80 });
    const picture = fc.array(
      anyColours.filter((colours) => colours !== 'ggggg'),
      { minLength: 1, maxLength: 6 },
    );
    fc.assert(
      fc.property(bank, crowdedWord, picture, (words, answer, rows) => {
        for (const row of draw(rows, { lexicon: { ...lexicon, words }, answer })) {
          const painters = words.filter((word) => coloursOf(word, answer) === row.colours);
          expect(painters.length > 0 ? painters : [null]).toContain(row.word);
          if (row.nearest) expect(coloursOf(row.nearest.guess, answer)).toBe(row.nearest.colours);
        }
      }),
    );
  });

  test('a word comes twice only when its row has run out of others', () => {
    const words = wordsFor(Array(4).fill('bgggg'));
    expect(words.slice(0, 3).sort()).toEqual(['mould', 'nould', 'would']);
    expect(words[3]).toBe('would');
  });

  test('the same seed repeats the words, and another changes them', () => {
    expect(wordsFor(DUCK, { seed: '1' })).toEqual(wordsFor(DUCK, { seed: '1' }));
    expect(wordsFor(DUCK, { seed: '2' })).not.toEqual(wordsFor(DUCK, { seed: '1' }));
  });

  test('an offensive word paints no row, not even as the nearest, unless it is the answer', () => {
    const without = (...words) => ({ lexicon: { ...lexicon, offensive: new Set(words) } });
    expect(wordsFor(['bgggg', 'bgggg'], without('would', 'mould'))).toEqual(['nould', 'nould']);
    const options = { answer: 'could', ...without('would', 'mould', 'nould', 'could') };
    const [only, near, win] = draw(['bgggg', 'ygggg', 'ggggg'], options);
    expect(only).toMatchObject({
      word: null,
      choices: 3,
      reason: expect.stringMatching(/offensive/),
    });
    expect([only.nearest.colours, near.nearest.colours]).not.toContain('bgggg');
    expect(win.word).toBe('could');
  });

  test.each([
    ['ggggy', 'could', 'Four greens leave a yellow letter no other place to go.'],
    ['yyybb', 'mamma', 'No word of the bank'],
    ['yyyyy', 'mamma', 'The letters of MAMMA cannot be moved'],
    ['yyyyy', 'could', 'No word of the bank gets these colours against COULD.'],
  ])('%s cannot be painted for %s, and the row says why', (colours, answer, reason) => {
    const words = lexicon.words.filter((word) => coloursOf(word, answer) !== colours);
    expect(draw([colours], { lexicon: { ...lexicon, words }, answer })[0].reason).toContain(reason);
  });

  test('an impossible row gets the nearest one that does not end the game early', () => {
    const [first, last] = draw(['ggggy', 'ggggy'], { lexicon, answer: 'cloth' });
    expect(first).toMatchObject({ word: null, choices: 0, nearest: { colours: 'gggby' } });
    expect(last.nearest).toEqual({ guess: 'cloth', colours: 'ggggg' });
  });

  test('an answer from outside the bank comes with a warning, and is never the nearest', () => {
    const paint = (colours) => draw([colours], { lexicon, answer: 'xxxxx' })[0];
    expect(paint('ggggg')).toMatchObject({
      word: 'xxxxx',
      warning: expect.stringMatching(/^XXXXX is not/),
    });
    expect(paint('ggggb').nearest.guess).not.toBe('xxxxx');
  });

  test.each([
    [['ggggg', 'bbbbb'], 'could', /Row 1 is all green/],
    [Array(7).fill('bbbbb'), 'could', /1 to 6 rows such as bgggb, not 7/],
    [[], 'could', /1 to 6 rows such as bgggb, not 0/],
    [['bbbbb'], 'cold', /five letters/],
  ])('%j for %s is refused', (picture, answer, message) => {
    expect(() => wordsFor(picture, { answer })).toThrow(message);
  });
});
