// Writes that neither a crash nor another process can spoil.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { lockSync } from 'proper-lockfile';
import { InputError } from '../common/errors';
import { fileError } from './file-error';

/** How Windows refuses a rename while a virus scanner or an indexer has the file open. */
const TRANSIENT_ERRORS = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

const written = new Set<string>();

/** The files that have been written since the last call, so that a run can name them. */
export function takeWrittenFiles(): string[] {
  const files = [...written];
  written.clear();
  return files;
}

/**
 * Replaces a file's contents in one step, so that a crash leaves the old or the new, never a part.
 * The file keeps its mode. To write through a symbolic link, call `realPath` first.
 */
export function writeAtomically(file: string, contents: string | Uint8Array): void {
  const draft = path.join(path.dirname(file), `.${path.basename(file)}.${process.pid}.tmp`);
  mkdirSync(path.dirname(file), { recursive: true });
  try {
    writeFileSync(draft, contents, { flush: true });
    if (existsSync(file)) chmodSync(draft, statSync(file).mode);
    renameWithRetries(draft, file);
    written.add(file);
  } finally {
    rmSync(draft, { force: true });
  }
}

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function renameWithRetries(from: string, to: string): void {
  for (const pause of RETRY_DELAYS_MS) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!TRANSIENT_ERRORS.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      sleep(pause);
    }
  }
  renameSync(from, to);
}

/** A lock of this age was left by a process that was killed, and is taken over. */
const STALE_MS = 10_000;
const LOCK_TIMEOUT_MS = 3 * STALE_MS;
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
  const giveUpAt = Date.now() + LOCK_TIMEOUT_MS;
  while (Date.now() < giveUpAt) {
    try {
      mkdirSync(path.dirname(file), { recursive: true });
      return lockSync(file, { realpath: false, stale: STALE_MS });
    } catch (error) {
      const isHeld = (error as NodeJS.ErrnoException).code === 'ELOCKED';
      if (!isHeld) throw fileError('write', file, error);
    }
    sleep(PAUSE_MS);
  }
  throw new InputError(`Cannot write ${file}: another process holds ${file}.lock; try again.`);
}
