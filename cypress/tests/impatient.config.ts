// The daily run, with less time for each row, so that a test need not wait long for Node's deadline.
import { defineConfig } from 'cypress';
import daily from '../../cypress.config';
import { TIMING } from '../../src/bot/shared/timing';
import { setUpDailyRun } from '../tasks';

export default defineConfig({
  ...daily,
  e2e: {
    ...daily.e2e,
    setupNodeEvents: (on, config) =>
      setUpDailyRun(on, config, { ...TIMING, nextRow: 40_000, silence: 1000 }),
  },
});
