import { expect, test } from 'vitest';
import { chooseGuess, MOST_SPELLINGS } from '../src/solver/choose-guess';
import { loadLexicon } from '../src/files/wordlists';
import { rowOf } from '../src/game/colours';
import { hardModeRule } from '../src/game/hard-mode';

const lexicon = loadLexicon();
const options = { lexicon, date: '2026-12-25', strategy: 'entropy' };
const fresh = { rows: [], earlierRows: [], rejected: [], spellingsTried: 0 };

/** Plays on as many boards as it takes, against a page that knows the bank and maybe the answer. */
function play(answer, { hard = false, isAccepted = true } = {}) {
  const state = { rows: [], earlierRows: [], rejected: [] };
  for (;;) {
    const { word } = chooseGuess(
      { ...options, hard },
      { ...state, spellingsTried: state.rejected.length },
    );
    if (!word || (word === answer && isAccepted)) return { ...state, word };
    if (hard) expect(hardModeRule(state.rows)(word)).toBeUndefined();
    if (lexicon.words.includes(word)) state.rows.push(rowOf(word, answer));
    else state.rejected.push(word);
    if (state.rows.length === 6) state.earlierRows.push(...state.rows.splice(0));
  }
}

test.each([
  ['janky', false],
  ['queso', false],
  ['popup', true],
])('%s, which the bank lacks, is spelt out (hard mode: %s)', (answer, hard) => {
  const { word, rejected, earlierRows } = play(answer, { hard });
  expect(word).toBe(answer);
  expect(new Set(rejected).size).toBe(rejected.length);
  expect(earlierRows.length).toBeLessThanOrEqual(6);
});

test('the spellings end when the page takes none of them', () => {
  const { word, rejected } = play('janky', { isAccepted: false });
  expect(word).toBeUndefined();
  expect(rejected).toContain('janky');
  expect(rejected.length).toBeLessThanOrEqual(MOST_SPELLINGS);
});

test('rows of an earlier board are dropped once they turn out to be about another answer', () => {
  const rows = [rowOf('crane', 'crank')];
  const earlierRows = [rowOf('crane', 'moist')];
  expect(chooseGuess(options, { ...fresh, rows, earlierRows })).toEqual(
    chooseGuess(options, { ...fresh, rows }),
  );
});

test('a page that keeps refusing words gets everyday ones', () => {
  const rows = [rowOf('prate', 'night')];
  const rejected = [];
  for (let turn = 0; turn < 8; turn++)
    rejected.push(chooseGuess(options, { ...fresh, rows, rejected }).word);
  expect(rejected.slice(3).filter((word) => !lexicon.classic.has(word))).toEqual([]);
});

test('an unknown page may colour every misplaced copy of a letter yellow', () => {
  const rows = [
    { guess: 'speed', colours: 'bbyyy' },
    { guess: 'aside', colours: 'gbggg' },
  ];
  expect(chooseGuess(options, { ...fresh, rows, isStrangePage: true }).word).toBe('abide');
  expect(chooseGuess(options, { ...fresh, rows }).word).not.toBe('abide');
});

test('on such a page too, an offensive word waits until no other fits', () => {
  const rows = [{ guess: 'puffy', colours: 'bggyg' }];
  const choose = (rejected) =>
    chooseGuess(options, { ...fresh, rows, rejected, isStrangePage: true }).word;
  expect(choose([])).toBe('tufty');
  expect(choose(['tufty'])).toBeOneOf([...lexicon.offensive]);
});
