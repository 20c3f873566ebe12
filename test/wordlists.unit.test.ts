import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadLexicon } from '../src/files/package-files';
import { isEveryday, isPlural, WORDLIST_NAMES } from '../src/solver/lexicon';
import { temporaryFolder } from './helpers/folders';

const lexicon = loadLexicon();

test('the bank has the sizes that its sources give', () => {
  expect([new Set(lexicon.words).size, lexicon.classic.size]).toEqual([12_947, 2309]);
});

test('the offensive list has plurals and variants, but not innocent words', () => {
  const offensive = ['cunts', 'twats', 'wanky', 'arsed', 'dildo', 'lezza', 'sambo'];
  const innocent = ['chugs', 'yanks', 'spits', 'naked', 'pricy', 'loser'];
  expect([...offensive, ...innocent].filter((word) => lexicon.offensive.has(word))).toEqual(
    offensive,
  );
});

test('the words outside the bank are outside it, and hold no slur that the bank left out', () => {
  const outside = new Set(lexicon.outsideBank);
  expect([...outside]).toEqual(expect.arrayContaining(['queso', 'fibre', 'pupal', 'popup']));
  const unwanted = [...lexicon.words, 'bitch', 'chink', 'whore', 'sluts', 'fagot', 'kikes'];
  expect(unwanted.filter((word) => outside.has(word))).toEqual([]);
});

test('everyday words and plurals are told from the rest', () => {
  const words = ['cloth', 'squid', 'books', 'atlas', 'chaos', 'crwth', 'abler', 'fucks'];
  expect(words.filter((word) => isEveryday(lexicon, word))).toEqual(words.slice(0, 5));
  expect(words.filter((word) => isPlural(lexicon, word))).toEqual(['books', 'fucks']);
});

test('the committed lists are what the script builds', () => {
  const folder = temporaryFolder();
  const script = ['-r', 'ts-node/register', 'scripts/build-wordlists.ts', folder];
  execFileSync(process.execPath, script);
  for (const list of [...WORDLIST_NAMES.filter((each) => each !== 'book'), 'schedule-runs']) {
    const name = `${list}.txt`;
    expect(readFileSync(path.join(folder, name), 'utf8')).toBe(
      readFileSync(path.join('wordlists', name), 'utf8'),
    );
  }
});
