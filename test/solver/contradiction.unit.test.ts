import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coloursOf, rowOf } from '../../src/game/colours';
import { WORDLE } from '../../src/game/games';
import { parseFacts, parseRows } from '../../src/game/parse';
import { findContradiction, findFactContradiction } from '../../src/solver/contradiction';
import { anyColours, crowdedWord } from '../helpers/words';

// The guesses use A to D, so one more letter stands for all the others.
const everyString = Array.from({ length: 5 ** 5 }, (_, number) =>
  [...number.toString(5).padStart(5, '0')].map((digit) => 'abcdz'[digit]).join(''),
);

const fitsRows = (rows) => (word) =>
  rows.every(({ guess, colours }) => coloursOf(guess, word) === colours);

/** A grey letter has no copy beyond those that the other facts show. */
function fitsFact(word, { colour, letter, position }, facts) {
  if (colour !== 'b')
    return word.includes(letter) && (word[position] === letter) === (colour === 'g');
  const shown = facts.filter((fact) => fact.letter === letter && fact.colour !== 'b');
  const copies = new Set(shown.map((fact) => (fact.colour === 'g' ? fact.position : 'yellow')));
  return word.split(letter).length - 1 <= copies.size;
}

/** The rows of a real game with one tile changed, which is as close to possible as rows get. */
const mistypedRows = fc
  .tuple(
    fc.constantFrom(...everyString),
    fc.array(crowdedWord, { minLength: 1, maxLength: 4 }),
    fc.nat(19),
    fc.constantFrom(...'gyb'),
  )
  .map(([answer, guesses, tile, colour]) =>
    guesses.map((guess, index) => {
      const colours = [...coloursOf(guess, answer)];
      if (index === tile % guesses.length) colours[tile % 5] = colour;
      return { guess, colours: colours.join('') };
    }),
  );
const anyRows = fc.array(fc.record({ guess: crowdedWord, colours: anyColours }), { maxLength: 3 });

test('rows are contradictory exactly when no five letters fit', () => {
  fc.assert(
    fc.property(fc.oneof(mistypedRows, anyRows), (rows) => {
      const found = findContradiction(rows);
      expect(found === undefined).toBe(everyString.some(fitsRows(rows)));
      if (found) expect(found.letter).toBe(rows[found.row].guess[found.position]);
    }),
    { numRuns: 400 },
  );
});

test('facts are contradictory exactly when no five letters fit', () => {
  const fact = fc.record({
    colour: fc.constantFrom(...'gyyb'),
    letter: fc.constantFrom(...'abcd'),
    position: fc.nat(4),
  });
  const rows = fc
    .tuple(fc.array(crowdedWord, { maxLength: 1 }), fc.constantFrom(...everyString))
    .map(([guesses, answer]) => guesses.map((guess) => rowOf(guess, answer)));
  fc.assert(
    fc.property(rows, fc.array(fact, { maxLength: 6 }), (rows, facts) => {
      const isPossible = everyString.some(
        (word) => facts.every((each) => fitsFact(word, each, facts)) && fitsRows(rows)(word),
      );
      expect(findFactContradiction(WORDLE, rows, facts) === undefined).toBe(isPossible);
    }),
    { numRuns: 400 },
  );
});

test.each([
  ['crane:bbbbb cloth:gbbbb', 1, 0, 'row 1 shows that the word has no C'],
  ['crane:gbbbb moist:gbbbb', 1, 0, 'row 1 shows that the 1st letter is C'],
  ['crane:ybbbb cloth:gbbbb', 1, 0, 'row 1 shows that C is not the 1st letter'],
  ['crane:bybbb moist:bbbbb furry:bbbbb', 2, 2, 'row 1 shows that the word contains R'],
  ['speed:bbybb eerie:yybbb', 1, 1, 'row 1 shows that the word has only one E'],
  ['speed:bbyyb elbow:gbbbb genie:bbbbb', 2, 1, 'row 1 shows that the word has at least two Es'],
  ['crane:ybbyb split:bbybb blown:bygby knoll:ggggg', 0, 0, 'row 4 shows that the word is KNOLL'],
  ['crane:ybbbb moist:bbbbb duchy:bbbbb wacky:bbbbb', 0, 0, 'row 3 shows that the word has no C'],
  ['speed:bbbyb', 0, 2, 'a later E is yellow'],
  ['crane:ggggy', 0, 4, 'would not all have a place'],
  ['crane:yyybb moist:yyybb', 1, 2, 'would not all have a place'],
])('%s is blamed on the right tile, with the reason', (text, row, position, reason) => {
  expect(findContradiction(parseRows(text))).toMatchObject({
    row,
    position,
    message: expect.stringContaining(reason),
  });
});

test('the messages name the row and the letter, counting from one', () => {
  const rows = parseRows('crane:bbbbb cloth:gbbbb');
  expect(findContradiction(rows).message).toBe(
    'Row 2 cannot have a green C as its 1st letter, because row 1 shows that the word has no C.',
  );
  expect(findFactContradiction(WORDLE, rows.slice(0, 1), parseFacts('y', 'r3'))).toBe(
    'The word cannot have a yellow R as its 3rd letter together with row 1.',
  );
});

test('of two tiles that disagree, the one whose correction leaves a word is blamed', () => {
  const rows = parseRows('crane:ybbyb block:bygby');
  expect(findContradiction(rows)).toMatchObject({ row: 1, letter: 'c' });
  expect(findContradiction(rows, ['cloth', 'knoll'])).toMatchObject({ row: 0, letter: 'c' });
});
