import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** How Windows refuses a rename while a virus scanner or an indexer has the file open. */
const PASSING_REFUSALS = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_IN_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

/** Replaces a file in one step, so that a crash leaves the old contents or the new, never a part. */
export function writeAtomically(file: string, contents: string | Uint8Array): void {
  const draft = path.join(path.dirname(file), `.${path.basename(file)}.${process.pid}.tmp`);
  mkdirSync(path.dirname(file), { recursive: true });
  try {
    writeFileSync(draft, contents, { flush: true });
    renamePatiently(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

function renamePatiently(from: string, to: string): void {
  for (const pause of PAUSES_IN_MS) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!PASSING_REFUSALS.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}
