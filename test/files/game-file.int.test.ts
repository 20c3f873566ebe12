import { readdirSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bench, randomPuzzles } from '../../src/analysis/bench';
import { readGameFile } from '../../src/files/game-file';
import { lexiconOf } from '../../src/files/game-lexicon';
import { boardsOf } from '../../src/game/boards';
import { coloursOf, rowOf } from '../../src/game/colours';
import { parseWord } from '../../src/game/parse';
import { createSolver, defineGame, review } from '../../src/index';
import { dayFrom } from '../../src/record/day-record';
import { formatDay, parseDay } from '../../src/record/stored-day';
import { patternFor } from '../../src/solver/pattern';
import { createGameSolver } from '../../src/solver/solver';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { temporaryFolder, writeFiles } from '../helpers/folders';
import { read } from '../helpers/git';
import { filesOfGame, HEBREW, SIX_LETTERS, SUMS, TURKISH } from '../helpers/own-games';
import { filesOf } from '../helpers/record';
import { DATE, originWith, runOf, shown } from '../helpers/repository';

const SPANISH = ['señal', 'sueño', 'niños', 'árbol', 'perro', 'gatos', 'suelo', 'dueño'];

/** Every sign that means something in a pattern. */
const SIGNS = defineGame({
  id: 'signs',
  length: 4,
  letters: '\\[]^$.*+?(){}|-/',
  words: fc.sample(
    fc.string({ unit: fc.constantFrom(...'\\[]^$.*+?(){}|-/'), minLength: 4, maxLength: 4 }),
    { numRuns: 300, seed: 1 },
  ),
});

const folderWith = (fields, list = SPANISH.join('\n')) =>
  temporaryFolder({
    'mine.json': JSON.stringify({ words: 'words.txt', ...fields }),
    'words.txt': list,
  });
const gameWith = (fields, list) => readGameFile(path.join(folderWith(fields, list), 'mine.json'));

test("the manual's game file works with the manual's commands", async () => {
  const page = read('.', 'docs/game-files.md');
  const cwd = temporaryFolder({
    'palabras.json': /```json\n([^`]*)/.exec(page)[1],
    'palabras.txt': SPANISH.join('\n'),
  });
  const results = [];
  // The package's test plays it.
  for (const [, args] of page.matchAll(/^npx fivegreen (?!play)(.*palabras.*)/gm)) {
    results.push((await fivegreen(`${args} --json`, { cwd })).json);
  }
  expect(results).toMatchObject([
    { words: ['dueño', 'niños', 'señal', 'sueño'] },
    { candidates: [{ word: 'sueño' }] },
    { game: 'palabras', outcome: 'won', share: expect.stringMatching(/^Palabras 2\/6\n/) },
  ]);
});

describe('a game file', () => {
  test.each([
    [{ words: undefined }, /"words" is missing; give the path/],
    [{ words: 'gone.txt' }, /"words": Cannot read .*gone.txt/],
    [{ lenght: 6 }, /"lenght" is not a field.*length/],
    [{ length: 11 }, /"length" is 11, but must be a whole number from 4 to 10/],
    [{ length: '6' }, /"length" is the text "6", but must be a whole number/],
    [{ length: 6 }, /"words" has no word of 6 letters, only of 5/],
    [{ boards: 8 }, /"turns" is 6, but 8 boards/],
    [{ boards: 9, turns: 14 }, /"words" has 8 words for 9 boards/],
    [{ boards: 33, turns: 40 }, /"boards" is 33, .* from 1 to 32/],
    [{ letters: '1, 2' }, /"letters" .* no space, comma/],
    [{ id: '../../x' }, /"id" is .* lower-case letters/],
    [{ id: 'quordle' }, /"id" is "quordle", which a built-in game has/],
    [{ locale: 'español' }, /"locale" .* such as "es"/],
    [{ accents: true }, /"accents" is true, but must be "keep" or "fold"/],
    [{ sameLetters: 'её' }, /"sameLetters" .* \["её"\]/],
    [{ firstDate: '2026-02-30' }, /"firstDate" .* YYYY-MM-DD/],
    [{ url: 'file:///etc' }, /"url" .* https/],
  ])('with %j names the field and the fix', (fields, message) => {
    expect(() => gameWith(fields)).toThrow(message);
  });

  test.each(['length', 'press', 'id'])('with a %s that is nested 5,000 deep names it', (field) => {
    const nested = '['.repeat(5000) + ']'.repeat(5000);
    const folder = temporaryFolder({ 'mine.json': `{ "${field}": ${nested} }` });
    expect(() => readGameFile(path.join(folder, 'mine.json'))).toThrow(
      new RegExp(`"${field}" .* a list of 1 item, but must be`),
    );
  });

  test('has up to 255 letters, which the solver tells apart', () => {
    const letter = (at) => String.fromCharCode(0x4e00 + at);
    const listOf = (count) =>
      Array.from({ length: count }, (_, at) =>
        [0, 1, 7, 30, 100].map((step) => letter((at + step) % count)).join(''),
      ).join('\n');
    expect(() => gameWith({}, listOf(256))).toThrow(/256 different letters.*limit is 255/);
    const game = gameWith({ turns: 30 }, listOf(255));
    const lexicon = lexiconOf(game);
    expect(bench({ game, lexicon }, randomPuzzles(game, lexicon, 10, '1')).losses).toBe(0);
  });

  test.each([
    ['Windows-1251', 'ru', '\xf1\xeb\xee\xe2\xee'],
    ['Windows-1251', undefined, '\xf1\xeb\xee\xe2\xee'],
    ['Latin-2', undefined, 'sz\xf5ni\nk\xf6nyv\nt\xfbzre'],
    ['Latin-2', 'pl', 'ksi\xeaga\nrzeka'],
    ['Latin-2', undefined, 'g\xb3owa\nrzeka'],
  ])('with a list in %s and the locale %s is refused, not garbled', (_, locale, bytes) => {
    expect(() => gameWith({ locale }, Buffer.from(bytes, 'latin1'))).toThrow('save it as UTF-8');
  });

  test.each(['suggest', 'play', 'stats'])('has its mistake named by %s', async (command) => {
    expectRefusal(
      await fivegreen(`${command} --game mine.json`, { cwd: folderWith({ turns: 0 }) }),
      /mine.json, "turns" is 0/,
    );
  });

  test.each([
    ['decomposed capitals', (words) => words.join('\r\n').toUpperCase().normalize('NFD')],
    ['UTF-16', (words) => Buffer.from(`\uFEFF${words.join('\n')}`, 'utf16le')],
    ['a table', (words) => `rank,word\n${words.map((word, at) => `${at},${word}`).join('\n')}`],
    ['JSON', (words) => JSON.stringify({ words })],
    [
      'counts in JSON',
      (words) => JSON.stringify(Object.fromEntries(words.map((word) => [word, 1]))),
    ],
    ['one line', (words) => words.join(' ')],
  ])('takes a list saved as %s', (_, save) => {
    const words = ['añadir', 'camión', 'jardín', 'mañana', 'número'];
    expect(gameWith({ length: 6 }, save(words)).words).toEqual(words);
  });
});

describe('letters', () => {
  test.each([
    [{ locale: 'tr' }, 'IŞİNI', 'ışinı'],
    [{ locale: 'el' }, 'λογος', 'λογοσ'],
    [{ accents: 'fold' }, 'ŁÓDKA', 'lodka'],
    [{ accents: 'fold', locale: 'ru' }, 'ЙОДОМ', 'йодом'],
    [{ accents: 'fold', locale: 'hi' }, 'किताब', 'किताब'],
    [{ letters: '한글'.normalize('NFD'), length: 6 }, '한글', '한글'.normalize('NFD')],
    [{ sameLetters: ['её'] }, 'Ёлках', 'елках'],
  ])('with %j, %s is %s', (fields, written, word) => {
    const game = gameWith(fields, written);
    expect([game.words, parseWord(written.normalize('NFD'), game)]).toEqual([[word], word]);
  });

  test('are printed as their language has them', async () => {
    const cwd = temporaryFolder({ ...filesOfGame(TURKISH), ...filesOfGame(HEBREW) });
    const printed = async (args) =>
      (await fivegreen(args, { cwd })).stdout.replaceAll('\u200E', '');
    expect(await printed('suggest --game turkish.json iışık:gybbb --hint')).toContain('[İ] (I)');
    expect(await printed('suggest --game hebrew.json אבגדה:gybbb --hint')).toContain('(ב) [א]');
  });

  test('can be digits and signs, in rows, facts and searches', async () => {
    const cwd = temporaryFolder(filesOfGame(SUMS));
    const json = async (...args) =>
      (await fivegreen([...args, '--game', 'sums.json', '--json'], { cwd })).json;
    const fitting = SUMS.words.filter((word) => coloursOf('3*4=12', word) === 'bgbgyb');
    const { candidates } = await json('suggest', '3*4=12:bgbgyb');
    expect(candidates.map(({ word }) => word).sort()).toEqual(fitting);
    expect(fitting).toContain('9*9=81');
    expect((await json('find', '--pattern', '[8-9]*.=8.')).words).toEqual(['9*9=81']);
    expect((await json('review', '3*4=12', '56/7=8')).outcome).toBe('won');
  });

  test.each([HEBREW, SIX_LETTERS, SUMS, SIGNS])(
    'of $id match the pattern exactly when they give the colours',
    (game) => {
      const word = fc.constantFrom(...game.words);
      fc.assert(
        fc.property(word, word, word, (guess, answer, other) => {
          const pattern = patternFor(game, [rowOf(guess, answer)]);
          expect([pattern.test(answer), pattern.test(other)]).toEqual([
            true,
            coloursOf(guess, other) === coloursOf(guess, answer),
          ]);
        }),
      );
    },
  );
});

describe('the solver', () => {
  test.each([
    { ...HEBREW },
    { ...SUMS },
    { ...SIX_LETTERS, boards: 3, turns: 8 },
    { ...HEBREW, boards: 32, turns: 37 },
  ])('wins $id on $boards boards', (game) => {
    const lexicon = lexiconOf(game);
    expect(bench({ game, lexicon }, randomPuzzles(game, lexicon, 5, '1')).losses).toBe(0);
  });

  test('gives the likely answers 99% of the chance, and offers no spelling', () => {
    const game = defineGame({ words: SPANISH, answers: ['SUEÑO', 'dueño'] });
    const solver = createSolver({ game });
    expect(solver.candidates({ rows: [] })[0].probability).toBeCloseTo(0.495);
    expect(
      createGameSolver({ game, lexicon: lexiconOf(game) }).suggest({
        boards: [[rowOf('perro', 'zzzzz'), rowOf('señal', 'zzzzz')]],
      }),
    ).toEqual([]);
    expect(review({ game, guesses: ['dueño', 'sueño'] }).outcome).toBe('won');
  });

  test.each([
    ['words', { 'words.txt': 'nicht 800\nxylon 1\nsache 40' }],
    [
      'answers',
      { 'words.txt': 'sache\nxylon\nnicht', 'answers.txt': 'nicht 800\nxylon 1\nsache 40' },
    ],
  ])('takes the commonest word first, by the counts in %s', (field, files) => {
    const fields = JSON.stringify({ words: 'words.txt', [field]: `${field}.txt` });
    const game = readGameFile(
      path.join(temporaryFolder({ 'mine.json': fields, ...files }), 'mine.json'),
    );
    const [first, second, third] = createSolver({ game }).candidates({ rows: [] });
    expect([first.word, second.word, third.word]).toEqual(['nicht', 'sache', 'xylon']);
    expect(first.probability / second.probability).toBeCloseTo(1.57, 1);
  });

  test('remembers its opener between runs, and searches again if that is damaged', async () => {
    const [cwd, XDG_DATA_HOME] = [folderWith({}), temporaryFolder()];
    const opener = async () =>
      (await fivegreen('suggest --game mine.json --json', { cwd, env: { XDG_DATA_HOME } })).json
        .suggestions[0].word;
    const found = await opener();
    const folder = path.join(XDG_DATA_HOME, 'fivegreen/openers');
    const [file] = readdirSync(folder);
    writeFiles(folder, { [file]: '[{ "word": "perro" }]' });
    expect(await opener()).toBe('perro');
    writeFiles(folder, { [file]: '[{ "wo' });
    expect(await opener()).toBe(found);
  });

  test('falls back to a quicker strategy for a vast list, and says so', async () => {
    const words = Array.from({ length: 33_000 }, (_, at) =>
      at
        .toString(9)
        .padStart(5, '0')
        .replace(/./g, (digit) => 'abcdefghi'[digit]),
    );
    const { stderr, json } = await fivegreen('suggest --game mine.json abcde:gybbb --json', {
      cwd: folderWith({}, words.join('\n')),
    });
    expect(stderr).toContain('too many words for "best", so "entropy" chooses');
    expect(json.suggestions).not.toEqual([]);
  });
});

test('a list of words that is given as a game is named as that', async () => {
  expectRefusal(
    await fivegreen('find --game words.txt', { cwd: folderWith({}) }),
    'a list of words',
  );
});

test('a result from before its game got more boards is not called damaged', () => {
  const attempts = [boardsOf(['señal'], ['señal'])];
  const stored = formatDay(dayFrom({ game: gameWith({}), date: DATE, attempts }));
  expect(() => parseDay(gameWith({ boards: 2 }), stored)).toThrow(/has 1 board.*another "id"/);
});

test('--words on review is a game of its own, and on find its note points to game files', async () => {
  const cwd = folderWith({});
  expect((await fivegreen('review --words words.txt señal sueño --json', { cwd })).json.game).toBe(
    'words',
  );
  expect((await fivegreen('find --words words.txt', { cwd })).stderr).toMatch(
    /accented words.*game file/,
  );
});

test('its record is packed and committed without the game file, and its name stays text', async () => {
  const game = gameWith({ name: '<b>*Mía*</b> "&"' });
  const day = dayFrom({ game, date: DATE, attempts: [boardsOf(['señal', 'sueño'], ['sueño'])] });
  const origin = originWith();
  const { folder } = runOf(origin);
  writeFiles(folder, filesOf(day));
  const packed = path.join(temporaryFolder(), 'packed');
  expect((await fivegreen(['daily', 'pack', packed], { cwd: folder })).code).toBe(0);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${DATE}T12:00`) });
  onTestFinished(() => vi.useRealTimers());

  expect((await runOf(origin).commit({}, { from: packed })).problems).toEqual([]);
  expect(JSON.parse(shown(origin, `results/mine/${DATE}.json`))).toMatchObject({
    game: 'mine',
    answers: ['sueño'],
  });
  expect(shown(origin, 'README.md')).toContain(
    '<b>&lt;b&gt;&#42;Mía&#42;&lt;/b&gt; &quot;&amp;&quot;</b>',
  );
  expect(shown(origin, 'README.md') + shown(origin, 'screenshots/card-dark.svg')).not.toContain(
    '<b>*',
  );
  expect((await fivegreen('stats --game mine --json', { cwd: folder })).json.won).toBe(1);
});
