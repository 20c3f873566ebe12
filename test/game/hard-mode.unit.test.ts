import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowOf } from '../../src/game/colours';
import { hardModeRule, livePageRule } from '../../src/game/hard-mode';
import { crowdedWord } from '../helpers/words';

const kebab = { guess: 'kebab', colours: 'bygyy' };
const nothing = { guess: 'round', colours: 'bbbbb' };

test('greens stay in place, and a letter that is needed twice is said to be', () => {
  const complaintAbout = hardModeRule([kebab]);
  expect(complaintAbout('babel')).toBeUndefined();
  expect(complaintAbout('blabe')).toBe('3rd letter must be B');
  expect(complaintAbout('bobby')).toBe('Guess must contain E');
  expect(complaintAbout('saber')).toBe('Guess must contain two Bs');
});

test('grey letters may be played again, and yellows may stay where they were', () => {
  expect(hardModeRule([kebab])('kebab')).toBeUndefined();
});

test('every earlier row counts, and so do single facts', () => {
  expect(hardModeRule([kebab, nothing])('blabe')).toBe('3rd letter must be B');
  const complaintAbout = hardModeRule(
    [],
    [
      { colour: 'g', letter: 'i', position: 1 },
      { colour: 'y', letter: 't', position: 0 },
      { colour: 'b', letter: 's' },
    ],
  );
  expect(['ferms', 'minds', 'sight'].map(complaintAbout)).toEqual([
    '2nd letter must be I',
    'Guess must contain T',
    undefined,
  ]);
});

test('the live page looks at the previous row only, and names no number', () => {
  expect(livePageRule([kebab, nothing])('blabe')).toBeUndefined();
  expect(livePageRule([kebab])('saber')).toBe('Guess must contain B');
});

test('the answer is always legal, and the live page takes whatever is legal', () => {
  const anyGuesses = fc.array(crowdedWord, { maxLength: 4 });
  fc.assert(
    fc.property(anyGuesses, crowdedWord, crowdedWord, (guesses, answer, next) => {
      const rows = guesses.map((guess) => rowOf(guess, answer));
      expect(hardModeRule(rows)(answer)).toBeUndefined();
      if (livePageRule(rows)(next)) expect(hardModeRule(rows)(next)).toBeDefined();
    }),
  );
});
