import { InputError, messageOf } from '../common/errors';

const NOT_ALLOWED = 'permission is denied; check its owner and permissions';
const DISK_FULL = 'the disk is full; free some space';
const FILE_IN_PATH = 'a part of its path is a file, not a folder; check the path';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file; check the path',
  EISDIR: 'it is a folder; name a file',
  ENOTDIR: FILE_IN_PATH,
  EEXIST: FILE_IN_PATH,
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: 'the disk is read-only; use another folder',
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
};

/** A failure of the file system, as a sentence that names the file, the cause and the fix. */
export function fileError(action: 'read' | 'write', file: string, error: unknown): InputError {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new InputError(`Cannot ${action} ${file}: ${cause}.`, { cause: error });
}

/** Whether the operating system has refused something, as opposed to a fault in our own code. */
export function isSystemError(error: unknown): boolean {
  return error instanceof Error && 'syscall' in error;
}
