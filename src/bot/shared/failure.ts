export type Cause =
  | 'unreachable'
  | 'blocked'
  | 'no-puzzle'
  | 'advertisement'
  | 'page-changed'
  | 'unresponsive'
  | 'lost'
  | 'local-error';

/** Why an attempt could not go on. It is a value: whoever meets it returns it, and Node decides. */
export interface Failure {
  readonly kind: 'failure';
  readonly cause: Cause;
  readonly what: string;
  /** What the owner can do, where the cause's usual advice would be wrong. */
  readonly advice?: string;
  /** Set when another attempt cannot help. */
  readonly isFinal?: boolean;
}

export function failure(cause: Cause, what: string): Failure {
  return { kind: 'failure', cause, what };
}

export function finalFailure(cause: Cause, what: string): Failure {
  return { ...failure(cause, what), isFinal: true };
}

export function isFailure(value: unknown): value is Failure {
  return (value as Partial<Failure> | undefined)?.kind === 'failure';
}

/** The failure that the status of the page's response amounts to, if any. */
export function failureOfStatus(status: number): Failure | undefined {
  const what = `the page answered with status ${status}`;
  if ([401, 403, 429].includes(status)) return failure('blocked', what);
  if (status >= 500) return failure('unreachable', what);
  return status >= 400 ? failure('page-changed', what) : undefined;
}
