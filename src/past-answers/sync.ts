// Fetches missing answers from the Times' dated puzzle files.
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../common/errors';
import { puzzleDate, puzzleNumber } from '../game/calendar';
import { WORDLE } from '../game/games';
import { isWord } from '../game/letters';
import { packagedAnswersFile } from './find-history';
import { readPastAnswers } from './read';
import { addPastAnswers } from './store';

/** Counted from a reply to the next request, so the server never sees five in one second. */
const PAUSE_MS = 250;
const TIMEOUT_MS = 8000;
/** A server that is down is left soon. */
const MAX_OUTAGES_IN_A_ROW = 5;
/** After this many, days are picked at random, so that a long gap cannot hide those before it. */
const FAILURES_BEFORE_SAMPLING = 20;
/** When the sample fails too, the server has nothing more. */
const MAX_FAILURES_IN_A_ROW = 40;

export interface SyncOptions {
  readonly file: string;
  readonly puzzlesUrl: string;
  /** Only puzzles before this date are asked for. */
  readonly today: string;
  /** The most days to ask for. */
  readonly limit?: number | undefined;
  /** When to stop, even in the middle of a request. */
  readonly minutes?: number | undefined;
  readonly pauseMs?: number;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface SyncReport {
  readonly added: number;
  /** How many of the added days came with fivegreen, and needed no request. */
  readonly copied: number;
  /** How many days the file now holds. */
  readonly known: number;
  /** How many days before today it still lacks. */
  readonly missing: number;
  readonly failures: readonly FetchFailure[];
  /** Why it ended before asking for every day that it meant to. */
  readonly stopped: 'refused' | 'failing' | 'out-of-time' | null;
}

/** Fetches missing days, newest first. Each is saved at once, so the next run goes on from there. */
export async function syncPastAnswers(options: SyncOptions): Promise<SyncReport> {
  const {
    file,
    puzzlesUrl,
    today,
    limit = Infinity,
    minutes = Infinity,
    pauseMs = PAUSE_MS,
  } = options;
  const deadline = performance.now() + minutes * 60_000;
  const timeLeft = () => deadline - performance.now();
  const packaged = readPastAnswers(packagedAnswersFile()).filter(({ date }) => date < today);
  const copied = addPastAnswers(file, packaged).added.length;
  const known = new Set(readPastAnswers(file).map(({ date }) => date));
  const gaps = daysBefore(today).filter((date) => !known.has(date));
  const unasked = [...gaps];
  const total = Math.min(limit, gaps.length);

  let fetched = 0;
  let stopped: SyncReport['stopped'] = null;
  const failures: FetchFailure[] = [];
  let failuresInARow: FetchFailure[] = [];
  for (let index = 0; index < total; index++) {
    if (index > 0) await sleep(pauseMs);
    const isSampling = failuresInARow.length >= FAILURES_BEFORE_SAMPLING;
    const date = unasked.splice(isSampling ? randomInt(unasked.length) : 0, 1)[0]!;
    const timeout = Math.min(TIMEOUT_MS, timeLeft());
    const reply = timeout > 0 ? await fetchAnswer(puzzlesUrl, date, timeout) : undefined;
    if (typeof reply === 'string') {
      addPastAnswers(file, [{ date, word: reply }]);
      fetched++;
      failuresInARow = [];
    } else if (!reply || (reply.kind === 'outage' && timeLeft() < PAUSE_MS)) {
      // A request that the deadline cut short is not the server's failure.
      stopped = 'out-of-time';
      break;
    } else {
      failures.push(reply);
      failuresInARow.push(reply);
      stopped = reasonToStop(failuresInARow);
    }
    options.onProgress?.(index + 1, total);
    if (stopped) break;
  }
  return {
    added: copied + fetched,
    copied,
    known: known.size + fetched,
    missing: gaps.length - fetched,
    failures,
    stopped,
  };
}

/** Newest first, back to the first puzzle. */
function daysBefore(date: string): string[] {
  return Array.from({ length: puzzleNumber(WORDLE, date) }, (_, number) =>
    puzzleDate(WORDLE, number),
  ).reverse();
}

function reasonToStop(failuresInARow: readonly FetchFailure[]): SyncReport['stopped'] {
  const count = (kind: FetchFailure['kind']) =>
    failuresInARow.filter((each) => each.kind === kind).length;
  if (count('refused') > 0) return 'refused';
  const isFailing =
    count('outage') >= MAX_OUTAGES_IN_A_ROW || failuresInARow.length >= MAX_FAILURES_IN_A_ROW;
  return isFailing ? 'failing' : null;
}

const REFUSALS = [401, 403, 429];
/** A puzzle's file is about 100 bytes. */
const MAX_BYTES = 64 * 1024;

/**
 * Why a day's answer could not be had: the server wants no more requests, it is down, or it gave
 * something other than that day's puzzle.
 */
export interface FetchFailure {
  readonly date: string;
  readonly kind: 'refused' | 'outage' | 'bad-reply';
  readonly reason: string;
}

/** Asks once for a day's puzzle file, and checks the reply. It never throws. */
export async function fetchAnswer(
  puzzlesUrl: string,
  date: string,
  timeoutMs: number,
): Promise<string | FetchFailure> {
  const failure = (kind: FetchFailure['kind'], reason: string) => ({ date, kind, reason });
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
  if (typeof solution !== 'string' || !isWord(solution.toLowerCase(), WORDLE)) {
    return failure('bad-reply', 'the reply has no five-letter solution');
  }
  if (printDate !== date) return failure('bad-reply', 'the reply is not dated that day');
  return solution.toLowerCase();
}

/** Returns undefined for a body that is too large, which is not read to its end. */
async function readBody(response: Response): Promise<string | undefined> {
  const reader = response.body?.getReader();
  let bytes = Buffer.alloc(0);
  while (bytes.length <= MAX_BYTES) {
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
