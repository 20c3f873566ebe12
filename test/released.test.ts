// What has been released stays as it is. `released/` holds files exactly as a release wrote them:
// Wordle's at commit 0b27ce2, and the other games' at a2eadad. `json-fields.json` is of a2eadad too.
import { cpSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readSettings } from '../src/bot/node/settings';
import { DORDLE, OCTORDLE, QUORDLE } from '../src/game/games';
import { formatDay, parseDay } from '../src/record/stored-day';
import { fivegreen } from './helpers/cli';
import { temporaryFolder, writeFiles } from './helpers/folders';
import { bareRepository, cloneOf, read } from './helpers/git';
import { contentsOf } from './helpers/record';
import JSON_FIELDS from './released/json-fields.json';

const library = createRequire(import.meta.url)('..');

const RELEASED = path.join(import.meta.dirname, 'released');

function releasedFolder() {
  const folder = temporaryFolder();
  cpSync(RELEASED, folder, { recursive: true });
  return folder;
}

/** The path of every value in some JSON, as in `games[].guesses[]`. */
function fieldsOf(value, prefix = '') {
  if (Array.isArray(value)) {
    return [`${prefix}[]`, ...value.flatMap((item) => fieldsOf(item, `${prefix}[]`))];
  }
  if (value === null || typeof value !== 'object') return [prefix];
  return Object.entries(value).flatMap(([key, item]) =>
    fieldsOf(item, prefix ? `${prefix}.${key}` : key),
  );
}

describe('stored files', () => {
  test('every released result is counted, with no complaint', async () => {
    const { json, stderr } = await fivegreen('stats --json', { cwd: releasedFolder() });
    expect(stderr).toBe('');
    expect(json).toMatchObject({
      played: 5,
      won: 3,
      mean: 13 / 3,
      longestStreak: 1,
      distribution: [0, 0, 2, 0, 0, 0],
      misses: 3,
    });
  });

  test.each([
    ['dordle', { played: 2, won: 2, mean: 6, misses: 1 }],
    ['quordle', { played: 3, won: 1, mean: 6, misses: 2 }],
    ['octordle', { played: 1, won: 1, mean: 10, misses: 0 }],
  ])('so is every result of %s', async (game, stats) => {
    const cwd = releasedFolder();
    const { json, stderr } = await fivegreen(`stats --game ${game} --json`, { cwd });
    expect({ stderr, ...json }).toMatchObject({ stderr: '', ...stats });
  });

  test.each([DORDLE, QUORDLE, OCTORDLE])(
    'a result of $name is written back byte for byte',
    (game) => {
      const folder = path.join(RELEASED, 'results', game.id);
      const texts = readdirSync(folder).map((name) => read(folder, name));
      expect(texts.map((text) => formatDay(parseDay(game, text)))).toEqual(texts);
    },
  );

  test('released past answers open whole', () => {
    const file = path.join(releasedFolder(), 'wordlists/past-answers.csv');
    expect(library.readHistoryFile(file)).toEqual([
      { date: '2026-03-01', word: 'cloth' },
      { date: '2026-03-02', word: 'wight' },
      { date: '2026-03-04', word: 'queso' },
    ]);
  });
});

test('a program written against the released library still runs', () => {
  const { createSolver, loadLexicon, parseRow, rowOf, InputError } = library;
  const rows = ['acres:ybbbb', 'balmy:ggybb'].map(parseRow);
  const solver = createSolver({ lexicon: loadLexicon(), date: '2026-03-01' });
  expect(solver.pattern({ rows })).toEqual(library.patternFor(rows));
  const words = solver.candidates({ rows }).map(({ word }) => word);
  expect(words.sort()).toEqual(['babul', 'banal', 'baulk']);
  expect(solver.suggest({ rows })[0]).toMatchObject({
    word: 'banal',
    expectedTurns: solver.expectedTurns({ rows }, 'banal'),
  });
  expect(() => parseRow('crane')).toThrow(InputError);
  expect(library.coloursOf('kebab', 'abbey')).toBe('bygyy');
  expect(library.findContradiction(rows)).toBeUndefined();
  expect(['2021-06-19', '2026-12-25'].map(library.puzzleNumber)).toEqual([0, 2015]);
  expect([0, 2015].map(library.puzzleDate)).toEqual(['2021-06-19', '2026-12-25']);
  expect(library.shareText({ number: 2015, rows: [rowOf('cloth', 'cloth')], hard: true })).toBe(
    'Wordle 2,015 1/6*\n\n🟩🟩🟩🟩🟩',
  );
});

test('so does one that plays several boards, or a game of its own', () => {
  const { createGameSolver, createSolver, loadLexicon, parseBoards, rowOf } = library;
  const lexicon = loadLexicon();
  const boards = parseBoards('dordle', 'rainy:ggggg/bbybb,moved:/gggyb');
  for (const game of ['dordle', { boards: 2, turns: 9, firstDate: '2024-01-01' }]) {
    const solver = createGameSolver({ game, lexicon });
    expect(solver.boards({ boards }).map(({ solved }) => solved)).toEqual([true, false]);
    expect(solver.choose({ boards })).toBe('movie');
    expect(solver.rate({ boards }, 'movie')).toMatchObject({
      word: 'movie',
      turnsToPlay: expect.any(Number),
    });
  }

  // The solver for Wordle keeps to the bank, and goes on suggesting the word that won.
  const solver = createSolver({ lexicon, date: '2026-03-01' });
  const beyondBank = { rows: [rowOf('quest', 'queso')] };
  expect(solver.suggest(beyondBank)).toEqual([]);
  expect(solver.expectedTurns(beyondBank)).toBeNaN();
  expect(solver.choose({ rows: [rowOf('cloth', 'cloth')] })).toBe('cloth');
});

test('the library keeps its exports and the names of its types', () => {
  const values =
    'DORDLE GAMES InputError OCTORDLE QUORDLE WORDLE bench boardsOf coloursOf createGameSolver createSolver draw find findContradiction findHistory loadLexicon parseBoards parseRow patternFor puzzleDate puzzleNumber readHistoryFile review rowOf shareText';
  const types =
    'BenchGame BenchOptions BenchResult BoardState Boards Candidate Colour Contradiction CustomStrategy DrawOptions Fact Game GameChoice GamePosition GameSolver GameSolverOptions GameSuggestion Lexicon PaintedRow PastAnswer Position Puzzle Rating Review ReviewOptions Row Solver SolverOptions StrategyName Suggestion Turn UsedWord';
  expect(Object.keys(library)).toEqual(expect.arrayContaining(values.split(' ')));
  const exportLists = read('.', 'dist/src/library/anywhere.d.ts').match(/{.*}/g).join();
  expect(exportLists.match(/\w+/g)).toEqual(expect.arrayContaining(types.split(' ')));
});

test('every setting keeps its meaning', () => {
  const home = temporaryFolder();
  const pages = { WORDLE: 1, DORDLE: 2, QUORDLE: 3, OCTORDLE: 4 };
  const urls = Object.entries(pages).map(([game, port]) => [
    `${game}_URL`,
    `http://127.0.0.1:${port}/`,
  ]);
  const settings = readSettings({
    ...Object.fromEntries(urls),
    FIVEGREEN_HOME: home,
    WORDLE_GAMES: 'wordle,dordle,quordle,octordle',
    WORDLE_LIVE: 'yes',
    WORDLE_OUT: 'out',
    WORDLE_HISTORY: 'used.csv',
    WORDLE_PUZZLES_URL: 'http://127.0.0.1:5/',
    WORDLE_STRATEGY: 'Bold',
    WORDLE_OPENER: 'CRANE',
    WORDLE_HARD: '1',
    WORDLE_SPOILERS: 'folded',
    WORDLE_SEED: '7',
    WORDLE_BROWSER: 'chrome',
    TZ: 'Asia/Tokyo',
  });
  expect(settings).toMatchObject({
    games: urls.map(([, url]) => ({
      url,
      live: true,
      out: path.join(home, 'out'),
      opener: 'crane',
    })),
    history: path.join(home, 'used.csv'),
    puzzlesUrl: 'http://127.0.0.1:5',
    strategy: 'bold',
    hard: true,
    spoilers: 'folded',
    seed: '7',
    browser: 'chrome',
    timeZone: 'Asia/Tokyo',
  });
});

test('the action keeps its inputs and outputs', () => {
  const { inputs, outputs } = parse(read('.', 'action.yml'));
  const released =
    'games strategy opener hard spoilers seed tz out history browser live url quordle-url octordle-url dordle-url puzzles-url token part';
  expect(Object.keys(inputs)).toEqual(expect.arrayContaining(released.split(' ')));
  expect(Object.keys(outputs)).toEqual(
    expect.arrayContaining(['outcome', 'score', 'share', 'picture', 'games']),
  );
});

test.each([
  [
    'play',
    'game practice answer draw url live no-live out strategy opener hard no-hard spoilers no-spoilers seed history tz puzzles-url browser headed',
  ],
  ['stats', 'game out'],
  ['daily commit', 'from'],
  [
    'suggest',
    'game common hint letters try green yellow grey hard strategy opener seed history date words interactive',
  ],
  ['find', 'pattern has not words explain'],
  ['history sync', 'limit minutes puzzles-url history user'],
  ['history import', 'date-order history user'],
  ['draw', 'answer seed file'],
  ['review', 'game answer hard history date interactive'],
  [
    'bench',
    'game games answers history from to forget-history all date hard common strategy opener seed',
  ],
  ['tree', 'opener hard width'],
  ['practice', 'game answer obstacles skin theme port'],
])('%s keeps its flags', async (command, flags) => {
  const { stdout } = await fivegreen(`${command} --help`);
  const listed = [...stdout.matchAll(/^ {2}(?:-\w, )?--([a-z-]+)/gm)].map(([, flag]) => flag);
  expect(listed).toEqual(expect.arrayContaining([...flags.split(' '), 'json']));
});

test.each([
  ...Object.entries(JSON_FIELDS),
  ['tree --opener salet', ['total', 'tree.guess', 'tree.next.bbbbb.guess']],
])('%s keeps its JSON fields', async (command, fields) => {
  const cwd = cloneOf(bareRepository(contentsOf(RELEASED)));
  writeFiles(cwd, { 'mine.js': 'module.exports = (turn) => turn.possibleAnswers[0];' });
  const { json } = await fivegreen(`${command} --json`, { cwd });
  expect(fieldsOf(json)).toEqual(expect.arrayContaining(fields));
});
