// What `fivegreen diagnose` runs Cypress with.
import { defineConfig } from 'cypress';
import daily from '../../cypress.config';
import { readSavedPage } from '../../src/bot/node/failure-folder';
import { writeAtomically } from '../../src/files/write-file';
import { keepSandbox } from '../tasks/sandbox';

export default defineConfig({
  ...daily,
  env: {},
  e2e: {
    specPattern: 'diagnose.cy.js',
    supportFile: false,
    setupNodeEvents(on) {
      on('file:preprocessor', ({ filePath }) => filePath);
      on('before:browser:launch', keepSandbox);
      const { FIVEGREEN_DIAGNOSE, FIVEGREEN_REPORT } = process.env;
      const { files, press } = JSON.parse(FIVEGREEN_DIAGNOSE!) as {
        files: string[];
        press: string[];
      };
      on('task', {
        savedPages: () => files.map((file) => ({ ...readSavedPage(file), press })),
        keepSurveys(surveys) {
          writeAtomically(FIVEGREEN_REPORT!, JSON.stringify(surveys));
          return null;
        },
      });
    },
  },
});
