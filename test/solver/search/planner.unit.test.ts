import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../../src/files/package-files';
import { rowOf } from '../../../src/game/colours';
import { createSolver } from '../../../src/library/solvers';

const lexicon = loadLexicon();
const solverWith = (options = {}) => createSolver({ lexicon, date: '2026-12-25', ...options });
const rowsTo = (answer, ...guesses) => guesses.map((guess) => rowOf(guess, answer));

test('a guess is rated by the games that follow from it', () => {
  const words = ['aaaab', 'aaaac', 'aaaad', 'aaaae', 'bcdzz'];
  const solver = solverWith({ lexicon: { ...lexicon, words } });
  const rows = rowsTo('aaaab', 'aaaaa', 'wwwww', 'xxxxx', 'yyyyy');
  expect(solver.rate({ rows }, 'aaaab')).toEqual({
    word: 'aaaab',
    probability: 0.25,
    winChance: 0.5,
    turnsToPlay: 1.75,
    expectedTurns: 1.75 + 10 / 2,
  });
  expect(solver.rate({ rows }, 'bcdzz')).toMatchObject({ winChance: 1, turnsToPlay: 2 });
  expect(solver.rate({ rows }, 'qqqqq')).toMatchObject({ winChance: 0.25, probability: 0 });
});

test('nothing is rated when no word fits', () => {
  const rows = [{ guess: 'crane', colours: 'ggggy' }];
  expect(solverWith().rate({ rows }, 'cloth')).toBeUndefined();
});

test('no figure is impossible, and a suggestion is rated as it was suggested', () => {
  const anyWord = fc.constantFrom(...lexicon.classic);
  const guesses = fc.array(fc.constantFrom('fuzzy', 'watch', 'sills', 'mamma', 'crane'), {
    minLength: 2,
    maxLength: 5,
  });
  fc.assert(
    fc.property(anyWord, guesses, fc.boolean(), (answer, played, hard) => {
      const solver = solverWith({ hard });
      const position = { rows: rowsTo(answer, ...played) };
      const [suggestion] = solver.suggest(position);
      const { word, winChance, probability, turnsToPlay, expectedTurns } = suggestion;
      expect(solver.rate(position, word)).toEqual(suggestion);
      expect(turnsToPlay).toBeGreaterThanOrEqual(1);
      expect(turnsToPlay).toBeLessThanOrEqual(Math.min(expectedTurns, 6 - played.length));
      expect(winChance).toBeLessThanOrEqual(1);
      expect(winChance).toBeGreaterThan(probability - 0.001);
    }),
    { numRuns: 25 },
  );
});

test('a win is called certain only where every word is shown to be won', () => {
  const solver = solverWith();
  expect(solver.rate({ rows: [] }, 'saint').winChance).toBe(1);
  expect(solver.rate({ rows: [] }, 'salet').winChance).toBeLessThan(1);
  const position = { rows: rowsTo('cloth', 'saint') };
  const [suggestion] = solver.suggest(position);
  expect(suggestion.winChance).toBe(1);
  expect(solver.rate(position, suggestion.word)).toEqual(suggestion);
});
