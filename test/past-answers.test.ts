import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleDate } from '../src/game/calendar';
import { WORDLE } from '../src/game/games';
import { addPastAnswers, pastAnswersFile, readPastAnswers } from '../src/past-answers/store';
import { expectRefusal, fivegreen } from './helpers/cli';
import { temporaryFolder } from './helpers/folders';
import { savedForms } from './helpers/saved-forms';
import { crowdedWord } from './helpers/words';

const CLEAN = 'date,word\n2025-01-02,crane\n2025-01-31,slate\n';
const ANSWERS = [
  { date: '2025-01-02', word: 'crane' },
  { date: '2025-01-31', word: 'slate' },
];

const keptFile = (text) => pastAnswersFile(temporaryFolder({ 'wordlists/past-answers.csv': text }));
const contentsOf = (file) => readFileSync(file, 'utf8');

test('a file gives the same answers in any encoding', () => {
  for (const bytes of Object.values(savedForms(CLEAN))) {
    expect(readPastAnswers(keptFile(bytes))).toEqual(ANSWERS);
  }
});

test('a file past the limits is refused before it is parsed', () => {
  expect(() => readPastAnswers(keptFile(CLEAN + '\n'.repeat(40_000)))).toThrow('over 40,000 lines');
  expect(() => readPastAnswers(keptFile(CLEAN + ','.repeat(2 ** 21)))).toThrow('limit of 2 MB');
});

test('a missing or empty file has no answers', () => {
  expect(readPastAnswers(pastAnswersFile(temporaryFolder()))).toEqual([]);
  expect(readPastAnswers(keptFile(''))).toEqual([]);
});

test('however days are added, the file stays sorted and a known day never changes', () => {
  const answer = fc.record({
    date: fc.nat(9).map((number) => puzzleDate(WORDLE, number)),
    word: crowdedWord,
  });
  fc.assert(
    fc.property(fc.array(answer, { minLength: 1 }), (answers) => {
      const file = pastAnswersFile(temporaryFolder());
      for (const each of answers) addPastAnswers(file, [each]);
      const first = new Map(answers.toReversed().map(({ date, word }) => [date, word]));
      expect(contentsOf(file)).toBe(`date,word\n${[...first].sort().join('\n')}\n`);
    }),
    { numRuns: 25 },
  );
});

test("adding keeps a file's own columns and comments", () => {
  const [top, bottom] = [
    'word;date;note\ncrane;2025-01-02;"so\nclose"\n# mine\n',
    'slate;2025-01-31;\n',
  ];
  const file = keptFile(top + bottom);
  addPastAnswers(file, [{ date: '2025-01-10', word: 'cloth' }]);
  expect(contentsOf(file)).toBe(`${top}cloth;2025-01-10\n${bottom}`);
});

test('a damaged file is left as it is', () => {
  const damaged = `${CLEAN}<<<<<<< HEAD\n`;
  const file = keptFile(damaged);
  expect(() => addPastAnswers(file, [{ date: '2025-01-10', word: 'cloth' }])).toThrow('line 4');
  expect(contentsOf(file)).toBe(damaged);
});

test('history import merges what it can, and reports conflicts and days still to come', async () => {
  const offered = ['01-02,cloth', '01-31,slate', '03-01,audio', '03-02,blimp', '03-02,vouch'];
  const cwd = temporaryFolder({
    'wordlists/past-answers.csv': CLEAN,
    'more.csv': ['date,word', ...offered.map((row) => `2025-${row}`), '2999-01-01,later'].join(
      '\n',
    ),
  });
  const { code, json, stderr } = await fivegreen('history import more.csv --json', { cwd });
  expect({ code, ...json }).toMatchObject({ code: 1, added: 1, known: 3, future: 1 });
  expect(stderr).toContain('2025-01-02: more.csv gives cloth; the known answer, crane, is kept');
  expect(stderr).toContain('2025-03-02: more.csv gives blimp and vouch; the day is left out');
  expect(contentsOf(pastAnswersFile(cwd))).toBe(`${CLEAN}2025-03-01,audio\n`);
});

test('history import adds nothing from ambiguous dates until it is told their order', async () => {
  const cwd = temporaryFolder({ 'more.csv': 'date,word\n01/02/2025,crane\n' });
  const options = { cwd, env: { WORDLE_OUT: 'out' } };
  const file = pastAnswersFile(path.join(cwd, 'out'));
  expectRefusal(await fivegreen('history import more.csv', options), '--date-order dmy or mdy');
  expect(existsSync(file)).toBe(false);

  const { code } = await fivegreen('history import more.csv --date-order dmy', options);
  expect(code).toBe(0);
  expect(contentsOf(file)).toBe('date,word\n2025-02-01,crane\n');
});

test('a list that is no table of dates and words is never written to', () => {
  for (const text of ['[{"date": "2025-01-02", "word": "crane"}]', 'number,word\n1322,toast\n']) {
    const file = keptFile(text);
    expect(() => addPastAnswers(file, ANSWERS)).toThrow('no columns of dates and words');
    expect(contentsOf(file)).toBe(text);
  }
});

/** A list of so many days from this puzzle on, all with one word. */
const listOf = (from, days, word) =>
  Array.from({ length: days }, (_, day) => `${puzzleDate(WORDLE, from + day)},${word}\n`).join('');

test('imports at the same time lose nothing, and leave no lock behind', async () => {
  const lists = [0, 1, 2, 3].map((part) => [`${part}.csv`, listOf(part * 400, 400, 'crane')]);
  const cwd = temporaryFolder(Object.fromEntries(lists));
  const runs = await Promise.all(
    lists.map(([name]) => fivegreen(`history import ${name}`, { cwd })),
  );
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  expect(readPastAnswers(pastAnswersFile(cwd))).toHaveLength(1600);
  expect(readdirSync(path.join(cwd, 'wordlists'))).toEqual(['past-answers.csv']);
});

test('a write waits for a lock, and takes over that of a process that was killed', () => {
  const file = keptFile('');
  const takenAt = new Date(Date.now() - 9500);
  mkdirSync(`${file}.lock`);
  utimesSync(`${file}.lock`, takenAt, takenAt);
  addPastAnswers(file, ANSWERS);
  expect(Date.now() - takenAt.getTime()).toBeGreaterThanOrEqual(10_000);
  expect(contentsOf(file)).toBe(CLEAN);
});

test('a thousand conflicts get a short message', async () => {
  const cwd = temporaryFolder({
    'wordlists/past-answers.csv': listOf(0, 1000, 'crane'),
    'more.csv': listOf(0, 1000, 'slate'),
  });
  const { code, stderr, json } = await fivegreen('history import more.csv --json', { cwd });
  expect({ code, conflicts: json.conflicts.length }).toEqual({ code: 1, conflicts: 1000 });
  expect(stderr).toMatch(/^(Conflict on .*\n){5}And 995 more conflicts; .*\n$/);
});

test('history import says that it needs dates, and invents none', async () => {
  const cwd = temporaryFolder({ 'used.txt': 'CIGAR\nREBUT\nSISSY\n' });
  expectRefusal(await fivegreen('history import used.txt', { cwd }), 'importing needs dates');
  expect(existsSync(pastAnswersFile(cwd))).toBe(false);
});
