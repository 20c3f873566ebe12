import { truncateSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readText } from '../../src/files/read-text';
import { fivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';
import { savedForms } from '../helpers/saved-forms';

const TEXT = 'crane\nnaïve\n\nslate\n';

const saved = (contents) => path.join(temporaryFolder({ 'file.txt': contents }), 'file.txt');

test.each(Object.entries(savedForms(TEXT)))('a file saved with %s reads the same', (_, bytes) => {
  expect(readText(saved(bytes), 1)).toBe(TEXT);
});

test('a missing file, a folder and an archive are each named for what they are', () => {
  const folder = temporaryFolder();
  const archive = saved(gzipSync(Array.from({ length: 500 }, (_, index) => index ** 3).join()));
  expect(() => readText(path.join(folder, 'absent'), 1)).toThrow('absent: there is no such file');
  expect(() => readText(folder, 1)).toThrow('it is a folder');
  expect(() => readText(archive, 1)).toThrow('is not a text file');
});

test('a file of exactly the limit is read, and one byte more is refused', () => {
  const file = saved('a'.repeat(2 ** 20));
  expect(readText(file, 1)).toHaveLength(2 ** 20);
  truncateSync(file, 2 ** 20 + 1);
  expect(() => readText(file, 1)).toThrow('over the limit of 1 MB');
});

test.skipIf(process.platform === 'win32')('a stream without an end is refused too', () => {
  expect(() => readText('/dev/zero', 1)).toThrow('over the limit of 1 MB');
});

test('an accent far down a file still decides its encoding', () => {
  const text = `${'crane\n'.repeat(100_000)}naïve\n`;
  for (const encoding of ['utf8', 'latin1'])
    expect(readText(saved(Buffer.from(text, encoding)), 1)).toBe(text);
});

test('the bundled command reads files and standard input in every form', async () => {
  for (const bytes of Object.values(savedForms('# naïve\nbgggb\nggggg\n'))) {
    const runs = [
      fivegreen('draw --answer could --json', { input: bytes }),
      fivegreen(['draw', '--answer', 'could', '--json', '--file', saved(bytes)]),
    ];
    for (const { json } of await Promise.all(runs)) {
      expect(json.rows.map(({ colours }) => colours)).toEqual(['bgggb', 'ggggg']);
    }
  }
});
