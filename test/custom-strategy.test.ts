import { expect, test } from 'vitest';
import { InputError } from '../src/common/errors';
import { loadLexicon } from '../src/files/wordlists';
import { rowOf } from '../src/game/colours';
import { createSolver } from '../src/solver/solver';

const lexicon = loadLexicon();
const position = { rows: [rowOf('flock', 'cloth')] };
const suggestions = (strategy, options = {}) =>
  createSolver({ lexicon, strategy, date: '2026-12-25', ...options })
    .suggest(position)
    .map(({ word }) => word);

test('a function can return a word in either case, a candidate, or a list', () => {
  expect(suggestions(() => 'CRANE')).toEqual(['crane']);
  expect(suggestions(() => ['crane', { word: 'cloth' }, 'crane'])).toEqual(['crane', 'cloth']);
  expect(suggestions(({ candidates }) => candidates[0])).toEqual(['close']);
});

test('sorting the lists that it is given changes nothing for later calls', () => {
  const solver = createSolver({ lexicon, strategy: ({ candidates }) => candidates.reverse() });
  expect(solver.choose(position)).toBe(solver.choose(position));
});

test('a word that is held back is passed over', () => {
  expect(suggestions(() => ['fucks', 'crane'])).toEqual(['crane']);
  expect(suggestions(() => 'crwth', { common: true })[0]).toBe('close');
});

test.each([
  ['nothing', () => undefined],
  ['a number', () => 7],
  ['an empty list', () => []],
  ['an object without a word', () => ({ guess: 'crane' })],
  ['"cranes", which is not five letters', () => 'cranes'],
  ['ZZZZZ, which is not in the word bank', () => 'zzzzz'],
  ['FLOCK, which has already been played', () => 'flock'],
  ['CRANE, which breaks hard mode', () => 'crane'],
  ['a promise', () => Promise.reject(new Error('too late'))],
  ['The strategy failed: turn.words is not iterable', (turn) => [...turn.words]],
  ['"fastest" is not a strategy', 'fastest'],
  ['"toString" is not a strategy', 'toString'],
])('nonsense is refused: %s', (message, strategy) => {
  const suggest = () => suggestions(strategy, { hard: true });
  expect(suggest).toThrow(InputError);
  expect(suggest).toThrow(message);
});
