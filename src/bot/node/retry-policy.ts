import type { FailedAttempt, Press } from '../shared/protocol';
import { MAX_ATTEMPTS, type Timing } from '../shared/timing';

/** One game's deadline, and whether a failed attempt is followed by another. */
export class RetryPolicy {
  /** How long to wait before the next attempt, in milliseconds. */
  backoff = 0;
  private deadline: number;
  private lastReply = Date.now();
  private failures = 0;
  /** All that this attempt has pressed and played, and all that the last one did, with its failure. */
  private readonly steps = new Set<string>();
  private lastAttempt = '';

  constructor(private readonly timing: Timing) {
    this.deadline = Date.now() + timing.nextRow;
  }

  /** In milliseconds. */
  get timeLeft(): number {
    return this.deadline - Date.now();
  }

  recordPress(press: Press): void {
    this.steps.add(press.name);
  }

  /** Only a new row is progress. */
  recordRow(word: string): void {
    this.steps.add(word);
    this.lastReply = Date.now();
    this.deadline = this.lastReply + this.timing.nextRow;
  }

  /** Spelling out an answer takes many refusals. They are bounded in number, so their time is free. */
  recordRefusal({ isExpected }: { isExpected: boolean }): void {
    if (isExpected) this.deadline += Date.now() - this.lastReply;
    this.lastReply = Date.now();
  }

  /**
   * Says whether to try again. An attempt that went just as the one before would do so a third time,
   * and so would one that met only controls which the bot does not press.
   */
  recordFailure({ cause, what, isFinal, survey }: FailedAttempt): boolean {
    const isLoss = cause === 'lost';
    this.backoff = isLoss ? 0 : this.timing.backoff * 2 ** this.failures;
    const isStuck = cause === 'page-changed';
    const attempt = JSON.stringify([what, ...this.steps]);
    this.steps.clear();
    const isShutOut =
      survey?.cover === 'dialog' &&
      survey.controls.length > 0 &&
      survey.controls.every(({ reason }) => !reason);
    const isRepeat = (isStuck || isLoss) && (isShutOut || attempt === this.lastAttempt);
    this.lastAttempt = attempt;
    this.failures++;
    if (isFinal || isRepeat || cause === 'blocked' || this.failures >= MAX_ATTEMPTS) return false;
    return isLoss || this.timeLeft - this.backoff >= this.timing.minAttempt;
  }
}
