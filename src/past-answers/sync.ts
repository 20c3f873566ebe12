import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { puzzleDate, puzzleNumber } from '../game/calendar';
import { WORDLE } from '../game/games';
import { packagedAnswersFile } from './locations';
import { fetchAnswer, type Failure } from './puzzle-files';
import { readPastAnswers } from './read';
import { addPastAnswers } from './store';

/** Counted from a reply to the next request, so the server never sees five in one second. */
const PAUSE_MS = 250;
const TIMEOUT_MS = 8000;
/** A server that is down is left soon. */
const MOST_OUTAGES_IN_A_ROW = 5;
/** After this many, days are picked at random, so that a long gap cannot hide those before it. */
const FAILURES_BEFORE_SAMPLING = 20;
/** When the sample fails too, the server has nothing more. */
const MOST_FAILURES_IN_A_ROW = 40;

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
  readonly failures: readonly Failure[];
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
  const failures: Failure[] = [];
  let failuresInARow: Failure[] = [];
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

function reasonToStop(failuresInARow: readonly Failure[]): SyncReport['stopped'] {
  const count = (kind: Failure['kind']) =>
    failuresInARow.filter((each) => each.kind === kind).length;
  if (count('refused') > 0) return 'refused';
  const isFailing =
    count('outage') >= MOST_OUTAGES_IN_A_ROW || failuresInARow.length >= MOST_FAILURES_IN_A_ROW;
  return isFailing ? 'failing' : null;
}
