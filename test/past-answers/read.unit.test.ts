import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/common/errors';
import { longDate, puzzleDate } from '../../src/game/calendar';
import { WORDLE } from '../../src/game/games';
import { parseAnswers } from '../../src/past-answers/read';
import { bankWord } from '../helpers/words';

/** The answers of a list in which no row is skipped. */
function answersIn(text) {
  const { answers, skipped } = parseAnswers(text);
  if (answers.some(({ date }) => date)) expect(skipped).toEqual([]);
  return answers;
}

const CLEAN = 'date,word\n2025-01-02,crane\n2025-01-31,slate\n';
const ANSWERS = [
  { date: '2025-01-02', word: 'crane' },
  { date: '2025-01-31', word: 'slate' },
];

test.each(
  Object.entries({
    'semicolons and capitals': 'Date;Word\n2025-01-02;CRANE\n2025-01-31;Slate',
    'tabs and other columns':
      'No\tAnswer\tDay\tDate\n1\tcrane\t\t2025-01-02\n2\tslate\t\t2025-01-31',
    'quotes and spaces': '"date", "word"\n"2025-01-02", " crane "\n \n2025-01-31 , slate,\n,,\n',
    'a title and a sep line': `sep=,\nExported,2025-02-01\n\n${CLEAN}`,
    'ditto marks': 'date,word,note\n2025-01-02,crane,"\n2025-01-31,slate,"\n',
    'a quote that is never closed': 'date,word,note\n2025-01-02,crane,"so close\n2025-01-31,slate,',
    'a note of two lines':
      'date,word,note\n2025-01-02,crane,"so\nclose, really, yes"\n2025-01-31,slate,',
    'a timestamp beside the date':
      'Timestamp,Day,Word\n2025-03-01 10:00,2025-01-02,crane\n2025-03-01 10:01,2025-01-31,slate',
    'the date on which a row was added':
      'Date added,Date,Word\n2025-03-01,2025-01-02,crane\n2025-03-01,2025-01-31,slate',
    'a second header in another order': 'date,word\n2025-01-02,crane\nword,date\nslate,2025-01-31',
    'a title that names the answers': `Wordle answers,,\n${CLEAN}`,
    'a column called #': '#,Date,Word\n1,2025-01-02,crane\n2,2025-01-31,slate',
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
    'a column of dates under another name': 'when,word\n2025-01-02,crane\n2025-01-31,slate',
    'a year, a month and a day': 'year,month,day,word\n2025,1,2,crane\n2025,Jan,31,slate',
    'numbers after a hash, and a comment':
      'number,word\n# 1293,crane\n# 2025, a good year\n# 1322,slate',
    'numbers and no dates': 'number,word\n1293,crane\n1322,slate',
    'days that are numbers': 'Day\tWordle Answer\n#1,293\tCRANE\n#1,322\tSLATE',
    'numbers that count the rows': 'number,date,word\n7,2025-01-02,crane\n8,2025-01-31,slate',
    'a number in place of one date': 'Wordle #,Date,Word\n1293,2025-01-02,crane\n1322,,slate',
    'dates without a year': 'Date|Puzzle|Answer\nJan. 2|1293|CRANE\nJanuary 31|1322|SLATE',
    'bold words and headings':
      '| Date | Word |\n|-|-|\n| Jan 2, 2025 | **CRANE** |\nJanuary 2025\n| Jan 31, 2025 | [SLATE](/s)* |',
  }),
)('a table with %s gives the same answers', (_, text) => {
  expect(answersIn(text)).toEqual(ANSWERS);
});

const RECORDS = '[{"Date": "1/2/2025", "Word": "CRANE"}, {"Date": "1/31/2025", "Word": "SLATE"}]';
const timesFile = ({ date, word }) =>
  JSON.stringify({
    id: 5,
    solution: word,
    print_date: date,
    days_since_launch: 9,
    editor: 'Abcde',
  });

test.each([
  RECORDS,
  `\`\`\`json\n// mine\n${RECORDS.replace(']', ',]')}\n\`\`\``,
  `{"title": "Mixed", "count": 2, "updated": "2025-02-01", "data": {"answers": ${RECORDS}}}`,
  `[${ANSWERS.map(timesFile)}]`,
  ANSWERS.map(timesFile).join('\n'),
  '[{"id": 1, "num": 1293, "answer": "crane"}, {"id": 2, "num": 1322, "answer": "slate"}]',
  '[{"date": 1735776000000, "word": "crane"}, {"date": 1738281600, "word": "slate"}]',
  '{"2025-01-02": "crane", "2025-01-31": "slate"}',
  '{"2025-01-02": {"solution": "crane"}, "2025-01-31": {"solution": "slate"}}',
  '{"2025": {"01": {"02": "crane", "31": "slate"}}}',
  '{"crane": "2025-01-02", "slate": ["2025-01-31"]}',
  '{"range": {"first": "2021-06-19"}, "answers": {"2025-01-02": "crane", "2025-01-31": "slate"}}',
  '{"date": "2025-01-31", "word": "slate", "earlier": [{"date": "2025-01-02", "word": "crane"}]}',
  `[${timesFile(ANSWERS[0])}, {"status": "ERROR"}, ${timesFile(ANSWERS[1])}]`,
  '[{"date": "2025-01-02", "word": "crane"}, {"date": "2025-01-31", "solution": "slate"}]',
  'answers = [\n  ("2025-01-02", "crane"),\n  ("2025-01-31", "slate"),\n]',
  '2025-01-02 crane\n2025-01-31 slate - a tough one',
  '{"date": ["2025-01-02", "2025-01-31"], "word": ["crane", "slate"]}',
  '{"date": {"0": "2025-01-02", "1": "2025-01-31"}, "word": {"0": "crane", "1": "slate"}}',
  '[["date", "word"], ["2025-01-02", "crane"], ["2025-01-31", "slate"]]',
  '["CRANE 2025-01-02", "SLATE 2025-01-31"]',
  'CRANE 1293 01/02/25\nSLATE 1322 01/31/25@',
  'Every Wordle answer since 2021\n\nJan 2 2025 Day 1293 CRANE\nJan 31 2025 Day 1322 SLATE',
  'March 2025\n- Wordle #1,293 (Thursday, January 2): crane\n- Wordle #1,322 (Jan 31): slate',
  '2nd January 2025 - CRANE, a large water bird\n31st of January 2025 - SLATE, a stone\nLast updated 2025-02-01',
  '#1293 crane\n#1322 slate\n\nFrom https://example.com/words',
  "const answers = [\n  { date: '2025-01-02', word: 'crane' },\n  { date: '2025-01-31', word: 'slate' },\n];",
])('%j gives the same answers', (text) => {
  expect(new Set(answersIn(text))).toEqual(new Set(ANSWERS));
});

test.each(['total', 'entry', 'words', 'march', 'today', 'index', 'daily', 'lemma'])(
  'the answer %s is not taken for a header, a month or a footer',
  (word) => {
    const expected = [ANSWERS[0], { date: '2025-01-03', word }, ANSWERS[1]];
    const numbers = [1293, 1294, 1322];
    const shapes = [
      (answer, number) => `${answer.word} ${number} ${answer.date}`,
      (answer, number) => `Day ${number}: ${answer.word}`,
      (answer) => `${answer.date},${answer.word}`,
    ];
    for (const line of shapes) {
      const text = expected.map((answer, index) => line(answer, numbers[index])).join('\n');
      expect(answersIn(text)).toEqual(expected);
    }
  },
);

test('a puzzle number settles which of day and month comes first', () => {
  expect(answersIn('CRANE 1293 01/02/25')).toEqual([ANSWERS[0]]);
  expect(answersIn('CRANE 1323 01/02/25')).toEqual([{ date: '2025-02-01', word: 'crane' }]);
});

test.each(['0 cigar\n1 rebut', '1. CIGAR\n2. REBUT', 'number,word\n1,cigar\n2,rebut'])(
  '%j starts at the first puzzle',
  (text) => {
    expect(answersIn(text).map(({ date }) => date)).toEqual(['2021-06-19', '2021-06-20']);
  },
);

test.each([
  'CRANE\nSLATE',
  'All answers: \nCRANE | SLATE',
  '["crane", "slate"]',
  '{"answers": ["crane", "slate"], "updated": "2025-01-31"}',
  '[{"id": 1293, "word": "crane"}, {"id": 1294, "word": "slate"}]',
  '{"crane": 120, "slate": 45}',
  'Index,Word\n1293,crane\n1294,slate',
  '1. crane\n2. slate',
  'crane 120\nslate 45',
  'crane 250\nslate 900',
  'January 2025\nDay,Word\n1,crane\n2,slate',
  'Day,Word\n15,crane\n16,slate',
  '#1 crane\n#2 slate',
  'January 2: CRANE\nJanuary 31: SLATE',
])('no date is invented for %j', (text) => {
  expect(answersIn(text)).toEqual([{ word: 'crane' }, { word: 'slate' }]);
});

test('nor for the numbered rows of a list in alphabetical order', () => {
  const words = ['aback', 'abase', 'abate', 'abbey', 'abbot', 'abhor', 'abide', 'abled'];
  const text = `number,word\n${words.map((word, index) => `${index + 1},${word}`).join('\n')}`;
  expect(answersIn(text)).toEqual(words.map((word) => ({ word })));
});

test.each(['date,word\n2025-01-02,crane/slate', 'Jan 2 2025 Day 1293 CRANE (SLATE)'])(
  '%j gives its day both words',
  (text) => {
    expect(answersIn(text)).toEqual(ANSWERS.map(({ word }) => ({ date: '2025-01-02', word })));
  },
);

test.each([
  ['01/02/2025,crane', '"01/02/2025" on line 2 is ambiguous, 2025-02-01 or 2025-01-02'],
  ['24-01-25,crane', 'is ambiguous, 2025-01-24 or 2024-01-25'],
  ['31/01/2025,crane\n02/28/2025,slate', 'on line 3 has day and month the other way round'],
  ['2025-02-30,crane', '"2025-02-30" on line 2 is not a real day'],
  ['2025-01-02,crane\n\n2025-01-03,cranes', 'line 4 has "cranes" in place of a five-letter word'],
  ['#DIV/0!,crane', '"#DIV/0!" on line 2 is not a real day'],
  ['2025-01-02,', 'line 2 has no word'],
])('%j is refused in place of a guess', (rows, message) => {
  expect(() => answersIn(`date,word\n${rows}`)).toThrow(message);
});

test('without a header, a damaged first row is not taken for a title', () => {
  expect(() => answersIn('2025-01-0x,crane\n2025-01-31,slate')).toThrow('on line 1');
});

test.each([
  ['Jan 2 2025 Day 1293 CRANE\nJan 31 2025 Day 1322 SLATES', 'line 2 has "SLATES"'],
  ['Jan 2 2025 crane\nJan 31 2025 tough slate', 'line 2 has both "tough" and "slate"'],
  ['Jan 2 2025 CRANE\nFeb 31 2025 SLATE', 'on line 2 is not a real day'],
  ['2025-01-02\ncrane\n2025-01-30\n2025-01-31\nslate', 'write each day and its word on one line'],
  ['<table><tr><td>2025-01-02</td><td>CRANE</td></tr></table>', 'save that as CSV'],
  ['Jan 2 2025,crane\n2025-01-03,rivt,updated', 'line 2 has "rivt"'],
  [RECORDS.replace('SLATE', 'SLAT'), 'entry 2 has "SLAT"'],
  [RECORDS.replace('"Word": "SLATE"', '"Wrod": "SLATE"'), 'entry 2 has no word'],
  [
    '{"2025-01-02": {"word": "crane"}, "2025-01-31": {"wrod": "slate"}}',
    'entry "2025-01-31" has no word',
  ],
  ['Date,Word,,Date,Word\n2025-01-02,crane,,2025-02-02,slate', 'line 2 has several days'],
  ['Number,Word,,Number,Word\n1293,crane,,1324,slate', 'line 2 has several days'],
  ['2025-01-02,crane,,2025-02-02,slate\n2025-01-31,cloth,,,', 'line 1 has several days'],
  ['1293 CRANE 1324 SLATE', 'line 1 has several days'],
  ['2025-03-01 2025-01-31 toast', 'line 1 has two dates'],
  ['Played,Day,Word\n2025-03-01,2025-01-31,toast', 'different dates under "Played" and "Day"'],
  ['Date added,Number,Word\n2025-03-01,1322,toast', 'puzzle 1322 is that of 2025-01-31'],
  ['CRANE 1293 2025-01-02\nSLATE 1322 2025-01-30', 'line 2 has the date "2025-01-30"'],
  ['Wordle #1293 (January 3): crane', 'puzzle 1293 is that of 2025-01-02'],
  [RECORDS.replace('},', '}'), 'not valid'],
  ['2025-01-02 CRANE 2025-01-31 SLATE', 'line 1 has several days'],
  [RECORDS.slice(0, -9), 'breaks off'],
  ['Nothing of use is in this file.', 'line 1 is prose'],
  ['['.repeat(1e5) + ']'.repeat(1e5) + ' 1', 'breaks off'],
])('a slip in another shape is named too (%#)', (text, message) => {
  expect(() => answersIn(text)).toThrow(message);
});

test('words that are also the names of fields are answers like any other', () => {
  const text = '{"cigar":"2021-06-19","today":"2022-03-12","start":"2022-03-13"}';
  expect(answersIn(text).map(({ word }) => word)).toEqual(['cigar', 'today', 'start']);
});

test.each([
  ['Jan 2 2025 crane\nJna 3 2025 cloth\nJan 31 2025 slate', 'line 2, "Jna 3 2025 cloth"'],
  ['Jan 2 2025 CRANE\nPossibly CLOTH again\nJan 31 2025 SLATE', 'line 2'],
  ['Jan 2 2025,crane\nJan 3 2025,rivt,updated\nJan 31 2025,slate', 'line 2, "Jan 3 2025,rivt'],
  ['Jan 2 2025 CRANE\nJan 31 2025 SLATE\nFeb 1 2025 RIVT (hard one)', 'line 3'],
  [`2025-01-01,nerve\n${CLEAN}`, 'line 1, "2025-01-01,nerve", which stands above the header'],
])('a row of %j that is not taken is reported', (text, place) => {
  expect(parseAnswers(text)).toMatchObject({
    answers: ANSWERS,
    skipped: [expect.stringContaining(place)],
  });
});

const SHAPES = [
  (days) => `date,word,note\n${days.map(({ date, word }) => `${date},${word},"`).join('\n')}`,
  (days) => days.map(({ date, word }) => `${word};${date}`).join('\n'),
  (days) => `Puzzle\tAnswer\n${days.map(({ number, word }) => `${number}\t${word}`).join('\n')}`,
  (days) =>
    days
      .map(({ date, number, word }) => `${longDate(date)} #${number} ${word.toUpperCase()}`)
      .join('\n'),
  (days) => JSON.stringify(days),
  (days) => JSON.stringify(Object.fromEntries(days.map(({ date, word }) => [date, word]))),
  (days) => JSON.stringify(Object.fromEntries(days.map(({ date, word }) => [word, date]))),
];

test('any words of the bank come back with their days, in any shape', () => {
  const words = fc.uniqueArray(bankWord, { minLength: 1, maxLength: 6 });
  const first = fc.integer({ min: 2, max: 1900 });
  fc.assert(
    fc.property(words, first, fc.constantFrom(...SHAPES), (words, first, shape) => {
      const days = words.map((word, at) => ({
        date: puzzleDate(WORDLE, first + at),
        number: first + at,
        word,
      }));
      expect(answersIn(shape(days))).toEqual(days.map(({ date, word }) => ({ date, word })));
    }),
    { numRuns: 1500 },
  );
});

test('any text is either read or refused', () => {
  const piece = fc.constantFrom(...'[]{}",:\n |#', 'crane', 'word', 'date', '2025-01-02', '1322');
  const key = fc.constantFrom('date', 'word', 'number', '2025-01-02', 'crane', '1');
  const json = fc
    .object({ key, values: [key, fc.constant(null), fc.integer()] })
    .map(JSON.stringify);
  fc.assert(
    fc.property(fc.oneof(json, fc.string({ unit: piece })), (text) => {
      try {
        for (const { date = '', word } of parseAnswers(text).answers) {
          expect(date + word).toMatch(/^(\d{4}-\d\d-\d\d)?[a-z]{5}$/);
        }
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 500 },
  );
});
