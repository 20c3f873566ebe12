import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../src/files/package-files';
import { coloursOf, rowOf } from '../../src/game/colours';
import { WORDLE } from '../../src/game/games';
import { patternFor } from '../../src/solver/pattern';
import { anyColours, crowdedWord } from '../helpers/words';

const everyCrowdedWord = Array.from({ length: 4 ** 5 }, (_, number) =>
  [...number.toString(4).padStart(5, '0')].map((digit) => 'abcd'[digit]).join(''),
);

function expectExact(rows) {
  const pattern = patternFor(WORDLE, rows);
  expect(everyCrowdedWord.filter((word) => pattern.test(word))).toEqual(
    everyCrowdedWord.filter((word) =>
      rows.every(({ guess, colours }) => coloursOf(guess, word) === colours),
    ),
  );
}

function fitting(text) {
  const rows = text.split(' ').map((row) => ({ guess: row.slice(0, 5), colours: row.slice(6) }));
  const pattern = patternFor(WORDLE, rows);
  return loadLexicon().words.filter((word) => pattern.test(word));
}

test('a word matches exactly when it would have given those colours', () => {
  fc.assert(
    fc.property(crowdedWord, fc.array(crowdedWord, { maxLength: 4 }), (answer, guesses) =>
      expectExact(guesses.map((guess) => rowOf(guess, answer))),
    ),
    { numRuns: 400 },
  );
});

test('that also holds for colours that no word could give', () => {
  const row = fc.record({ guess: crowdedWord, colours: anyColours });
  fc.assert(fc.property(fc.array(row, { minLength: 1, maxLength: 2 }), expectExact), {
    numRuns: 600,
  });
});

test('the pattern is a class for each position, after the letter counts', () => {
  expect(patternFor(WORDLE, [{ guess: 'flock', colours: 'bggyb' }]).source).toBe(
    '^(?=.*c)[^fk]lo[^cfk][^fk]$',
  );
});

test('worked examples', () => {
  expect(fitting('flock:bggyb')).toHaveLength(24);
  expect(fitting('flock:bggyb clove:gggbb')).toHaveLength(18);
  expect(fitting('flock:bggyb clove:gggbb')).toContain('cloth');
  expect(fitting('acres:ybbbb balmy:ggybb')).toEqual(['babul', 'banal', 'baulk']);
  expect(fitting('sease:yyyyb')).toHaveLength(19);
  expect(fitting('sease:yyyyb')).toContain('essay');
});

test('single facts narrow the pattern too', () => {
  const facts = [
    { colour: 'g', letter: 'b', position: 0 },
    { colour: 'y', letter: 'l', position: 2 },
    { colour: 'b', letter: 'e' },
  ];
  expect(patternFor(WORDLE, [], facts).source).toBe('^(?=.*l)b[^e][^el][^e][^e]$');
});
