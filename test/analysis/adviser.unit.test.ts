import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAdviser } from '../../src/analysis/adviser';
import { bestGuesses, judgeIdea } from '../../src/analysis/best-guesses';
import { findMistake } from '../../src/analysis/clues';
import { hintsFor } from '../../src/analysis/hints';
import { describeDeadEnds, ignoredClue, wordsLeft } from '../../src/analysis/words-left';
import { loadLexicon } from '../../src/files/package-files';
import { coloursOf, rowOf } from '../../src/game/colours';
import { WORDLE } from '../../src/game/games';
import { parseBoards, parseRow } from '../../src/game/parse';
import { patternFor } from '../../src/solver/pattern';
import { crowdedWord } from '../helpers/words';

const bank = loadLexicon();
const cluesOf = (text) => ({ boards: parseBoards(WORDLE, text) });
const wordsOf = (entries) => entries.map(({ word }) => word);

/** Four equally likely rhymes, with whatever else the lexicon is given. */
function smallAdviser({ others = [], offensive = [], ...options } = {}) {
  const rhymes = ['fight', 'light', 'might', 'night'];
  const lexicon = {
    ...bank,
    words: [...rhymes, ...others].sort(),
    classic: new Set(rhymes),
    commonness: new Map(),
    ranks: new Map(),
    offensive: new Set(offensive),
  };
  return createAdviser({ game: WORDLE, lexicon, ...options });
}
const RHYME = cluesOf('sight:bgggg');

test('an obscure best guess comes with the best everyday word and its cost', () => {
  const { suggestions, everyday, notes } = bestGuesses(smallAdviser({ others: ['flamm'] }), RHYME);
  expect(suggestions[0]).toMatchObject({ word: 'flamm', probability: 0, turnsToPlay: 2 });
  expect(everyday.word).toMatch(/ight$/);
  expect(notes).toEqual([
    `The best everyday word is ${everyday.word.toUpperCase()}: 0.50 guesses behind FLAMM.`,
  ]);
  expect(bestGuesses(smallAdviser(), RHYME).everyday).toBeUndefined();
});

test('the count tells the likely words from the rest, and old answers have their latest date', () => {
  const history = ['2022-01-01', '2025-05-05', '2025-07-07'].map((date) => ({
    date,
    word: 'light',
  }));
  const adviser = smallAdviser({ others: ['dight'], history, date: '2025-06-06' });
  const [{ summary, shown }] = wordsLeft(adviser, RHYME);
  expect(summary).toMatch(/^5 words, [34] likely$/);
  expect(shown.filter(({ isOldAnswer }) => isOldAnswer)).toMatchObject([
    { word: 'light', lastUsed: '2025-05-05', isLikely: false },
  ]);
});

test('an offensive word is counted, and shown only when nothing else fits', () => {
  const adviser = smallAdviser({ offensive: ['night'] });
  const [left] = wordsLeft(adviser, RHYME);
  expect(wordsOf(left.candidates)).toContain('night');
  expect(wordsOf(left.shown)).not.toContain('night');
  expect(wordsOf(wordsLeft(adviser, cluesOf('nymph:gbbby'))[0].shown)).toEqual(['night']);
});

test('when no word fits, the tile to check is named', () => {
  const adviser = createAdviser({ game: WORDLE, lexicon: bank });
  expect(describeDeadEnds(adviser, cluesOf('crane:bbbyb split:bbbbb blown:bygby'))).toEqual([
    'No word of the bank fits. Check row 2: some would if its 3rd letter, L, were yellow.',
  ]);
});

test('hints are certain only when they are true of every word, and leave one place open', () => {
  const adviser = createAdviser({ game: WORDLE, lexicon: bank });
  expect(hintsFor(adviser, cluesOf('crane:bbbyb split:bbybb blown:bygby'))).toEqual([
    'Left: 1 word.',
    'The word has the letter K.',
    'The word has K as its 1st letter.',
    'The word has N as its 2nd letter.',
    'The word has L as its 4th letter.',
  ]);
  expect(hintsFor(adviser, cluesOf('flock:bggyb'))[1]).toMatch(/^The word \w+ ha\w+ .*%\)\.$/);
});

test('no hint gives the one letter that is missing', () => {
  expect(hintsFor(smallAdviser(), RHYME)).toEqual([expect.stringMatching(/^Left: 4 words/)]);
});

test.each([
  ['stare:bbgyy drive:bybby realm:ggyyb', { row: 0, position: 2 }],
  ['relay:ggggg stare:bbyyy', { row: 1 }],
])('the mistake in %s is at %j', (rows, place) => {
  const boards = [rows.split(' ').map((row) => parseRow(row, WORDLE))];
  expect(findMistake(WORDLE, { boards }, [...bank.classic])).toMatchObject(place);
});

test.each([
  ['light', {}, /^LIGHT: perfect.* 2.50 more turns.*It could be the answer \(25.0%\)/],
  ['crazy', {}, /^CRAZY: costly, 1.00 guesses behind.*row 1 showed that the 2nd letter is I/],
  ['crazy', { hard: true }, /^CRAZY is not allowed in hard mode: 2nd letter must be I/],
  ['sight', {}, /has been played already/],
])("a player's idea of %s is judged (%j)", (word, options, verdict) => {
  expect(judgeIdea(smallAdviser(options), RHYME, word).sentences.join(' ')).toMatch(verdict);
});

test('an idea is graded against the best everyday word, as in a review', () => {
  const adviser = createAdviser({ game: WORDLE, lexicon: bank });
  const clues = cluesOf('stare:bbgbb chalk:bbgbb');
  const { everyday } = bestGuesses(adviser, clues);
  expect(judgeIdea(adviser, clues, everyday.word).sentences[0]).toContain(
    'perfect, as good as the best everyday word',
  );
});

test('among everyday words, the grade of an idea follows the figures of the advice', () => {
  const adviser = createAdviser({ game: WORDLE, lexicon: bank, common: true });
  const clues = cluesOf('stare:bbgbb chalk:bbgbb');
  const { suggestions } = bestGuesses(adviser, clues);
  const [first, last] = [suggestions[0], suggestions.at(-1)];
  const gap = (last.turnsToPlay - first.turnsToPlay).toFixed(2);
  expect(judgeIdea(adviser, clues, first.word).sentences[0]).toContain('perfect');
  expect(judgeIdea(adviser, clues, last.word).sentences[0]).toContain(`${gap} guesses behind`);
});

test('a clue is named exactly when the guess cannot be the answer', () => {
  fc.assert(
    fc.property(crowdedWord, crowdedWord, crowdedWord, (first, answer, guess) => {
      const rows = [rowOf(first, answer)];
      const left = [{ pattern: patternFor(WORDLE, rows).source, solved: false, candidates: [] }];
      const clue = ignoredClue(WORDLE, { boards: [rows] }, left, guess);
      expect(clue === undefined).toBe(coloursOf(first, guess) === rows[0].colours);
    }),
    { numRuns: 500 },
  );
});
