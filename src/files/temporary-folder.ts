import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileError, isSystemError } from './file-error';

function refusal(error: unknown) {
  return fileError('write', `in the temporary folder, ${tmpdir()}`, error);
}

/** A new, empty folder, which the caller removes. */
export function temporaryFolder(): string {
  try {
    return realpathSync(mkdtempSync(path.join(tmpdir(), 'fivegreen-')));
  } catch (error) {
    throw refusal(error);
  }
}

/** Does some work in a folder that is gone afterwards. A disk that fills up is an `InputError`. */
export function withTemporaryFolder<Result>(work: (folder: string) => Result): Result {
  const folder = temporaryFolder();
  try {
    return work(folder);
  } catch (error) {
    throw isSystemError(error) ? refusal(error) : error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
