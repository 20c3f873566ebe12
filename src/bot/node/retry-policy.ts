import type { FailedAttempt } from '../shared/protocol';
import { MOST_ATTEMPTS, type Timing } from '../shared/timing';

/** One game's deadline, and whether a failed attempt is followed by another. */
export class RetryPolicy {
  /** The dismiss actions that the last attempt took, if it then got stuck. */
  actionsToAvoid: readonly string[] = [];
  /** How long to wait before the next attempt, in milliseconds. */
  backoff = 0;
  private deadline: number;
  private lastReply = Date.now();
  private failures = 0;

  constructor(private readonly timing: Timing) {
    this.deadline = Date.now() + timing.nextRow;
  }

  /** In milliseconds. */
  get timeLeft(): number {
    return this.deadline - Date.now();
  }

  /** Only a new row is progress. */
  recordRow(): void {
    this.lastReply = Date.now();
    this.deadline = this.lastReply + this.timing.nextRow;
  }

  /** Spelling out an answer takes many refusals. They are bounded in number, so their time is free. */
  recordRefusal({ isExpected }: { isExpected: boolean }): void {
    if (isExpected) this.deadline += Date.now() - this.lastReply;
    this.lastReply = Date.now();
  }

  /** Says whether to try again. */
  recordFailure({ cause, isFinal, actionsTaken = [] }: FailedAttempt): boolean {
    const isLoss = cause === 'lost';
    this.backoff = isLoss ? 0 : this.timing.backoff * 2 ** this.failures;
    this.actionsToAvoid = cause === 'page-changed' ? actionsTaken : [];
    this.failures++;
    if (isFinal || cause === 'blocked' || this.failures >= MOST_ATTEMPTS) return false;
    return isLoss || this.timeLeft - this.backoff >= this.timing.shortestAttempt;
  }
}
