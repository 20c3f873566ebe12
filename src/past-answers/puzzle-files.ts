import { isWord } from '../game/colours';
import { messageOf } from '../common/errors';

const REFUSALS = [401, 403, 429];
/** A puzzle's file is about 100 bytes. */
const MOST_BYTES = 64 * 1024;

/**
 * Why a day's answer could not be had: the server wants no more requests, it is down, or it gave
 * something other than that day's puzzle.
 */
export interface Failure {
  readonly date: string;
  readonly kind: 'refused' | 'outage' | 'bad-reply';
  readonly reason: string;
}

/** Asks once for a day's puzzle file, and checks the reply. It never throws. */
export async function fetchAnswer(
  puzzlesUrl: string,
  date: string,
  timeoutMs: number,
): Promise<string | Failure> {
  const failure = (kind: Failure['kind'], reason: string) => ({ date, kind, reason });
  let body: string | undefined;
  try {
    // A redirect is not followed, because it would be a request that the pace does not count.
    const response = await fetch(`${puzzlesUrl}/${date}.json`, {
      redirect: 'manual',
      signal: AbortSignal.timeout(Math.ceil(timeoutMs)),
    });
    const { ok, status } = response;
    if (!ok) {
      await response.body?.cancel();
      const kind = REFUSALS.includes(status) ? 'refused' : status >= 500 ? 'outage' : 'bad-reply';
      return failure(kind, `the server answered ${status}`);
    }
    body = await readBody(response);
  } catch (error) {
    return failure('outage', describeOutage(error));
  }

  if (body === undefined) return failure('bad-reply', 'the reply is too large for a puzzle');
  const { solution, print_date: printDate } = fieldsOf(body);
  if (typeof solution !== 'string' || !isWord(solution.toLowerCase())) {
    return failure('bad-reply', 'the reply has no five-letter solution');
  }
  if (printDate !== date) return failure('bad-reply', 'the reply is not dated that day');
  return solution.toLowerCase();
}

/** Nothing for a body that is too large, which is not read to its end. */
async function readBody(response: Response): Promise<string | undefined> {
  const reader = response.body?.getReader();
  let bytes = Buffer.alloc(0);
  while (bytes.length <= MOST_BYTES) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return new TextDecoder().decode(bytes);
    bytes = Buffer.concat([bytes, chunk]);
  }
  await reader?.cancel();
  return undefined;
}

function fieldsOf(body: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(body) as object) };
  } catch {
    return {};
  }
}

function describeOutage(error: unknown): string {
  const { name, cause } = error as Error;
  if (name === 'TimeoutError') return 'the server did not answer in time';
  const code = (cause as NodeJS.ErrnoException | undefined)?.code;
  return `the request failed (${code ?? messageOf(cause ?? error)})`;
}
