import { existsSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { InputError } from '../../src/common/errors';
import { withTemporaryFolder } from '../../src/files/temporary-folder';

test.runIf(existsSync('/dev/full'))('a full one is named, and removed', () => {
  let folder;
  const fill = () =>
    withTemporaryFolder((made) => {
      folder = made;
      writeFileSync('/dev/full', 'more');
    });
  expect(fill).toThrow(InputError);
  expect(fill).toThrow(/temporary folder.*the disk is full/);
  expect(existsSync(folder)).toBe(false);
});

test('one that cannot be made is named', () => {
  vi.stubEnv('TMPDIR', '/no/such/folder');
  expect(() => withTemporaryFolder(() => 0)).toThrow('temporary folder, /no/such/folder');
});
