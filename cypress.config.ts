import { execFileSync } from 'node:child_process';
import { defineConfig } from 'cypress';
import { setUpDailyRun } from './cypress/tasks';

export default defineConfig({
  e2e: {
    specPattern: 'cypress/e2e/*.cy.ts',
    setupNodeEvents(on, config) {
      // The spec imports a script that the build writes.
      execFileSync(process.execPath, ['scripts/setup.js', '--build'], { cwd: config.projectRoot });
      return setUpDailyRun(on, config);
    },
  },
  env: { grepTags: '@daily', grepFilterSpecs: true, grepOmitFiltered: true },
  // Tall enough for the top advertisement and the whole board.
  viewportWidth: 1000,
  viewportHeight: 900,
  // WORDLE_BROWSER stands for --browser. Cypress has to know it before the other settings are read.
  defaultBrowser: process.env.WORDLE_BROWSER?.trim() || 'electron',
  // The bot keeps its own deadline, which has to come first when a page reloads or makes a detour.
  pageLoadTimeout: 600_000,
  // Cypress would empty the user's own videosFolder, whatever else it holds.
  trashAssetsBeforeRuns: false,
  fixturesFolder: false,
  screenshotOnRunFailure: false,
});
