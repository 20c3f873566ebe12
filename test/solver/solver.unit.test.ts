import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/common/random';
import { loadLexicon } from '../../src/files/package-files';
import { puzzleDate } from '../../src/game/calendar';
import { rowOf } from '../../src/game/colours';
import { WORDLE } from '../../src/game/games';
import { A_TO_Z } from '../../src/game/letters';
import { parseRow } from '../../src/game/parse';
import { createSolver } from '../../src/library/solvers';
import { isEveryday } from '../../src/solver/lexicon';
import { STRATEGY_NAMES } from '../../src/solver/strategies/strategy';
import { benchWords, obeysHardMode } from '../helpers/games';

const lexicon = loadLexicon();
const defaults = { lexicon, date: '2026-12-25', seed: 'test' };
const solverWith = (options = {}) => createSolver({ ...defaults, ...options });
const rowsTo = (answer, ...guesses) => guesses.map((guess) => rowOf(guess, answer));
const wordsOf = (list) => list.map(({ word }) => word);
const dictionary = (words) => ({ ...lexicon, words });

describe.each(STRATEGY_NAMES)('%s', (strategy) => {
  test('obeys hard mode', () => {
    const answers = ['cloth', 'geese', 'mamma', 'jiffy', 'rarer'];
    const options = { ...defaults, strategy, hard: true, opener: 'trace' };
    expect(benchWords(options, answers).games.every(obeysHardMode)).toBe(true);
  });

  test('suggests an offensive word only when nothing else fits', () => {
    const solver = solverWith({ strategy });
    const mixed = { rows: rowsTo('shits', 'whits') };
    expect(wordsOf(solver.candidates(mixed))).toContain('shits');
    for (const position of [mixed, { rows: [parseRow('adieu:bbgyy')] }]) {
      const words = wordsOf(solver.suggest(position));
      expect(words.filter((word) => lexicon.offensive.has(word))).toEqual([]);
    }
    expect(wordsOf(solver.suggest({ rows: rowsTo('shits', 'whits', 'chits') }))).toEqual(['shits']);
  });

  test('suggests only everyday words when asked to, until none fits', () => {
    const solver = solverWith({ strategy, common: true });
    for (const rows of [[], rowsTo('cloth', 'saint'), rowsTo('match', 'watch')]) {
      const words = wordsOf(solver.suggest({ rows }));
      expect(words.length).toBeGreaterThan(0);
      expect(words.filter((word) => !isEveryday(lexicon, word))).toEqual([]);
    }
    expect(solver.choose({ rows: rowsTo('crwth', 'broth', 'crith') })).toBe('crwth');
  });

  test('never suggests a word that has been played, unless it won on an earlier board', () => {
    const solver = solverWith({ strategy, hard: true });
    const rows = ['stare:ybbyy', 'loser:bgggg'].map((row) => parseRow(row));
    expect(wordsOf(solver.suggest({ rows }))).not.toContain('loser');
    expect(solver.choose({ rows: [], earlierRows: rowsTo('cloth', 'cloth') })).toBe('cloth');
  });

  test('obeys single facts and every earlier row in hard mode', () => {
    const solver = solverWith({ strategy, hard: true });
    const facts = [...'ight'].map((letter, at) => ({ colour: 'g', letter, position: at + 1 }));
    for (const position of [{ rows: [], facts }, { rows: rowsTo('light', 'sight', 'banjo') }]) {
      expect(wordsOf(solver.suggest(position)).join(' ')).toMatch(/^(.ight ?)+$/);
    }
  });

  test('chooses the first of its suggestions, each of which has its probability', () => {
    const solver = solverWith({ strategy });
    for (const rows of [rowsTo('cloth', 'saint'), rowsTo('paper', 'crane')]) {
      const suggestions = solver.suggest({ rows });
      const chances = new Map(solver.candidates({ rows }).map(Object.values));
      expect(solver.choose({ rows })).toBe(suggestions[0].word);
      for (const { word, probability } of suggestions) {
        expect(probability).toBe(chances.get(word) ?? 0);
      }
    }
  });

  test('never repeats a rejected word, be it the opener', () => {
    const solver = solverWith({ strategy, opener: 'crane' });
    expect(wordsOf(solver.suggest({ rows: [] }))).toEqual(['crane']);
    const next = wordsOf(solver.suggest({ rows: [], rejected: ['crane', 'saint'] }));
    expect(next.length).toBeGreaterThan(0);
    expect(next.filter((word) => ['crane', 'saint'].includes(word))).toEqual([]);
  });

  test('wins with a dictionary of one word, or of a few that it does not know', () => {
    for (const words of [['qqqqq'], ['abcde', 'bcdea', 'cdeab', 'zzzzz']]) {
      expect(benchWords({ ...defaults, strategy, lexicon: dictionary(words) }).losses).toBe(0);
    }
  });

  test('has nothing to suggest when no word fits', () => {
    const rows = [{ guess: 'crane', colours: 'ggggy' }];
    expect(solverWith({ strategy }).suggest({ rows })).toEqual([]);
  });
});

describe.each(['best', 'entropy'])('%s looks at the turns left', (strategy) => {
  const solver = solverWith({ strategy });
  const wasted = (turns) => rowsTo('match', ...Array(turns).fill('watch'));

  test('and probes a family while there is time, but not on the last turn', () => {
    expect(solver.suggest({ rows: wasted(4) })[0].word).not.toMatch(/atch$/);
    expect(solver.suggest({ rows: wasted(5) })[0].word).toMatch(/atch$/);
  });

  test('and plays the likeliest of many words on the last', () => {
    const position = { rows: rowsTo('cloth', ...Array(5).fill('fuzzy')) };
    const candidates = solver.candidates(position);
    const chosen = solver.suggest(position)[0].word;
    expect(candidates.find(({ word }) => word === chosen).probability).toBe(
      candidates[0].probability,
    );
  });

  test('and has them all again on a fresh board, or past six rows', () => {
    const fresh = solver.suggest({ rows: [], earlierRows: wasted(5) });
    expect(fresh[0].word).not.toMatch(/atch$/);
    expect(solver.suggest({ rows: wasted(6) })).toEqual(fresh);
  });
});

test('entropy finds the known best opener for equally likely classic answers', () => {
  const words = [...lexicon.classic];
  const plain = { ...dictionary(words), classic: new Set(), commonness: new Map() };
  const solver = solverWith({ lexicon: plain, strategy: 'entropy' });
  expect(wordsOf(solver.suggest({ rows: [] })).slice(0, 2)).toEqual(['raise', 'slate']);
});

test('frequency gives its scores', () => {
  expect(solverWith({ strategy: 'frequency' }).suggest({ rows: [] }).slice(0, 2)).toMatchObject([
    { word: 'atone', score: 44.19 },
    { word: 'oaten', score: 44.19 },
  ]);
});

test('a tie goes to the more frequent word, not to the first in the alphabet', () => {
  const solver = solverWith({ lexicon: dictionary(['would', 'could', 'fight', 'right']) });
  const rows = rowsTo('could', 'mould');
  const [first, second] = solver.candidates({ rows });
  expect(first.probability).toBe(second.probability);
  expect([first.word, solver.choose({ rows })]).toEqual(['would', 'would']);
});

describe('best', () => {
  const solver = solverWith();
  const position = { rows: rowsTo('cloth', 'flock') };

  test('is the default, and opens from the book', () => {
    expect(wordsOf(solver.suggest({ rows: [] })).sort()).toEqual(
      [...lexicon.book.openers.keys()].sort(),
    );
  });

  test('gives the same suggestions whatever it was asked before', () => {
    const first = solverWith().suggest(position);
    solver.suggest({ rows: rowsTo('cloth', 'saint') });
    expect(solver.suggest(position)).toEqual(first);
  });

  test('ranks its suggestions by the figures that it gives for each guess', () => {
    const suggestions = solver.suggest(position);
    const figures = wordsOf(suggestions).map((word) => solver.expectedTurns(position, word));
    expect(suggestions.map(({ expectedTurns }) => expectedTurns)).toEqual(figures);
    expect(figures).toEqual(figures.toSorted((one, other) => one - other));
    expect(solver.expectedTurns(position)).toBe(figures[0]);
  });

  test('expects one more turn after a guess that tells nothing, word or not', () => {
    const useless = solver.expectedTurns(position, 'qqqqq');
    expect(useless).toBeCloseTo(1 + solver.expectedTurns(position), 1);
    expect(solver.expectedTurns(position, 'flock')).toBe(useless);
  });

  test('expects one and a half turns for two equal words, and counts a loss as ten more', () => {
    const pair = solverWith({ lexicon: dictionary(['aaaab', 'aaaac']) });
    expect(pair.expectedTurns({ rows: [] })).toBe(1.5);
    const rows = rowsTo('aaaab', ...Array(5).fill('zzzzz'));
    expect(pair.expectedTurns({ rows })).toBe(1 + 10 / 2);
  });

  test('passes over a word that has just been the answer', () => {
    const rows = rowsTo('match', 'watch', 'batch', 'catch', 'patch', 'natch');
    const [likeliest] = wordsOf(solver.suggest({ rows }));
    const knowing = solverWith({ history: [{ date: puzzleDate(WORDLE, 2010), word: likeliest }] });
    expect(knowing.suggest({ rows })[0].word).not.toBe(likeliest);
  });

  test('uses facts in place of its opener', () => {
    const facts = [...'loth'].map((letter, at) => ({ colour: 'g', letter, position: at + 1 }));
    expect(solver.suggest({ rows: [], facts })[0].word).toMatch(/loth$/);
  });

  test('wins with a dictionary of 30,000 words', () => {
    const random = seededRandom('dictionary');
    const letter = () => A_TO_Z[Math.floor(random() * A_TO_Z.length)];
    const words = [...new Set(Array.from({ length: 30_000 }, () => 'xxxxx'.replace(/x/g, letter)))];
    const options = { ...defaults, lexicon: dictionary(words) };
    expect(benchWords(options, words.slice(-2)).losses).toBe(0);
  });
});
