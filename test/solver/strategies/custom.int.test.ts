import { describe, expect, test, vi } from 'vitest';
import { InputError } from '../../../src/common/errors';
import { loadStrategy } from '../../../src/files/load-strategy';
import { loadLexicon } from '../../../src/files/package-files';
import { rowOf } from '../../../src/game/colours';
import { DORDLE } from '../../../src/game/games';
import { parseBoards } from '../../../src/game/parse';
import { defineGame } from '../../../src/index';
import { createGameSolver, createSolver } from '../../../src/library/solvers';
import { expectRefusal, fivegreen } from '../../helpers/cli';
import { temporaryFolder } from '../../helpers/folders';

const lexicon = loadLexicon();
const position = { rows: [rowOf('flock', 'cloth')] };
const suggestions = (strategy, options = {}) =>
  createSolver({ lexicon, strategy, date: '2026-12-25', ...options })
    .suggest(position)
    .map(({ word }) => word);

test('a function can return a word in either case, a candidate, or a list', () => {
  expect(suggestions(() => 'CRANE')).toEqual(['crane']);
  expect(suggestions(() => ['crane', { word: 'cloth' }, 'crane'])).toEqual(['crane', 'cloth']);
  expect(suggestions(({ candidates }) => candidates[0])).toEqual(['close']);
});

test('no more suggestions come back than were asked for', () => {
  const solver = createSolver({ lexicon, strategy: (turn) => turn.possibleAnswers });
  expect(solver.suggest(position, { most: 1 })).toHaveLength(1);
  expect(solver.suggest(position, { most: 3 })).toHaveLength(3);
});

test('sorting the lists that it is given changes nothing for later calls', () => {
  const solver = createSolver({ lexicon, strategy: ({ candidates }) => candidates.reverse() });
  expect(solver.choose(position)).toBe(solver.choose(position));
});

test('a word that is held back is passed over', () => {
  expect(suggestions(() => ['fucks', 'crane'])).toEqual(['crane']);
  expect(suggestions(() => 'crwth', { common: true })[0]).toBe('close');
});

test.each([
  ['nothing', () => undefined],
  ['a number', () => 7],
  ['an empty list', () => []],
  ['an object without a word', () => ({ guess: 'crane' })],
  ['"cranes", which is not five letters', () => 'cranes'],
  ['ZZZZZ, which is not in the word bank', () => 'zzzzz'],
  ['FLOCK, which has already been played', () => 'flock'],
  ['CRANE, which breaks hard mode', () => 'crane'],
  ['a promise', () => Promise.reject(new Error('too late'))],
  ['The strategy failed: turn.words is not iterable', (turn) => [...turn.words]],
  ['"fastest" is not a strategy', 'fastest'],
  ['"toString" is not a strategy', 'toString'],
])('nonsense is refused: %s', (message, strategy) => {
  const suggest = () => suggestions(strategy, { hard: true });
  expect(suggest).toThrow(InputError);
  expect(suggest).toThrow(message);
});

test('it can ask what best would play, on one board or several', () => {
  const boards = parseBoards(DORDLE, 'crane:bbybb/ybbbb');
  expect(suggestions((turn) => turn.best())).toEqual(suggestions('best').slice(0, 1));
  const choose = (strategy) =>
    createGameSolver({ game: DORDLE, lexicon, strategy }).choose({ boards });
  expect(choose((turn) => turn.best())).toBe(choose('best'));
});

test.each([3, 8])('in a game of %i turns, it is told how many are left', (turns) => {
  const strategy = vi.fn((turn) => turn.possibleAnswers[0]);
  const game = defineGame({ id: 'mine', name: 'Mine', words: ['flock', 'cloth'], turns });
  createGameSolver({ game, strategy }).choose({ boards: [position.rows] });
  expect(strategy.mock.calls[0][0].turnsLeft).toBe(turns - 1);
});

describe('in a file', () => {
  const BODY = `(turn) => {
    console.log('thinking');
    setTimeout(() => console.log('late'));
    process.stdout.write(coloursOf('crane', 'cloth'));
    return turn.rows.length === 0 ? 'fjord' : turn.possibleAnswers[0];
  }`;
  const AS_MODULE = `import { coloursOf } from 'fivegreen';\nconsole.log('loaded');\nexport default ${BODY}`;
  const AS_COMMONJS = `const { coloursOf } = require('fivegreen');\nmodule.exports = ${BODY}`;

  test.each([
    ['mine.js', AS_MODULE],
    ['mine.js', AS_COMMONJS],
    [
      'mine.js',
      AS_COMMONJS.replace('module.exports', 'exports.__esModule = true; exports.default'),
    ],
    ['mine.cjs', AS_COMMONJS.replace('module.exports', 'exports.default')],
  ])('%s may import fivegreen and print', async (name, text) => {
    const cwd = temporaryFolder({ [name]: text });
    const { json } = await fivegreen(`suggest --strategy ${name} --json`, { cwd });
    expect(json.suggestions[0].word).toBe('fjord');
  });

  test('it plays alike in every command', async () => {
    const cwd = temporaryFolder({ 'mine.mjs': AS_MODULE, 'games.txt': 'cloth\n'.repeat(10) });
    const run = async (command) =>
      (await fivegreen(`${command} --strategy mine.mjs --json`, { cwd })).json;
    const [suggested, reviewed, benched] = await Promise.all(
      ['suggest', 'review crane cloth', 'bench --answers games.txt'].map(run),
    );
    expect(suggested.suggestions[0].word).toBe('fjord');
    expect(reviewed.bot.guesses[0]).toBe('fjord');
    expect(benched.games[0].guesses).toEqual(reviewed.bot.guesses);
  });

  test.each([
    ['my one.mjs', 'export default'],
    ['mine.js', 'module.exports ='],
  ])('an error in %s gives its line, the answer and the rows', async (name, start) => {
    const cwd = temporaryFolder({
      [name]: `${start} (turn) => {\n  if (turn.rows.length === 0) return 'crane';\n  return turn.words[0];\n};`,
      'games.txt': 'cloth\n'.repeat(10),
    });
    const { code, stderr } = await fivegreen(
      ['bench', '--answers', 'games.txt', '--strategy', name],
      { cwd },
    );
    expect(code).toBe(2);
    expect(stderr).toMatch(
      new RegExp(`${name}, line 3: .* The answer was CLOTH. The rows were crane:gbbbb.\n$`),
    );
  });

  test.each([
    ['mine.js', 'module.exports = {};', 'mine.js does not export a function'],
    ['mine.js', '\nmodule.exports = (;', 'could not be loaded: mine.js, line 2'],
    ['mine.mjs', '\nexport default (;', 'could not be loaded: mine.mjs, line 2'],
  ])('%s with %j is refused', async (name, text, message) => {
    const cwd = temporaryFolder({ [name]: text });
    expectRefusal(await fivegreen(`suggest --game dordle --strategy ${name}`, { cwd }), message);
  });

  test('a strategy is a name in either case, or a file that is there', async () => {
    expect(await loadStrategy('BOLD')).toBe('bold');
    await expect(loadStrategy('./missing.js', temporaryFolder())).rejects.toThrow('no strategy at');
  });
});
