import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadLexicon } from '../src/files/wordlists';
import { temporaryFolder } from './helpers/folders';

test('the bank has the sizes that its sources give', () => {
  const { words, classic, offensive } = loadLexicon();
  expect([new Set(words).size, classic.size, offensive.size]).toEqual([12_947, 2309, 56]);
});

test('the committed lists are what the script builds', () => {
  const folder = temporaryFolder();
  const script = ['-r', 'ts-node/register', 'scripts/build-wordlists.ts', folder];
  execFileSync(process.execPath, script);
  for (const name of ['classic.txt', 'others.txt', 'commonness.txt', 'offensive.txt']) {
    expect(readFileSync(path.join(folder, name), 'utf8')).toBe(
      readFileSync(path.join('wordlists', name), 'utf8'),
    );
  }
});
