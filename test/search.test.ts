import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLexicon } from '../src/files/wordlists';
import { coloursOf } from '../src/game/colours';
import { hardModeRule } from '../src/game/hard-mode';
import { ColourRows, decodeColours } from '../src/solver/colour-rows';
import { rankCosts } from '../src/solver/search/kernel';
import { hardGuesses, normalGuesses } from '../src/solver/search/legal-guesses';
import { Prover } from '../src/solver/search/prover';
import { Search } from '../src/solver/search/search';
import { Table } from '../src/solver/search/table';
import { temporaryFolder } from './helpers/folders';
import { groupsAfter } from './helpers/games';
import { crowdedWord } from './helpers/words';

const lexiconOf = (words) => ({ ...loadLexicon(), words });
const someWords = (minLength, maxLength) =>
  fc.uniqueArray(crowdedWord, { minLength, maxLength, size: 'max' });
/** Words that differ in few places are hard to tell apart, so turns run out and probes pay. */
const nearWords = fc.uniqueArray(fc.stringMatching(/^[a-h][ab]xy[a-c]$/), {
  minLength: 8,
  maxLength: 11,
});

test('rows of codes agree with the rules, whichever side the list is on', () => {
  fc.assert(
    fc.property(someWords(1, 40), crowdedWord, (list, word) => {
      const coloursWith = (listHolds) => {
        const rows = new ColourRows(list, listHolds);
        const row = new Uint8Array(rows.rowLength);
        rows.fill(row, word);
        return list.map((_, index) => decodeColours(row[index]));
      };
      expect(coloursWith('guesses')).toEqual(list.map((guess) => coloursOf(guess, word)));
      expect(coloursWith('answers')).toEqual(list.map((answer) => coloursOf(word, answer)));
    }),
  );
});

test('the kernel ranks guesses as plain code does, for small sets and for large', () => {
  const costOf = (rank) => 1 + (rank < 16 ? rank : 16 * Math.floor(rank / 16) + 8);
  const upTo = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(someWords(20, 200), upTo(3), upTo(80), (words, stride, width) => {
      const table = new Table(lexiconOf(words), words);
      const guesses = [...table.probesAmong(words)].filter((guess) => guess % stride === 0);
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
function leastCost(answers, turns, game, rows = []) {
  const { words, weightOf, lossCost, hard } = game;
  const weight = answers.reduce((sum, word) => sum + weightOf(word), 0);
  if (turns === 0) return weight * lossCost;
  if (answers.length === 1) return weight;
  const costs = words
    .filter((guess) => !hard || !hardModeRule(rows)(guess))
    .map((guess) =>
      groupsAfter(guess, answers).reduce(
        (sum, [colours, group]) => sum + leastCost(group, turns - 1, game, [{ guess, colours }]),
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
      const table = new Table(lexiconOf(words), answers);
      const probes = table.probesAmong(words);
      const legal = hard ? hardGuesses(table, probes) : normalGuesses(probes);
      const search = new Search(table, { weights, lossCost: 10, width: words.length });
      const situation = { answers: table.all, turns: 3, legal };
      const weightOf = (word) => weights[answers.indexOf(word)];
      expect(search.costOf(situation, search.bestGuess(situation))).toBe(
        leastCost(answers, 3, { words, weightOf, lossCost: 10, hard }),
      );
    }),
    { numRuns: 150 },
  );
});

test('on small sets the prover finds a safe guess exactly when there is one', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(nearWords, (words) => {
      const table = new Table(lexiconOf(words), words);
      const isShown = new Prover(table, table.probesAmong(words)).safeGuess(table.all, 3);
      const game = { words, weightOf: () => 1, lossCost: Infinity };
      verdicts.add(isShown !== undefined);
      expect(isShown !== undefined).toBe(leastCost(words, 3, game) < Infinity);
    }),
    { numRuns: 40 },
  );
  expect(verdicts.size).toBe(2);
});

test('a table that has been replaced says so, in place of giving wrong results', () => {
  const old = new Table(loadLexicon(), ['cigar', 'rebut']);
  new Table(loadLexicon(), ['sissy']);
  const costs = rankCosts(() => 1);
  expect(() => old.shortlist(old.all, Float64Array.of(1, 1), [0], costs, 1)).toThrow('replaced');
});

test('the committed kernel is what its source compiles to', () => {
  const file = path.join(temporaryFolder(), 'kernel-binary.ts');
  execFileSync(process.execPath, ['-r', 'ts-node/register', 'scripts/build-kernel.ts', file]);
  expect(readFileSync(file, 'utf8')).toBe(
    readFileSync('src/solver/search/kernel-binary.ts', 'utf8'),
  );
});
