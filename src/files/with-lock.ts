import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { lockSync } from 'proper-lockfile';
import { InputError } from '../common/errors';
import { fileError } from './file-error';

/** A lock of this age was left by a process that was killed, and is taken over. */
const STALE_MS = 10_000;
const LONGEST_WAIT_MS = 3 * STALE_MS;
const PAUSE_MS = 20;

/**
 * Does some quick work on a file while no other process does. The lock is an empty folder beside
 * the file, so git cannot commit one that is left behind.
 */
export function withLock<Result>(file: string, work: () => Result): Result {
  const release = waitForLock(file);
  try {
    return work();
  } finally {
    release();
  }
}

function waitForLock(file: string): () => void {
  const giveUpAt = Date.now() + LONGEST_WAIT_MS;
  while (Date.now() < giveUpAt) {
    try {
      mkdirSync(path.dirname(file), { recursive: true });
      return lockSync(file, { realpath: false, stale: STALE_MS });
    } catch (error) {
      const isHeld = (error as NodeJS.ErrnoException).code === 'ELOCKED';
      if (!isHeld) throw fileError('write', file, error);
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
  }
  throw new InputError(`Cannot write ${file}: another process holds ${file}.lock; try again.`);
}
