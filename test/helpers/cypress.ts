import { promisify } from 'node:util';
import killTree from 'tree-kill';
import { onTestFinished } from 'vitest';
import { temporaryFolder } from './folders';

/** Other runs of Cypress go on meanwhile, so each worker has a display and each run a cache of its own. */
export const ownDisplay = () => ({
  XVFB_DISPLAY_NUM: String(150 + Number(process.env.VITEST_POOL_ID)),
  XDG_CONFIG_HOME: temporaryFolder(),
});

/** A test that fails or times out takes its process with it, and any Cypress that this has started. */
export function stoppedWithTest(child) {
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) await promisify(killTree)(child.pid);
  });
  return child;
}
