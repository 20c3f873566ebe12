import { formatNumber } from '../../common/wording';

const BAR_WIDTH = 24;
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 10_000;

/** A bar on standard error: redrawn in place on a terminal, and a line now and then in a log. */
export function progressBar(label: string) {
  const isTerminal = process.stderr.isTTY && process.env.TERM !== 'dumb';
  const interval = isTerminal ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS;
  let drawnAt = -Infinity;
  let drawn = '';
  let latest = '';

  function draw(): void {
    if (latest !== drawn) process.stderr.write(isTerminal ? `\r${latest}\u001b[K` : `${latest}\n`);
    drawn = latest;
    drawnAt = performance.now();
  }

  return {
    /** Needs no timer, so it also works from a loop that never yields. */
    update(done: number, total: number) {
      const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
      latest = `${label} ${bar} ${formatNumber(done)}/${formatNumber(total)}`;
      if (performance.now() - drawnAt >= interval) draw();
    },
    /** Ends the bar's line. Call it before printing anything else. */
    finish() {
      draw();
      if (isTerminal && drawn) process.stderr.write('\n');
    },
  };
}
