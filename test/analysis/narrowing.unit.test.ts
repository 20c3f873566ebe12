import fc from 'fast-check';
import { expect, test } from 'vitest';
import { narrowing } from '../../src/analysis/narrowing';
import { loadLexicon } from '../../src/files/package-files';
import { boardsOf } from '../../src/game/boards';
import { WORDLE } from '../../src/game/games';
import { miscoloured } from '../../src/practice/miscolouring';

const words = loadLexicon().words.filter((word) => /^[aelst]+$/.test(word));
const countsOf = (attempts, bank = words) =>
  narrowing(WORDLE, bank, attempts).map(([steps]) => steps.map(({ wordsLeft }) => wordsLeft));

test('a word of the bank is always left, however a page colours repeats or redraws its answer', () => {
  const word = fc.constantFrom(...words);
  const guesses = fc.array(word, { minLength: 1, maxLength: 3 });
  const rule = fc.constantFrom(undefined, 'everyCopyYellow', 'onePass');
  fc.assert(
    fc.property(guesses, guesses, word, word, rule, (first, second, old, answer, how) => {
      const played = (some, wanted) => {
        const [rows] = boardsOf(some, [wanted]);
        return [how ? miscoloured(rows, wanted, how) : rows];
      };
      for (const counts of countsOf([played(first, old), played([...second, answer], answer)])) {
        expect(Math.min(...counts)).toBeGreaterThan(0);
        expect(counts).toEqual(counts.toSorted((one, other) => other - one));
      }
    }),
  );
});

test('a retry starts from what the first attempt has left', () => {
  const [first, retry] = countsOf([boardsOf(['tesla'], ['slate']), boardsOf(['slate'], ['slate'])]);
  expect([first[0], retry[0]]).toEqual([words.length, first[1]]);
  expect(first[1]).toBeLessThan(10);
});

test('an answer that the bank lacks leaves none, and without a bank nothing is counted', () => {
  const attempts = [boardsOf(['slate', 'jumpy'], ['jumpy'])];
  expect(countsOf(attempts)).toEqual([[words.length, 0, 0]]);
  expect(countsOf(attempts, [])).toEqual([[undefined, undefined, undefined]]);
});
