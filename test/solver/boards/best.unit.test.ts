import { describe, expect, test } from 'vitest';
import { bench, randomPuzzles } from '../../../src/analysis/bench';
import { seededRandom, shuffled } from '../../../src/common/random';
import { loadLexicon } from '../../../src/files/package-files';
import { boardsOf, emptyBoards } from '../../../src/game/boards';
import { coloursOf } from '../../../src/game/colours';
import { DORDLE, QUORDLE, WORDLE } from '../../../src/game/games';
import { parseBoards } from '../../../src/game/parse';
import { isEveryday } from '../../../src/solver/lexicon';
import { createGameSolver } from '../../../src/solver/solver';
import { STRATEGY_NAMES } from '../../../src/solver/strategies/strategy';

const lexicon = loadLexicon();
const solverFor = (game, options = {}) =>
  createGameSolver({ game, lexicon, seed: 's', ...options });
const wordsOf = (list) => list.map(({ word }) => word);
const ANSWERS = ['rainy', 'movie', 'cloth', 'fuzzy'];

test('classic words are equally likely whatever Wordle has used, and the rest have a small chance', () => {
  const history = [{ date: '2026-01-01', word: 'cloth' }];
  const solver = solverFor(DORDLE, { history, date: '2026-01-02' });
  const [{ candidates }] = solver.boards({ boards: emptyBoards(DORDLE) });
  const chances = candidates.map(({ probability }) => probability);
  expect(new Set(wordsOf(candidates.slice(0, 2309)))).toEqual(lexicon.classic);
  expect(chances[0]).toBe(chances[2308]);
  expect(chances[0] * 2309).toBeCloseTo(0.99, 3);
  expect(chances.at(-1)).toBeGreaterThan(0);
});

test('each board has its own pattern and candidates', () => {
  const boards = solverFor(QUORDLE).boards({ boards: boardsOf(['crane', 'movie'], ANSWERS) });
  expect(boards.map(({ solved }) => solved)).toEqual([false, true, false, false]);
  boards.forEach(({ pattern, candidates }, board) => {
    expect(ANSWERS.filter((answer) => pattern.test(answer))).toEqual([ANSWERS[board]]);
    expect(wordsOf(candidates).sort()).toEqual(lexicon.words.filter((word) => pattern.test(word)));
  });
});

test.each([...STRATEGY_NAMES, (turn) => turn.openBoards.at(-1).possibleAnswers[0]])(
  'every turn of %s has figures that can be, and no played or offensive word',
  (strategy) => {
    const solver = solverFor(QUORDLE, { strategy, opener: 'crane' });
    const guesses = [];
    while (!ANSWERS.every((answer) => guesses.includes(answer))) {
      const position = { boards: boardsOf(guesses, ANSWERS) };
      const turnsLeft = QUORDLE.turns - (guesses.length % QUORDLE.turns);
      const suggestions = solver.suggest(position);
      const { word } = suggestions[0];
      expect(solver.choose(position)).toBe(word);
      expect(wordsOf(suggestions).filter((each) => guesses.includes(each))).toEqual([]);
      expect(wordsOf(suggestions).filter((each) => lexicon.offensive.has(each))).toEqual([]);
      const { turnsToPlay, winChance, probability } = solver.rate(position, word);
      expect(turnsToPlay).toBeLessThanOrEqual(turnsLeft);
      for (const chance of [winChance, probability]) expect(chance >= 0 && chance <= 1).toBe(true);
      expect(guesses.push(word)).toBeLessThan(15);
    }
    expect(solver.suggest({ boards: boardsOf(guesses, ANSWERS) })).toEqual([]);
  },
);

test('two boards with the same words have different answers', () => {
  const words = ['bills', 'cloth', 'fills', 'hilly', 'pills'];
  const solver = solverFor(DORDLE, { lexicon: { ...lexicon, words } });
  const position = { boards: boardsOf(['xillx'], ['hilly', 'bills']) };
  const chances = words.map((word) => solver.rate(position, word).probability);
  expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(2, 9);
  expect(chances.map((chance) => chance.toFixed(2))).toEqual([
    '0.33',
    '0.00',
    '0.33',
    '1.00',
    '0.33',
  ]);
});

test('when turns are short, a probe that makes sure of the win beats a lucky guess', () => {
  const guesses = ['crane', 'fuzzy', 'jumpy', 'vivid', 'eight'];
  const [first] = solverFor(DORDLE).suggest({ boards: boardsOf(guesses, ['crane', 'light']) });
  expect(first.probability).toBe(0);
  expect(first.winChance).toBeGreaterThan(0.9);
});

test('common plays everyday words only', () => {
  const { games } = bench({ game: DORDLE, lexicon, common: true }, [
    { answers: ['rainy', 'movie'] },
  ]);
  expect(games[0].guesses.filter((word) => !isEveryday(lexicon, word))).toEqual([]);
  expect(games[0].guesses).toEqual(expect.arrayContaining(['rainy', 'movie']));
});

test('a game of sixteen boards is won from its description alone', () => {
  const game = { ...QUORDLE, boards: 16, turns: 21 };
  expect(bench({ game, lexicon }, randomPuzzles(game, lexicon, 1, 'test')).losses).toBe(0);
});

test('a game that cannot be won has no chance, and still gets a guess that can solve a board', () => {
  const guesses = ['crane', 'moist', 'bulgy', 'depth', 'vixen', 'waltz', 'jumpy'];
  const [first] = solverFor(QUORDLE).suggest({ boards: boardsOf(guesses, ANSWERS) });
  expect(first).toMatchObject({ winChance: 0, turnsToPlay: 2, word: expect.toBeOneOf(ANSWERS) });
});

test('when no word of the bank fits, dictionary words come first and then spellings', () => {
  const position = { boards: parseBoards(WORDLE, 'crane:bbbby quest:ggggb') };
  const suggestions = solverFor(WORDLE).suggest(position);
  expect(suggestions[0]).toMatchObject({ word: 'queso', source: 'dictionary' });
  expect(suggestions.at(-1).source).toBe('spelling');
});

test('a position or an option that is not of the game is refused', () => {
  expect(() => solverFor(QUORDLE, { hard: true })).toThrow('Quordle has no hard mode');
  expect(() => solverFor(QUORDLE).suggest({ boards: [[]] })).toThrow('1 board, but Quordle has 4');
});

describe('a small ending', () => {
  /** Tries every word at every turn: the most wins, then the fewest guesses, added over the deals. */
  function bruteForce(deals, words, turns) {
    if (deals[0].length === 0) return { wins: deals.length, guesses: 0 };
    if (turns === 0) return { wins: 0, guesses: 0 };
    const totals = words.map((guess) => {
      const groups = new Map();
      for (const deal of deals) {
        const colours = deal.map((answer) => coloursOf(guess, answer)).join();
        const rest = deal.filter((answer) => answer !== guess);
        groups.set(colours, [...(groups.get(colours) ?? []), rest]);
      }
      const others = words.filter((word) => word !== guess);
      const after = [...groups.values()].map((group) => bruteForce(group, others, turns - 1));
      const sum = (key) => after.reduce((total, each) => total + each[key], 0);
      return { wins: sum('wins'), guesses: deals.length + sum('guesses') };
    });
    return totals.sort((one, other) => other.wins - one.wins || one.guesses - other.guesses)[0];
  }

  const FAMILY = ['batch', 'catch', 'hatch', 'latch', 'match', 'patch', 'watch'];
  const OTHERS = ['blimp', 'clamp', 'whelp', 'bound', 'mound', 'pound', 'wound', 'hound'];

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])(
    'is played as well as brute force can (case %i)',
    (seed) => {
      const random = seededRandom(`ending ${seed}`);
      const some = (words, count) => shuffled(words, random).slice(0, count);
      const answers = [...some(FAMILY, 5), ...some(OTHERS.slice(3), seed % 2 ? 0 : 2)];
      const words = [...answers, ...some(OTHERS.slice(0, 3), 2)].sort();
      const turns = 2 + (seed % 3);
      // The first row rules the probes out as answers, and may leave both boards the same words.
      const boards = boardsOf(['xxxxh'], [answers[0], answers.at(-1)]);
      const game = { ...DORDLE, turns: turns + 1 };
      const solver = createGameSolver({ game, lexicon: { ...lexicon, words } });
      const [left, right] = solver.boards({ boards }).map(({ candidates }) => wordsOf(candidates));
      const deals = left.flatMap((one) =>
        right.filter((other) => other !== one).map((other) => [one, other]),
      );

      const { wins, guesses } = bruteForce(deals, words, turns);
      const [first] = solver.suggest({ boards });
      expect(first.winChance).toBeCloseTo(wins / deals.length, 9);
      expect(first.turnsToPlay).toBeCloseTo(guesses / deals.length, 9);
    },
  );
});
