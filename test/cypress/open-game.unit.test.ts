// The colour check, played against a page that is only its rule for colours.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { simulatedPage } from '../../scripts/bench/simulated-page';
import { playToWin } from '../../src/cypress/open-game';
import { lexiconOf } from '../../src/files/game-lexicon';
import { rowOf } from '../../src/game/colours';
import { defineGame } from '../../src/game/define-game';
import { WORDLE } from '../../src/game/games';
import { miscoloured } from '../../src/practice/miscolouring';
import { Player } from '../../src/solver/player';

const ANSWERS = fc.sample(fc.constantFrom(...lexiconOf(WORDLE).classic), { seed: 1, numRuns: 3 });

const backwards = (text) => [...text].reverse().join('');
const RULES = {
  'too many yellows': (guess, answer) => miscoloured([{ guess }], answer, 'everyCopyYellow')[0],
  'a yellow beside the green': (guess, answer) => miscoloured([{ guess }], answer, 'onePass')[0],
  'a yellow after the green': (guess, answer) => ({
    guess,
    colours: rowOf(guess, answer).colours.replace(/b/g, (grey, at) =>
      [...guess.slice(0, at)].some(
        (letter, place) => letter === guess[at] && letter === answer[place],
      )
        ? 'y'
        : grey,
    ),
  }),
  'a yellow on the wrong copy': (guess, answer) => ({
    guess,
    colours: backwards(rowOf(backwards(guess), backwards(answer)).colours),
  }),
};

/** It lets a letter have as many yellows as the answer has copies, unless all of those are green. */
function yellowsBesideGreens(guess, answer) {
  const count = (word, letter) => [...word].filter((each) => each === letter).length;
  const greens = [...guess].filter((letter, at) => letter === answer[at]);
  const colours = [...guess].map((letter, at) => {
    if (letter === answer[at]) return 'g';
    const before = [...guess.slice(0, at)].filter((each, place) => each !== answer[place]);
    return count(answer, letter) > Math.max(count(greens, letter), count(before, letter))
      ? 'y'
      : 'b';
  });
  return { guess, colours: colours.join('') };
}

function check(rule, answer, played = [], game = WORDLE, rowsDrawn) {
  const page = simulatedPage(answer, played, rule, rowsDrawn);
  const options = { game, lexicon: lexiconOf(game), hard: false };
  const player = new Player({ ...options, strategy: 'entropy' });
  return playToWin(page, { ...options, checkColours: true, opener: [], playerIn: () => player });
}

test.each(ANSWERS)('a page with the right colours passes when the answer is %s', async (answer) => {
  const [rows] = await check(rowOf, answer);
  expect(rows.at(-1).guess).toBe(answer);
});

test.each(['again', ...ANSWERS])(
  'so does one that silently refuses rare words, with %s',
  async (answer) => {
    const { classic } = lexiconOf(WORDLE);
    const rule = (guess) => (classic.has(guess) ? rowOf(guess, answer) : undefined);
    const [rows] = await check(rule, answer, ['crane']);
    expect(rows.at(-1).guess).toBe(answer);
  },
);

test('one refusal does not keep the check to the likely answers', async () => {
  const words = [...lexiconOf(WORDLE).classic].filter((_, at) => at % 3 === 0);
  const game = defineGame({ words, answers: words.filter((_, at) => at % 40 === 0) });
  for (const answer of game.answers.slice(0, 5)) {
    let guesses = 0;
    const rule = (guess) => (guesses++ > 0 ? rowOf(guess, answer) : undefined);
    expect((await check(rule, answer, [], game))[0].at(-1).guess).toBe(answer);
  }
});

test('a page that silently insists on its greens is not offered one word after another', async () => {
  let refused = 0;
  const keeps = (guess, row) =>
    [...row.colours].every((colour, at) => colour !== 'g' || guess[at] === row.guess[at]);
  const rule = (guess, answer, rows) => {
    if (rows.every((row) => keeps(guess, row))) return rowOf(guess, answer);
    refused++;
  };
  const [rows] = await check(rule, 'begin', ['crane']);
  expect(rows.at(-1).guess).toBe('begin');
  expect(refused).toBeLessThanOrEqual(4);
});

test.each(Object.entries(RULES))('a page with %s is caught', async (_, rule) => {
  for (const answer of ANSWERS)
    await expect(check(rule, answer), answer).rejects.toThrow('the page has wrong colours');
});

test.each(['otter', ...ANSWERS])(
  'on a board of five rows, %s is checked and won in five',
  async (answer) => {
    const [rows] = await check(rowOf, answer, [], WORDLE, () => 5);
    expect(rows.length).toBeLessThanOrEqual(5);
  },
);

test('the last of five rows goes to the answer', async () => {
  const game = check(rowOf, 'otter', ['crane', 'teeth', 'fluff', 'totty'], WORDLE, () => 5);
  await expect(game).rejects.toThrow(/could not be checked.* totty:yygbb otter:ggggg\.$/);
});

test.each([0, 1, 2, 5])('a board that draws %i rows ahead has all its turns', async (ahead) => {
  const played = ['crane', 'moist', 'bulky'];
  const onBoard = (rowsDrawn) => check(rowOf, 'aback', played, WORDLE, rowsDrawn);
  const [rows] = await onBoard((count) => count + ahead);
  expect(rows).toHaveLength(6);
  expect([rows]).toEqual(await onBoard(() => 6));
});

test('a game with no turn to spare does not pass unchecked', async () => {
  const played = ['crane', 'moist', 'bulky', 'fudge', 'whips'];
  await expect(check(rowOf, 'joker', played)).rejects.toThrow('could not be checked');
});

test('a mistake that needs three copies of a letter is caught where the answer allows it', async () => {
  await expect(check(yellowsBesideGreens, 'sheep')).rejects.toThrow('the page has wrong colours');
});

test('the last turn to spare goes to the word that shows the most', async () => {
  const played = ['hatch', 'sassy', 'wimpy', 'blend'];
  await expect(check(RULES['a yellow after the green'], 'these', played)).rejects.toThrow(
    'the page has wrong colours',
  );
});

test('a game whose words repeat no letter has nothing to check', async () => {
  const game = defineGame({ words: ['crane', 'moist', 'bulky'] });
  expect((await check(rowOf, 'moist', [], game))[0].at(-1).guess).toBe('moist');
});

test('a short list is checked as far as its words allow, and fails where they allow nothing', async () => {
  const game = defineGame({ words: ['apple', 'house', 'plant', 'water', 'storm'] });
  const [rows] = await check(rowOf, 'plant', [], game);
  expect(rows.map(({ guess }) => guess)).toContain('apple');
  await expect(check(rowOf, 'storm', [], game)).rejects.toThrow('Use another answer');
});

test('a page with the right colours passes where little is learned from the first rows', async () => {
  const [rows] = await check(rowOf, 'vivid', ['crane']);
  expect(rows.at(-1).guess).toBe('vivid');
});
