import { readdirSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { writeAtomically } from '../../src/files/write-file';
import { temporaryFolder } from '../helpers/folders';

// Only Windows refuses a rename for a moment, so here the refusal is staged.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const refusal = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

let folder, file;
beforeEach(() => {
  renameSync.mockReset();
  folder = temporaryFolder({ 'day.json': 'old' });
  file = path.join(folder, 'day.json');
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
  expect(() => writeAtomically(file, 'new')).toThrow(code);
  expect(renameSync).toHaveBeenCalledTimes(tries);
  expect(readFileSync(file, 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['day.json']);
});
