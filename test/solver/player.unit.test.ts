import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lexiconOf } from '../../src/files/game-lexicon';
import { loadLexicon } from '../../src/files/package-files';
import { boardsOf, emptyBoards } from '../../src/game/boards';
import { rowOf } from '../../src/game/colours';
import { DORDLE, QUORDLE, WORDLE } from '../../src/game/games';
import { hardModeRule } from '../../src/game/hard-mode';
import { miscoloured } from '../../src/practice/miscolouring';
import { MAX_SPELLINGS } from '../../src/solver/non-bank-words';
import { Player } from '../../src/solver/player';
import { SIX_LETTERS } from '../helpers/own-games';

const lexicon = loadLexicon();
const options = { game: WORDLE, lexicon, date: '2026-12-25', strategy: 'entropy' };
const fresh = { earlierAttempts: [], rejected: [], spellingsTried: 0 };

const chooseGuess = (options, seen) => new Player(options).choose(seen);

/** Makes as many attempts as it takes, on a page that knows the bank and maybe the answers. */
function play(answers, { game = WORDLE, hard = false, isAccepted = true } = {}) {
  const state = { boards: emptyBoards(game), earlierAttempts: [], rejected: [] };
  for (let guesses = []; !answers.every((answer) => guesses.includes(answer));) {
    if (guesses.length === game.turns) {
      state.earlierAttempts.push(state.boards);
      guesses = [];
    }
    state.boards = boardsOf(guesses, answers);
    const spellingsTried = state.rejected.length;
    const word = chooseGuess({ ...options, game, hard }, { ...state, spellingsTried });
    if (!word) return { ...state, isWon: false };
    if (hard) expect(hardModeRule(state.boards[0])(word)).toBeUndefined();
    const isTaken = lexicon.words.includes(word) || (isAccepted && answers.includes(word));
    (isTaken ? guesses : state.rejected).push(word);
  }
  return { ...state, isWon: true };
}

test.each([
  ['janky', false],
  ['queso', false],
  ['popup', true],
])('%s, which the bank lacks, is found (hard mode: %s)', (answer, hard) => {
  const { isWon, rejected, earlierAttempts } = play([answer], { hard });
  expect(isWon).toBe(true);
  expect(new Set(rejected).size).toBe(rejected.length);
  expect(earlierAttempts.length).toBeLessThanOrEqual(1);
});

test.each([
  [['cloth', 'fibre', 'mound', 'rainy'], QUORDLE],
  [['pupal', 'fibre'], DORDLE],
  [['janky', 'movie'], DORDLE],
])('words that the bank lacks are found on their boards: %j', (answers, game) => {
  const { isWon, earlierAttempts } = play(answers, { game });
  expect(isWon).toBe(true);
  expect(earlierAttempts.length).toBeLessThanOrEqual(1);
});

test('the spellings end when the page takes none of them', () => {
  const { isWon, rejected } = play(['janky'], { isAccepted: false });
  expect(isWon).toBe(false);
  expect(rejected).toContain('janky');
  expect(rejected.length).toBeLessThanOrEqual(MAX_SPELLINGS);
});

test('a second attempt starts with the answers that the first one found', () => {
  const earlierAttempts = [boardsOf(['crane', 'movie'], ['movie', 'fuzzy'])];
  const seen = { ...fresh, boards: emptyBoards(DORDLE), earlierAttempts };
  const player = new Player({ ...options, game: DORDLE, strategy: 'best' });
  expect(player.choose(seen)).toBe('movie');
  expect(player.boards(seen)[0]).toMatchObject({ candidates: [{ word: 'movie' }], solved: false });
});

test('rows of an earlier attempt are dropped once they turn out to be about another answer', () => {
  const boards = [[rowOf('crane', 'crank')]];
  const earlierAttempts = [[[rowOf('crane', 'moist')]]];
  expect(new Player(options).boards({ boards, earlierAttempts })).toEqual(
    new Player(options).boards({ boards }),
  );
});

test('a page that keeps refusing words gets the commonest that fit', () => {
  const rows = [rowOf('prate', 'night')];
  const rejected = [];
  for (let turn = 0; turn < 8; turn++)
    rejected.push(chooseGuess(options, { ...fresh, boards: [rows], rejected }));
  const commonest = [...lexicon.ranks.keys()]
    .filter((word) => lexicon.classic.has(word) && !rejected.slice(0, 3).includes(word))
    .filter((word) => rowOf('prate', word).colours === rows[0].colours);
  expect(rejected.slice(3)).toEqual(commonest.slice(0, 5));
});

test('an unknown page may colour every misplaced copy of a letter yellow', () => {
  const rows = [
    { guess: 'speed', colours: 'bbyyy' },
    { guess: 'aside', colours: 'gbggg' },
  ];
  expect(chooseGuess(options, { ...fresh, boards: [rows], isUnknownPage: true })).toBe('abide');
  expect(chooseGuess(options, { ...fresh, boards: [rows] })).not.toBe('abide');
});

test('on such a page too, an offensive word waits until no other fits', () => {
  const rows = [{ guess: 'puffy', colours: 'bggyg' }];
  const player = new Player({ ...options, strategy: (turn) => turn.possibleAnswers[0] });
  const choose = (rejected) => player.choose({ boards: [rows], rejected, isUnknownPage: true });
  expect(choose([])).toBe('tufty');
  expect(choose(['tufty'])).toBeOneOf([...lexicon.offensive]);
});

test.each(['everyCopyYellow', 'onePass'])('a page that colours by %s is beaten in time', (how) => {
  const player = new Player({ ...options, strategy: 'best', opener: 'class' });
  const drawn = fc.sample(fc.constantFrom(...lexicon.classic), { seed: 1, numRuns: 6 });
  for (const answer of ['clams', 'clays', 'slosh', 'lasso', ...drawn]) {
    const rows = [];
    while (rows.at(-1)?.guess !== answer && rows.length < 7) {
      const guess = player.choose({ boards: [rows], isUnknownPage: true });
      rows.push(...miscoloured([{ guess }], answer, how));
    }
    expect(rows.length, answer).toBeLessThanOrEqual(6);
  }
});

test("in a game with its own words, an earlier attempt's rows are dropped when no word fits them too", () => {
  const player = new Player({ game: SIX_LETTERS, lexicon: lexiconOf(SIX_LETTERS) });
  const earlierAttempts = [boardsOf(['bottle', 'window'], ['winter'])];
  const wordsLeft = (answer) =>
    player
      .boards({ boards: boardsOf(['humour'], [answer]), earlierAttempts })[0]
      .candidates.map(({ word }) => word);
  expect(wordsLeft('winter')).toEqual(['winter']);
  expect(wordsLeft('hammer')).toContain('hammer');
});
