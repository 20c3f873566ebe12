import { execFileSync } from 'node:child_process';
import { readFileSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder, writeFiles } from './helpers/folders';

test('in a checkout, any command builds again after an edit, and only then', () => {
  const checkout = temporaryFolder({
    'bin/fivegreen.js': readFileSync('bin/fivegreen.js', 'utf8'),
    'scripts/setup.js': readFileSync('scripts/setup.js', 'utf8'),
    'package.json': JSON.stringify({ scripts: { build: 'node scripts/copy.js' } }),
    'scripts/copy.js': `const fs = require('fs');
      fs.cpSync('src', 'dist/cli', { recursive: true });
      fs.writeFileSync('dist/cli/main.cache', '');`,
    'wordlists/words.txt': '',
  });
  const runWith = (word, editedAt) => {
    writeFiles(checkout, { 'src/main.js': `() => console.log('${word}')` });
    for (const name of ['src/main.js', 'src'])
      utimesSync(path.join(checkout, name), editedAt, editedAt);
    return execFileSync(process.execPath, ['bin/fivegreen.js', 'suggest'], {
      cwd: checkout,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  };
  expect(runWith('first', new Date(0))).toBe('first\n');
  expect(runWith('unseen', new Date(0))).toBe('first\n');
  expect(runWith('edited', new Date(Date.now() + 60_000))).toBe('edited\n');
});
