// What the released manual shows keeps working, and what a release stored opens whole. `released/`
// holds files exactly as a release wrote them: Wordle's at commit 0b27ce2, those of several boards
// at a2eadad, and game files, their results and a player's own games at e15dbdd.
import { createRequire } from 'node:module';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readSettings } from '../src/bot/node/settings';
import { gamesIn, readResults, writeDay } from '../src/record/node/results';
import { fivegreen } from './helpers/cli';
import { temporaryFolder } from './helpers/folders';
import { read } from './helpers/git';
import { contentsOf } from './helpers/record';

const library = createRequire(import.meta.url)('..');

const RELEASED = path.join(import.meta.dirname, 'released');

const releasedFolder = (files = {}) => temporaryFolder({ ...contentsOf(RELEASED), ...files });

/** The path of every value in some JSON, as in `games[].guesses[]`. */
function fieldsOf(value, prefix = '') {
  if (Array.isArray(value)) {
    return [prefix, ...value.flatMap((item) => fieldsOf(item, `${prefix}[]`))];
  }
  if (value === null || typeof value !== 'object') return [prefix];
  const inner = ([key, item]) => fieldsOf(item, prefix ? `${prefix}.${key}` : key);
  return [prefix, ...Object.entries(value).flatMap(inner)];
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
    ['palabras.json', { played: 2, won: 1, mean: 2, misses: 1 }],
    ['dva-slova', { played: 1, won: 1, mean: 3, misses: 0 }],
  ])('so is every result of %s', async (game, stats) => {
    const cwd = releasedFolder();
    const { json, stderr } = await fivegreen(`stats --game ${game} --json`, { cwd });
    expect({ stderr, ...json }).toMatchObject({ stderr: '', ...stats });
  });

  test.each([
    ['wordle', { played: 2, won: 1, bot: { mean: 3.5 }, against: { drawn: 1, lost: 1 } }],
    ['dordle', { played: 1, won: 1, bot: { mean: 4 }, against: { won: 1 } }],
    ['palabras.json', { played: 1, won: 1, bot: { mean: 1 }, skill: 99, luck: 42 }],
  ])("and so are a player's own games of %s", async (game, stats) => {
    const cwd = releasedFolder();
    const env = { XDG_DATA_HOME: path.join(cwd, 'data') };
    const { json, stderr } = await fivegreen(`stats --mine --game ${game} --json`, { cwd, env });
    expect({ stderr, ...json }).toMatchObject({ stderr: '', ...stats });
  });

  test.each(['.', 'data/fivegreen'])('each result in %s is written back byte for byte', (name) => {
    const [released, copy] = [path.join(RELEASED, name), temporaryFolder()];
    for (const game of gamesIn(released)) {
      for (const day of readResults(released, game).days) writeDay(copy, day);
    }
    expect(contentsOf(path.join(copy, 'results'))).toEqual(
      contentsOf(path.join(released, 'results')),
    );
  });

  test('a game file with every field opens whole', () => {
    const fields = JSON.parse(read(RELEASED, 'slova.json'));
    const list = ['вода', 'гора', 'елка', 'море', 'река'];
    expect(library.readGameFile(path.join(RELEASED, 'slova.json'))).toMatchObject({
      ...fields,
      words: list,
      answers: list,
    });
  });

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
  const { createGameSolver, defineGame, find, loadLexicon, parseBoards } = library;
  const lexicon = loadLexicon();
  const boards = parseBoards('dordle', 'rainy:ggggg/bbybb,moved:/gggyb');
  for (const game of ['dordle', library.DORDLE]) {
    const solver = createGameSolver({ game, lexicon });
    expect(solver.boards({ boards }).map(({ solved }) => solved)).toEqual([true, false]);
    expect(solver.choose({ boards })).toBe('movie');
    expect(solver.rate({ boards }, 'movie')).toMatchObject({
      word: 'movie',
      turnsToPlay: expect.any(Number),
    });
  }

  const game = defineGame({ words: ['señal', 'sueño', 'salud'], locale: 'es' });
  expect(find({ game, has: 'ñ' })).toEqual(['señal', 'sueño']);
  expect(library.coloursOf('señal', 'sueño', game)).toBe('gyybb');
  expect(createGameSolver({ game }).choose({ boards: parseBoards(game, 'señal:gyybb') })).toBe(
    'sueño',
  );
});

test('the library keeps its exports', () => {
  const names =
    'DORDLE GAMES InputError OCTORDLE QUORDLE WORDLE bench boardsOf coloursOf createGameSolver createSolver defineGame draw find findContradiction findHistory loadLexicon parseBoards parseRow patternFor puzzleDate puzzleNumber readGameFile readHistoryFile review rowOf shareText';
  expect(Object.keys(library)).toEqual(expect.arrayContaining(names.split(' ')));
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
    WORDLE_README: 'docs/me.md',
    WORDLE_SHOW: 'card',
    WORDLE_COLOUR: '0969da',
    WORDLE_COMMIT_MESSAGE: 'chore: {games}',
    WORDLE_PRESS: 'Morning edition\n#offer .close',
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
    readme: path.join(home, 'docs/me.md'),
    show: ['card'],
    colour: '#0969da',
    commitMessage: 'chore: {games}',
    press: ['Morning edition', '#offer .close'],
    timeZone: 'Asia/Tokyo',
  });
});

test('the action keeps its inputs and outputs', () => {
  const { inputs, outputs } = parse(read('.', 'action.yml'));
  const released =
    'games strategy opener hard spoilers seed tz out history browser live url quordle-url octordle-url dordle-url puzzles-url readme show colour commit-message press token part';
  expect(Object.keys(inputs)).toEqual(expect.arrayContaining(released.split(' ')));
  expect(Object.keys(outputs)).toEqual(
    expect.arrayContaining(['outcome', 'score', 'share', 'picture', 'games']),
  );
});

test.each([
  [
    'play',
    'game practice answer draw url live no-live out strategy opener hard no-hard spoilers no-spoilers seed history tz puzzles-url browser headed words readme show colour press',
  ],
  ['diagnose', 'press'],
  ['stats', 'game out mine'],
  ['daily commit', 'from readme show colour commit-message'],
  [
    'suggest',
    'game common hint letters try green yellow grey hard strategy opener seed history date words interactive',
  ],
  ['find', 'pattern has not common unused history game words explain'],
  ['history sync', 'limit minutes puzzles-url history user'],
  ['history import', 'date-order replace history user'],
  ['draw', 'answer game seed file'],
  ['review', 'game words answer hard strategy history forget-history date save interactive'],
  [
    'bench',
    'game words games answers history from to forget-history all date hard common strategy opener seed',
  ],
  ['tree', 'opener hard width'],
  ['practice', 'game answer obstacles skin theme port'],
])('%s keeps its flags', async (command, flags) => {
  const { stdout } = await fivegreen(`${command} --help`);
  const listed = [...stdout.matchAll(/^ {2}(?:-\w, )?--([a-z-]+)/gm)].map(([, flag]) => flag);
  expect(listed).toEqual(expect.arrayContaining([...flags.split(' '), 'json']));
});

const within = (prefix, names) => names.replace(/\S+/g, `${prefix}$&`);
const STATS = 'played won mean streak longestStreak misses distribution';
const FIGURES = 'word expectedTurns turnsToPlay winChance probability';
const BENCH = 'mean standardError losses distribution games[].answers games[].guesses';

// Those of `play` are a result's, and those of `tree`, `practice` and `history sync` have their own tests.
test.each([
  ['stats', STATS],
  [
    'stats --mine',
    STATS,
    within('bot.', STATS),
    within('against.', 'won drawn lost'),
    'skill luck',
  ],
  [
    'suggest flock:bggyb --date 2026-03-09 --try crane',
    'pattern notes ideas',
    within('candidates[].', 'word probability isOldAnswer lastUsed'),
    within('boards[].', 'pattern solved likely candidates'),
    within('suggestions[].', FIGURES),
  ],
  ['suggest flock:bggyb --hint', 'hints', within('boards[].', 'solved wordsLeft likely')],
  ['suggest quest:ggggb', 'suggestions[].source'],
  ['suggest flock:bggyb --strategy frequency', 'suggestions[].score'],
  ['find --has kz --explain', 'words pipeline'],
  ['history import wordlists/past-answers.csv', 'added known future conflicts'],
  [
    'draw ygbbb ggggy ggggg --answer could',
    'words',
    within('rows[].', 'colours word choices nearest reason'),
  ],
  [
    'review flock clove cloth',
    'game outcome answer answers bot.guesses bot.won skill skillWithoutHistory luck share',
    within(
      'turns[].',
      'guess colours wordsBefore wordsLeft boards best skill luck ratings outcome',
    ),
    within('turns[].', 'ignoredClue comparison withoutHistory'),
  ],
  [
    'bench --games 1 --strategy ./mine.js',
    BENCH,
    'games[].answer difference',
    within('rival.', BENCH),
  ],
  ['daily gate', 'play games.wordle.play'],
])('%s keeps its JSON fields', async (command, ...fields) => {
  const cwd = releasedFolder({ 'mine.js': 'module.exports = (turn) => turn.possibleAnswers[0];' });
  const env = { XDG_DATA_HOME: path.join(cwd, 'data') };
  const found = fieldsOf((await fivegreen(`${command} --json`, { cwd, env })).json);
  expect(
    fields
      .join(' ')
      .split(' ')
      .filter((field) => !found.includes(field)),
  ).toEqual([]);
});
