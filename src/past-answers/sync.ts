import { setTimeout as sleep } from 'node:timers/promises';
import { puzzleDate, puzzleNumber } from '../game/calendar';
import { WORDLE } from '../game/games';
import { addPastAnswers, readPastAnswers } from './store';
import { fetchAnswer, type Failure } from './puzzle-files';

/** Counted from a reply to the next request, so the server never sees five in one second. */
const PAUSE_MS = 250;
const TIMEOUT_MS = 8000;
/** A server that is down is left soon. A run of days that it lacks must not hide those before it. */
const MOST_OUTAGES_IN_A_ROW = 5;
const MOST_FAILURES_IN_A_ROW = 20;

export interface SyncOptions {
  readonly file: string;
  readonly puzzlesUrl: string;
  /** Only puzzles before this date are asked for. */
  readonly today: string;
  /** The most days to ask for. */
  readonly limit?: number | undefined;
  /** When to stop, even in the middle of a request. */
  readonly minutes?: number | undefined;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface SyncReport {
  readonly added: number;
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
  const { file, puzzlesUrl, limit, minutes = Infinity } = options;
  const deadline = performance.now() + minutes * 60_000;
  const timeLeft = () => deadline - performance.now();
  const known = new Set(readPastAnswers(file).map(({ date }) => date));
  const gaps = daysBefore(options.today).filter((date) => !known.has(date));
  const wanted = gaps.slice(0, limit);

  let added = 0;
  let stopped: SyncReport['stopped'] = null;
  const failures: Failure[] = [];
  let failuresInARow: Failure[] = [];
  for (const [index, date] of wanted.entries()) {
    if (index > 0) await sleep(PAUSE_MS);
    const timeout = Math.min(TIMEOUT_MS, timeLeft());
    const reply = timeout > 0 ? await fetchAnswer(puzzlesUrl, date, timeout) : undefined;
    if (typeof reply === 'string') {
      addPastAnswers(file, [{ date, word: reply }]);
      added++;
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
    options.onProgress?.(index + 1, wanted.length);
    if (stopped) break;
  }
  return { added, known: known.size + added, missing: gaps.length - added, failures, stopped };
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
