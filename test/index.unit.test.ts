import { describe, expect, test } from 'vitest';
import * as fivegreen from '../src';

const { bench, coloursOf, createGameSolver, createSolver, draw, find, review } = fivegreen;
const { InputError, parseRow, puzzleDate, puzzleNumber } = fivegreen;
const lexicon = fivegreen.loadLexicon();
const rows = ['acres:ybbbb', 'balmy:ggybb'].map(parseRow);
const solver = createSolver({ lexicon, date: '2026-03-01' });

describe('capitals', () => {
  const capitals = JSON.parse(
    JSON.stringify(rows).replace(/(?<=:")\w+/g, (text) => text.toUpperCase()),
  );

  test('in words and rows change nothing', () => {
    expect(coloursOf('CRANE', 'crane')).toBe('ggggg');
    expect(fivegreen.rowOf('Kebab', 'ABBEY')).toEqual({ guess: 'kebab', colours: 'bygyy' });
    expect(fivegreen.patternFor(capitals)).toEqual(fivegreen.patternFor(rows));
    expect(solver.suggest({ rows: capitals })).toEqual(solver.suggest({ rows }));
    expect(solver.rate({ rows }, 'BANAL')).toEqual(solver.rate({ rows }, 'banal'));
    const facts = [{ colour: 'G', letter: 'K', position: 4 }];
    expect(solver.candidates({ rows, facts })).toEqual([{ word: 'baulk', probability: 1 }]);
    expect(solver.candidates({ rows, rejected: ['BANAL', 'BABUL'] })).toHaveLength(1);
  });

  test('nor in options', () => {
    const candidatesAfter = (word) =>
      createSolver({ lexicon, history: [{ date: '2025-01-01', word }] }).candidates({ rows });
    expect(candidatesAfter('BANAL')).toEqual(candidatesAfter('banal'));
    const opening = createSolver({ lexicon, opener: 'ADIEU', strategy: 'Frequency' });
    expect(opening.choose({ rows: [] })).toBe('adieu');
    expect(find({ lexicon: { ...lexicon, words: ['SLATE', 'Crane'] } })).toEqual([
      'crane',
      'slate',
    ]);
  });
});

test.each([
  [() => coloursOf('cranes', 'crane'), 'guess: "cranes" is not a word'],
  [() => coloursOf('crane'), 'answer is missing'],
  [() => parseRow(5), 'row is "5", but must be a string'],
  [() => puzzleNumber('2025-02-30'), 'date is "2025-02-30", but must be a real day'],
  [() => puzzleNumber('2025-01-01 or so'), 'must be a real day'],
  [() => puzzleDate(1.5), 'must be a whole number'],
  [() => puzzleDate(1e12), "must be a puzzle's number"],
  [() => fivegreen.shareText({ rows }), 'number is missing'],
  [() => createSolver({}), 'lexicon is missing; give the result of loadLexicon()'],
  [() => createSolver({ lexicon, date: 'soon' }), 'date is "soon"'],
  [() => createSolver({ lexicon, strategy: 'clever' }), '"clever" is not a strategy'],
  [() => createSolver({ lexicon, opener: 'abc' }), 'opener: "abc"'],
  [
    () => createSolver({ lexicon, history: [{ date: '1/2/25', word: 'crane' }] }),
    'history[0].date',
  ],
  [() => solver.suggest({ rows: [{ guess: 'crane', colours: 'gg' }] }), 'rows[0].colours'],
  [() => solver.pattern({ rows, facts: [{ colour: 'g', letter: '(', position: 0 }] }), 'letter'],
  [() => solver.pattern({ rows, facts: [{ colour: 'g', letter: 'a', position: 5 }] }), '0 to 4'],
  [() => createGameSolver({ lexicon, game: 'chess' }), '"chess" is not a game'],
  [() => createSolver({ lexicon, game: 'quordle' }), 'Quordle has 4 boards'],
  [
    () => createSolver({ lexicon, hardMode: true }),
    '"hardMode" is not an option; choose from game,',
  ],
  [() => createGameSolver({ lexicon, game: { boards: 2, turns: 9 } }), 'one of GAMES'],
  [() => solver.suggest({ rows }, { limit: 3 }), '"limit" is not an option'],
  [() => find({ lexicon, hard: true }), '"hard" is not an option'],
  [() => review({ lexicon, guesses: ['crane'], anwser: 'cloth' }), '"anwser" is not an option'],
  [() => fivegreen.findHistory({ folder: '.' }), '"folder" is not an option'],
  [() => bench({ lexicon, puzzles: [{ date: '2025-01-01' }] }), 'puzzles[0].word is missing'],
  [() => draw(['ggggg'], { lexicon }), 'answer is missing'],
  [() => find({ lexicon, pattern: '(a+)+' }), 'pattern: "(" is not allowed'],
  [() => review({ lexicon }), 'guesses is missing'],
  [() => bench({ lexicon }), 'puzzles is missing'],
  [() => fivegreen.readHistoryFile(0), 'file is "0", but must be a string'],
])('bad input %# is an InputError that names it', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

test('whatever any export is given, it throws nothing but an InputError', () => {
  const values = [undefined, null, NaN, 'x', [], [null], [[{}]], {}, { lexicon: {} }, Symbol()];
  const functions = [fivegreen, solver, createGameSolver({ lexicon, game: 'dordle' })]
    .flatMap(Object.values)
    .filter((each) => typeof each === 'function' && each !== InputError);
  const failures = functions.flatMap((call) =>
    values.flatMap((first) =>
      values.flatMap((second) => {
        try {
          call(first, second);
        } catch (error) {
          if (!(error instanceof InputError)) return `${call.name}: ${error}`;
        }
        return [];
      }),
    ),
  );
  expect(failures).toEqual([]);
});

test('the solver for one board says what the solver for any game says', () => {
  const general = createGameSolver({ lexicon, date: '2026-03-01' });
  for (const row of ['balmy:ggybb', 'quest:ggggb', 'cloth:ggggg'].map(parseRow))
    expect(solver.choose({ rows: [row] })).toBe(general.choose({ boards: [[row]] }));
});

test('the calendar knows every game, and takes a time of day', () => {
  expect(puzzleNumber('2022-01-25', fivegreen.QUORDLE)).toBe(1);
  expect(puzzleDate(1, 'octordle')).toBe('2022-01-25');
  expect(puzzleNumber('2021-06-19T23:00:00-05:00')).toBe(1);
});

test('find, draw and review give what their commands do', () => {
  expect(find({ lexicon, pattern: 'BA[^L]..', has: 'L', not: 'cresmy' })).toEqual([
    'babul',
    'banal',
    'baulk',
  ]);
  const painted = draw('⬛🟩🟩🟩⬛\n🟩🟩🟩🟩🟩', { lexicon, answer: 'COULD' });
  expect(painted.map(({ word }) => coloursOf(word, 'could'))).toEqual(['bgggb', 'ggggg']);
  const graded = review({ lexicon, guesses: ['FLOCK', 'CLOTH'] });
  expect(graded).toMatchObject({ outcome: 'won', answers: ['cloth'] });
  expect(graded.turns).toHaveLength(2);
});

test("bench plays a user's own strategy, on any game", () => {
  const strategy = ({ possibleAnswers }) => possibleAnswers.toSorted()[0].toUpperCase();
  const { games } = bench({
    lexicon,
    strategy,
    puzzles: ['ABBEY', { date: '2025-01-01', word: 'abbot' }],
  });
  expect(games.map(({ guesses }) => [guesses[0], guesses.at(-1)])).toEqual([
    ['aahed', 'abbey'],
    ['aahed', 'abbot'],
  ]);
  const dordle = bench({
    lexicon,
    game: 'dordle',
    strategy: 'frequency',
    puzzles: [['RAINY', 'movie']],
  });
  expect(dordle.games[0].guesses).toEqual(expect.arrayContaining(['rainy', 'movie']));
});
