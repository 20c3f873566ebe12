// What has been released stays as it is. `released/` holds files exactly as commit 0b27ce2 wrote them.
import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { fivegreen } from './helpers/cli';
import { temporaryFolder } from './helpers/folders';

const library = createRequire(import.meta.url)('..');

function releasedFolder() {
  const folder = temporaryFolder();
  cpSync(path.join(import.meta.dirname, 'released'), folder, { recursive: true });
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

test.each([
  [
    'play',
    'practice answer draw url live no-live out strategy opener hard no-hard spoilers no-spoilers seed tz puzzles-url headed',
  ],
  ['stats', 'out'],
  ['suggest', 'green yellow grey hard strategy opener seed history date words interactive'],
  ['find', 'pattern has not words explain'],
  ['history sync', 'limit minutes history'],
  ['history import', 'date-order history'],
  ['draw', 'answer seed file'],
  ['review', 'answer hard history date'],
  ['bench', 'history from to forget-history all date hard strategy opener seed'],
  ['tree', 'opener hard width'],
  ['practice', 'answer obstacles skin theme port'],
])('%s keeps its flags', async (command, flags) => {
  const { stdout } = await fivegreen(`${command} --help`);
  const listed = [...stdout.matchAll(/^ {2}(?:-\w, )?--([a-z-]+)/gm)].map(([, flag]) => flag);
  expect(listed).toEqual(expect.arrayContaining([...flags.split(' '), 'json']));
});

test.each([
  ['stats', 'played won mean streak longestStreak distribution[] misses'],
  [
    'suggest acres:ybbbb balmy:ggybb',
    'pattern candidates[].word candidates[].probability suggestions[].word suggestions[].expectedTurns',
  ],
  ['find --has kz', 'words[]'],
  ['history import wordlists/past-answers.csv', 'added conflicts[] known future'],
  ['draw ygbbb ggggg --answer could', 'words[] rows[].colours rows[].word rows[].choices'],
  [
    'review flock clove cloth',
    'answer share turns[].guess turns[].colours turns[].wordsBefore turns[].wordsLeft turns[].best turns[].skill turns[].luck',
  ],
  [
    'bench --strategy frequency',
    'mean standardError losses distribution[] games[].date games[].answer games[].guesses[]',
  ],
  ['tree --opener salet', 'total tree.guess tree.next.bbbbb.guess'],
])('%s keeps its JSON fields', async (command, fields) => {
  const { json } = await fivegreen(`${command} --json`, { cwd: releasedFolder() });
  expect(fieldsOf(json)).toEqual(expect.arrayContaining(fields.split(' ')));
});
