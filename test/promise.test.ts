import { expect, test } from 'vitest';
import { loadLexicon } from '../src/files/wordlists';
import { puzzleDate } from '../src/game/calendar';
import { WORDLE } from '../src/game/games';
import { benchWords } from '../src/analysis/bench';
import { Prover } from '../src/solver/search/prover';
import { Table } from '../src/solver/search/table';
import { fivegreen } from './helpers/cli';
import { groupsAfter } from './helpers/games';

const lexicon = loadLexicon();
const { openers } = lexicon.book;

test('the book has an opener to spare', () => {
  expect(openers.size).toBeGreaterThan(1);
});

test.each([...openers.keys()])('every word can be won in six by the book for %s', (opener) => {
  for (const [colours, words] of groupsAfter(opener, lexicon.words)) {
    const table = new Table(lexicon, words);
    const isSafe = new Prover(table, table.probesAmong(lexicon.words)).safetyTest(table.all, 5);
    const guesses = openers.get(opener).get(colours);
    expect(guesses.length, colours).toBeGreaterThan(0);
    expect(
      guesses.filter((guess) => !isSafe(table.guessOf(guess))),
      colours,
    ).toEqual([]);
  }
});

test('every word of the bank is won in six, and no offensive word is played needlessly', async () => {
  const { json } = await fivegreen('bench --all --date 2026-12-25 --json');
  const isOffensive = (word) => lexicon.offensive.has(word);
  const won = json.games.filter(({ answer, guesses }) => guesses.slice(0, 6).includes(answer));
  const rude = json.games.filter(
    ({ answer, guesses }) => !isOffensive(answer) && guesses.some(isOffensive),
  );
  expect(won.map(({ answer }) => answer)).toEqual(lexicon.words);
  expect(rude).toEqual([]);
}, 300_000);

test('the largest families are won in six also when the history says they cannot come', () => {
  const families = /^.(ills|ight|ests|acks|ings|ares|ales|ines|ater|aker|azed)$/;
  const hardest = lexicon.words.filter((word) => families.test(word));
  const history = hardest.map((word, day) => ({ date: puzzleDate(WORDLE, 1800 + day), word }));
  const result = benchWords(
    { lexicon, history, date: puzzleDate(WORDLE, 2000) },
    undefined,
    hardest,
  );
  expect(result.games.length).toBeGreaterThan(100);
  expect(result.losses).toBe(0);
});
