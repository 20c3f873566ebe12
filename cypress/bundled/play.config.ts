// What `fivegreen play` runs Cypress with. The build has bundled the spec, so nothing is compiled.
import { defineConfig } from 'cypress';
import daily from '../../cypress.config';
import { setUpDailyRun } from '../tasks';

export default defineConfig({
  ...daily,
  env: { ...daily.env, grepFilterSpecs: false },
  e2e: {
    specPattern: 'daily.cy.js',
    supportFile: 'e2e.js',
    setupNodeEvents(on, config) {
      on('file:preprocessor', ({ filePath }) => filePath);
      return setUpDailyRun(on, config);
    },
  },
});
