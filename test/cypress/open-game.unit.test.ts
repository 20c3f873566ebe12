// The colour check, played against a page that is only its rule for colours.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playToWin } from '../../src/cypress/open-game';
import { loadLexicon } from '../../src/files/package-files';
import { boardsOf } from '../../src/game/boards';
import { rowOf } from '../../src/game/colours';
import { WORDLE } from '../../src/game/games';
import { miscoloured } from '../../src/practice/miscolouring';
import { Player } from '../../src/solver/player';

const lexicon = loadLexicon();
const player = new Player({ game: WORDLE, lexicon, strategy: 'entropy', hard: false, history: [] });
const ANSWERS = fc.sample(fc.constantFrom(...lexicon.classic), { seed: 1, numRuns: 3 });

const backwards = (text) => [...text].reverse().join('');
const RULES = {
  right: rowOf,
  'too many yellows': (guess, answer) => miscoloured([{ guess }], answer, 'everyCopyYellow')[0],
  'a yellow beside the green': (guess, answer) => miscoloured([{ guess }], answer, 'onePass')[0],
  'a yellow on the wrong copy': (guess, answer) => ({
    guess,
    colours: backwards(rowOf(backwards(guess), backwards(answer)).colours),
  }),
};

function check(rule, answer, played = []) {
  const [rows] = boardsOf(played, [answer]);
  const page = {
    open: async () => ({ kind: 'opening', boards: [[...rows]], hard: false }),
    make: async ({ kind, word }) => {
      if (kind === 'look again') return { kind: 'second look', boards: [[...rows]] };
      rows.push(RULES[rule](word, answer));
      return { kind: 'reply', word, boards: [[...rows]], form: 'markup' };
    },
  };
  const options = { game: WORDLE, lexicon, hard: false, checkColours: true, opener: [] };
  return playToWin(page, { ...options, playerIn: () => player });
}

test.each(ANSWERS)('a page with the right colours passes when the answer is %s', async (answer) => {
  const [rows] = await check('right', answer);
  expect(rows.at(-1).guess).toBe(answer);
});

test.each(Object.keys(RULES).slice(1))('a page with %s is caught', async (rule) => {
  for (const answer of ANSWERS)
    await expect(check(rule, answer), answer).rejects.toThrow('the page has wrong colours');
});

test('a game with no turn to spare does not pass unchecked', async () => {
  const played = ['crane', 'moist', 'bulky', 'fudge', 'whips'];
  await expect(check('right', 'joker', played)).rejects.toThrow('could not be checked');
});
