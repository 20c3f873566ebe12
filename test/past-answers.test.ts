import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleDate } from '../src/game/calendar';
import { WORDLE } from '../src/game/games';
import { answersIn, parseAnswerTable } from '../src/past-answers/answers-csv';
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

const answersOf = (text, order) => answersIn(parseAnswerTable(text, order));
const keptFile = (text) => pastAnswersFile(temporaryFolder({ 'wordlists/past-answers.csv': text }));
const contentsOf = (file) => readFileSync(file, 'utf8');

test.each(
  Object.entries({
    'semicolons and capitals': 'Date;Word\n2025-01-02;CRANE\n2025-01-31;Slate',
    'tabs and other columns':
      'No\tAnswer\tDay\tDate\n1\tcrane\t\t2025-01-02\n2\tslate\t\t2025-01-31',
    'quotes and spaces': '"date", "word"\n"2025-01-02", " crane "\n \n2025-01-31 , slate,\n,,\n',
    'a title and a sep line': `sep=,\nExported,2025-02-01\n\n${CLEAN}`,
    'no header': 'crane,2025-01-02\nslate,2025-01-31\n',
    'a header in German': 'Datum;Wort\n02.01.2025;crane\n31.01.2025;slate\n',
    'aligned columns': 'date        word\n2025-01-02  crane\n2025-01-31   slate\n',
    Markdown: '```\n| date | word |\n|--|--|\n| 2025-01-02 | crane |\n| 2025-01-31 | slate |\n```',
    'a second header and a comment':
      'date,word\n2025-01-02,crane\n# more\ndate,word\n2025-01-31,slate',
    'the month first': 'date,word\n1/2/25,crane\n1/31/25,slate',
    'month names': 'date,word\n"Thursday, January 2nd, 2025",crane\n31-Jan-25,slate',
    'times of day': 'date,word\n2025-01-02T00:00:00Z,crane\n2025/01/31 0:00,slate',
    'dates as numbers': 'date,word\n45659,crane\n20250131,slate',
  }),
)('a table with %s gives the same answers', (_, text) => {
  expect(answersOf(text)).toEqual(ANSWERS);
});

test('so does a file in any encoding', () => {
  for (const bytes of Object.values(savedForms(CLEAN))) {
    expect(readPastAnswers(keptFile(bytes))).toEqual(ANSWERS);
  }
});

test.each([
  ['01/02/2025,crane', '"01/02/2025" on line 2 is ambiguous, 2025-02-01 or 2025-01-02'],
  ['24-01-25,crane', 'is ambiguous, 2025-01-24 or 2024-01-25'],
  ['31/01/2025,crane\n02/28/2025,slate', 'on line 3 has day and month the other way round'],
  ['2025-02-30,crane', '"2025-02-30" on line 2 is not a real day'],
  ['2025-01-02,crane\n\n2025-01-03,cranes', 'line 4 has "cranes" in place of a five-letter word'],
  ['2025-01-02,', 'line 2 has no word'],
  ['2025-01-02,"crane\n2025-01-03,slate', 'line 2 has a stray quote'],
])('%j is refused in place of a guess', (rows, message) => {
  expect(() => answersOf(`date,word\n${rows}`)).toThrow(message);
});

test('without a header, a damaged first row is not taken for a title', () => {
  expect(() => answersOf('2025-01-0x,crane\n2025-01-31,slate')).toThrow('on line 1');
});

test('a file past the limits is refused before it is parsed', () => {
  expect(() => readPastAnswers(keptFile(CLEAN + '\n'.repeat(40_000)))).toThrow('over 40,000 lines');
  expect(() => readPastAnswers(keptFile(CLEAN + ','.repeat(2 ** 21)))).toThrow('limit of 2 MB');
});

test('a missing or empty file has no answers, and one that gives a day two words is refused', () => {
  expect(readPastAnswers(pastAnswersFile(temporaryFolder()))).toEqual([]);
  expect(readPastAnswers(keptFile(''))).toEqual([]);
  expect(() => readPastAnswers(keptFile(`${CLEAN}2025-01-02,cloth\n`))).toThrow(
    '2025-01-02 is both crane and cloth',
  );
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
