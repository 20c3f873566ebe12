import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/helpers/setup.ts'],
    // The default on two cores is one, and the slowest tests mostly wait for a browser.
    maxWorkers: 2,
    // Starting a process and loading the word lists for each file would take longer than most files do.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // This only stops a test that hangs. On a busy machine a test takes three times as long, or more.
    testTimeout: 600_000,
    hookTimeout: 120_000,
  },
});
