import { expect, test } from 'vitest';
import { loadLexicon } from '../../../src/files/package-files';
import { puzzleDate } from '../../../src/game/calendar';
import { rowOf } from '../../../src/game/colours';
import { WORDLE } from '../../../src/game/games';
import { createSolver } from '../../../src/library/solvers';
import { isPlural } from '../../../src/solver/lexicon';
import { ColourTable } from '../../../src/solver/search/colour-table';
import { Prover } from '../../../src/solver/search/prover';
import { columnsOf } from '../../../src/solver/search/scorer';
import { LAST_RESORT_BUDGET } from '../../../src/solver/strategies/best';
import { BOLD_OPENERS, boldWords } from '../../../src/solver/strategies/guarantees';
import { groupsAfter } from '../../helpers/games';

const DATE = '2026-12-25';
const lexicon = loadLexicon();
const { openers } = lexicon.book;
const columns = columnsOf(lexicon);
const probes = columns.numbersOf(columns.words.filter((word) => !lexicon.offensive.has(word)));
const isOffensive = (word) => lexicon.offensive.has(word);
const isSingular = (word) => !isPlural(lexicon, word);

/** The lines of the book for an opener that do not hold, and the colours that nothing is safe for. */
function faultsAfter(opener, lines, words) {
  return groupsAfter(opener, words).flatMap(([colours, group]) => {
    const table = new ColourTable(columns, group);
    const prover = new Prover(table, probes);
    if (!lines.has(colours)) {
      prover.workLimit = LAST_RESORT_BUDGET;
      return prover.safeGuess(table.all, 5) === undefined ? [colours] : [];
    }
    const { isSafe } = prover.safetyTests(table.all, 5);
    return lines.get(colours).filter((guess) => !isSafe(columns.numberOf(guess)));
  });
}

/** Plays every answer, asking once for each position. Gives those lost, and those played rudely. */
function playAll(options, answers) {
  const solver = createSolver({ lexicon, date: DATE, ...options });
  const result = { lost: [], rude: [] };
  function play(rows, words) {
    if (rows.length === WORDLE.turns) return result.lost.push(...words);
    const guess = solver.choose({ rows });
    if (isOffensive(guess)) result.rude.push(...words.filter((word) => !isOffensive(word)));
    for (const [, group] of groupsAfter(guess, words)) {
      play([...rows, rowOf(guess, group[0])], group);
    }
  }
  play([], answers);
  return result;
}

test('the book has an opener to spare', () => {
  expect(openers.size).toBeGreaterThan(1);
});

test.each([...openers.keys()])('every word can be won in six by the book for %s', (opener) => {
  expect(faultsAfter(opener, openers.get(opener), lexicon.words)).toEqual([]);
});

test.each([...BOLD_OPENERS, 'crane', 'adieu'])(
  'all but the regular plurals can be won in six after %s',
  (opener) => {
    const words = lexicon.words.filter(boldWords(lexicon));
    expect(faultsAfter(opener, new Map(), words)).toEqual([]);
  },
);

/**
 * The tests above prove the promises for every word, and `npm run bench` plays every word. This plays
 * all words behind a tenth of the opener's colours, to show that the solver keeps to the proof.
 */
function playSome(options) {
  const opener = createSolver({ lexicon, date: DATE, ...options }).choose({ rows: [] });
  const groups = groupsAfter(opener, lexicon.words).filter((_, index) => index % 10 === 5);
  const words = groups.flatMap(([, group]) => group);
  expect(words.length).toBeGreaterThan(500);
  expect(words.filter(isOffensive)).not.toEqual([]);
  return playAll(options, words);
}

test('best wins in six, and plays no offensive word needlessly', () => {
  expect(playSome({})).toEqual({ lost: [], rude: [] });
});

test('bold loses only regular plurals, and plays no offensive word needlessly', () => {
  const { lost, rude } = playSome({ strategy: 'bold' });
  expect([lost.filter(isSingular), rude]).toEqual([[], []]);
});

const families = /^.(ills|ight|ests|acks|ings|ares|ales|ines|ater|aker|azed|atch|ower)$/;
const hardest = lexicon.words.filter((word) => families.test(word));
const unlikely = {
  history: hardest.map((word, day) => ({ date: puzzleDate(WORDLE, 1800 + day), word })),
  date: puzzleDate(WORDLE, 2000),
};

test('the largest families are won in six also when the history says they cannot come', () => {
  expect(hardest.length).toBeGreaterThan(100);
  expect(playAll(unlikely, hardest).lost).toEqual([]);
});

test.each(['salet', 'house'])("best keeps the smaller promise after a player's %s", (opener) => {
  expect(playAll({ ...unlikely, opener }, hardest.filter(isSingular)).lost).toEqual([]);
});
