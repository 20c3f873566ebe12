/** Why a run could not finish, and what its owner can do about it. */
const ADVICE = {
  unreachable: 'Check the connection and WORDLE_URL, then run again later.',
  blocked: 'The bot does not get round a refusal, so try another day or from another machine.',
  'no-puzzle': "Check the machine's date and TZ, then run again later.",
  'page-changed':
    'Look at the page saved in .failure/, then follow docs/troubleshooting.md to mend the selectors.',
  lost: 'Run again today to go on from the rows seen so far.',
  'local-error': 'The page is not at fault: check that the output folder can be written to.',
} as const;

export type Cause = keyof typeof ADVICE;

export class Failure extends Error {
  override readonly name = 'Failure';

  /** `isFinal` says that trying again cannot help, or would be rude. */
  constructor(
    override readonly cause: Cause,
    readonly what: string,
    readonly isFinal = cause === 'blocked',
  ) {
    super(`${cause}: ${what}. ${ADVICE[cause]}`);
  }
}

/** The failure that the status of the page's response amounts to, if any. */
export function failureOfStatus(status: number): Failure | undefined {
  const what = `the page answered with status ${status}`;
  if ([401, 403, 429].includes(status)) return new Failure('blocked', what);
  if (status >= 500) return new Failure('unreachable', what);
  return status >= 400 ? new Failure('page-changed', what) : undefined;
}
