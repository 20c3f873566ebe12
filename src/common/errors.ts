/** Something that a person typed or saved is wrong. The message names the cause and the fix. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs `work`, and puts a prefix before the message of any `InputError` that it throws. */
export function withErrorPrefix<Result>(prefix: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(prefix + error.message) : error;
  }
}
