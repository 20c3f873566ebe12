import { defineConfig } from 'cypress';
import { setUpRun } from './cypress/tasks';

export default defineConfig({
  e2e: {
    // The build in `dist/`, which `fivegreen play` runs, has the same layout in JavaScript.
    specPattern: 'cypress/e2e/*.cy.{ts,js}',
    supportFile: 'cypress/support/e2e.{ts,js}',
    setupNodeEvents: setUpRun,
  },
  env: { grepTags: '@daily', grepFilterSpecs: true, grepOmitFiltered: true },
  // Tall enough for the top advertisement and the whole board.
  viewportWidth: 1000,
  viewportHeight: 900,
  fixturesFolder: false,
  screenshotOnRunFailure: false,
});
