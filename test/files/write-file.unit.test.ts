import fs, { readdirSync, readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeAtomically } from '../../src/files/write-file';
import { temporaryFolder } from '../helpers/folders';

// Only Windows refuses a rename for a moment, so here the refusal is staged.
const refusal = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

let folder, file, renameSync;
beforeEach(() => {
  renameSync = vi.spyOn(fs, 'renameSync');
  syncBuiltinESMExports();
  folder = temporaryFolder({ 'day.json': 'old' });
  file = path.join(folder, 'day.json');
});

afterEach(() => {
  renameSync.mockRestore();
  syncBuiltinESMExports();
});

test('a rename that is refused for a moment is tried again', () => {
  for (const code of ['EPERM', 'EBUSY', 'EACCES']) renameSync.mockImplementationOnce(refusal(code));
  writeAtomically(file, 'new');
  expect(readFileSync(file, 'utf8')).toBe('new');
});

test.each([
  ['EPERM', 9],
  ['ENOSPC', 1],
])('a lasting %s is thrown after %i tries, and leaves the old file and no draft', (code, tries) => {
  renameSync.mockImplementation(refusal(code));
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  expect(() => writeAtomically(file, 'new')).toThrow(code);
  expect(renameSync).toHaveBeenCalledTimes(tries);
  expect(readFileSync(file, 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['day.json']);
});
