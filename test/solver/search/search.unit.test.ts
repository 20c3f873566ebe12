import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coloursOf } from '../../../src/game/colours';
import { hardModeRule } from '../../../src/game/hard-mode';
import { ColourRows, decodeColours } from '../../../src/solver/colour-rows';
import { ColourTable } from '../../../src/solver/search/colour-table';
import { Kernel } from '../../../src/solver/search/kernel';
import { hardGuesses, normalGuesses } from '../../../src/solver/search/legal-guesses';
import { PlainScorer } from '../../../src/solver/search/plain-scorer';
import { Prover } from '../../../src/solver/search/prover';
import { Columns, rankCosts } from '../../../src/solver/search/scorer';
import { Search } from '../../../src/solver/search/search';
import { temporaryFolder } from '../../helpers/folders';
import { groupsAfter } from '../../helpers/games';
import { crowdedWord } from '../../helpers/words';

const tableOf = (words, answers = words) => new ColourTable(new Columns(words), answers);
const allGuesses = (table) => table.columns.numbersOf(table.columns.words);
const someWords = (minLength, maxLength) =>
  fc.uniqueArray(crowdedWord, { minLength, maxLength, size: 'max' });
/** Words that differ in few places are hard to tell apart, so turns run out and probes pay. */
const nearWords = fc.uniqueArray(fc.stringMatching(/^[a-h][ab]xy[a-c]$/), {
  minLength: 8,
  maxLength: 11,
});

test.each([4, 5, 6, 10])('codes of %i letters agree with the rules, in any alphabet', (length) => {
  const words = fc.uniqueArray(fc.stringMatching(new RegExp(`^[añяש]{${length}}$`)), {
    minLength: 1,
    maxLength: 20,
  });
  fc.assert(
    fc.property(words, words, (guesses, answers) => {
      const [rows, table] = [new ColourRows(answers), tableOf(guesses, answers)];
      const row = rows.newRows();
      guesses.forEach((guess, column) => {
        rows.fill(row, guess);
        for (const codes of [row, table.codesOf(table.all, column)]) {
          expect(answers.map((_, at) => decodeColours(codes[at], length))).toEqual(
            answers.map((answer) => coloursOf(guess, answer)),
          );
        }
      });
    }),
    { numRuns: 30 },
  );
});

test('at five letters, the plain scorer ranks guesses as the kernel does', () => {
  const costs = rankCosts((rank) => 64 + 20 * Math.log2(rank + 1));
  fc.assert(
    fc.property(someWords(20, 300), fc.integer({ min: 1, max: 40 }), (words, width) => {
      const columns = new Columns(words);
      const answers = [...words.keys()].filter((at) => at % 4 > 0);
      const weights = Float64Array.from(words, (word) => 1 + (word.charCodeAt(2) % 5));
      const [kernel, plain] = [Kernel, PlainScorer].map((Scorer) =>
        new Scorer(columns, words).shortlist(answers, weights, [...words.keys()], costs, width),
      );
      expect(plain).toEqual(kernel);
    }),
    { numRuns: 25 },
  );
});

test('the kernel ranks guesses as plain code does, for small sets and for large', () => {
  const costOf = (rank) => 1 + (rank < 16 ? rank : 16 * Math.floor(rank / 16) + 8);
  const upTo = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(someWords(20, 240), upTo(3), upTo(80), (words, stride, width) => {
      const table = tableOf(words);
      const guesses = [...allGuesses(table)].filter((guess) => guess % stride === 0);
      const score = (guess) =>
        groupsAfter(table.wordOf(guess), words)
          .flatMap(([, group]) => group.map((_, rank) => costOf(rank)))
          .reduce((sum, cost) => sum + cost);
      const scores = new Map(guesses.map((guess) => [guess, score(guess)]));
      const weights = new Float64Array(words.length).fill(1);
      expect(table.shortlist(table.all, weights, guesses, rankCosts(costOf), width)).toEqual(
        guesses.toSorted((one, other) => scores.get(one) - scores.get(other)).slice(0, width),
      );
    }),
    { numRuns: 25 },
  );
});

/** The least cost by trying everything. */
function minCost(answers, turns, game, rows = []) {
  const { words, weightOf, lossCost, hard } = game;
  const weight = answers.reduce((sum, word) => sum + weightOf(word), 0);
  if (turns === 0) return weight * lossCost;
  if (answers.length === 1) return weight;
  const costs = words
    .filter((guess) => !hard || !hardModeRule(rows)(guess))
    .map((guess) =>
      groupsAfter(guess, answers).reduce(
        (sum, [colours, group]) => sum + minCost(group, turns - 1, game, [{ guess, colours }]),
        weight,
      ),
    );
  return Math.min(...costs);
}

test('the search finds the least cost for any weights, in both modes', () => {
  const anyWeights = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(nearWords, anyWeights, fc.boolean(), (words, unsorted, hard) => {
      const answers = words.slice(0, 7);
      const weights = Float64Array.from(unsorted).sort().reverse();
      const table = tableOf(words, answers);
      const probes = allGuesses(table);
      const legal = hard ? hardGuesses(table.columns, probes) : normalGuesses(probes);
      const search = new Search(table, { weights, lossCost: 10, width: words.length });
      const situation = { answers: table.all, turns: 3, legal };
      const weightOf = (word) => weights[answers.indexOf(word)];
      expect(search.costOf(situation, search.bestGuess(situation))).toBe(
        minCost(answers, 3, { words, weightOf, lossCost: 10, hard }),
      );
    }),
    { numRuns: 150 },
  );
});

test('on small sets the prover finds a safe guess exactly when there is one', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(nearWords, (words) => {
      const table = tableOf(words);
      const isShown = new Prover(table, allGuesses(table)).safeGuess(table.all, 3);
      const game = { words, weightOf: () => 1, lossCost: Infinity };
      verdicts.add(isShown !== undefined);
      expect(isShown !== undefined).toBe(minCost(words, 3, game) < Infinity);
    }),
    { numRuns: 40 },
  );
  expect(verdicts.size).toBe(2);
});

test('a second table does not spoil the first, even if the memory has to grow for it', () => {
  const words = ['cigar', 'rebut', 'sissy', 'humph', 'awake'];
  const first = tableOf(words);
  const weights = new Float64Array(words.length).fill(1);
  const costs = rankCosts((rank) => rank + 1);
  const uses = [
    () => first.split(first.all, 0),
    () => first.shortlist(first.all, weights, allGuesses(first), costs, 3),
  ];
  for (const use of uses) {
    const before = use();
    const second = tableOf(Array(3000).fill('zzzzz'));
    expect(second.split([0], 0)).toEqual([]);
    expect(use()).toEqual(before);
  }
});

test('a prover that runs out of work shows nothing, and does not hold that against a set', () => {
  const table = tableOf(['bills', 'fills', 'hills', 'mills', 'bfhmz']);
  const prover = new Prover(table, allGuesses(table));
  prover.workLimit = -1;
  expect(prover.safeGuess([0, 1, 2, 3], 2)).toBeUndefined();
  prover.workLimit = Infinity;
  expect(table.wordOf(prover.safeGuess([0, 1, 2, 3], 2))).toBe('bfhmz');
});

test('the committed kernel is what its source compiles to', () => {
  const file = path.join(temporaryFolder(), 'kernel-binary.ts');
  execFileSync(process.execPath, ['-r', 'ts-node/register', 'scripts/build-kernel.ts', file]);
  expect(readFileSync(file, 'utf8')).toBe(
    readFileSync('src/solver/search/kernel-binary.ts', 'utf8'),
  );
});
