// The browser tests and benchmarks. The daily run loads none of this.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { defineConfig } from 'cypress';
import { build } from 'esbuild';
import daily from './cypress.config';
import { botTasks, prepareWindow, screenshotFiler } from './cypress/tasks';
import { BotRig } from './cypress/tests/tasks/bot-rig';
import { siteTasks } from './cypress/tests/tasks/site';

export default defineConfig({
  ...daily,
  env: {},
  scrollBehavior: 'nearest',
  // This only ends a test that is failing anyway. A busy machine must not fail one.
  defaultCommandTimeout: 30_000,
  e2e: {
    specPattern: 'cypress/tests/**/*.cy.ts',
    supportFile: false,
    setupNodeEvents(on, config) {
      const rig = new BotRig();
      on('task', { ...botTasks(() => rig.run!), ...rig.tasks(), ...siteTasks, printFigures });
      on(
        'after:screenshot',
        screenshotFiler(() => rig.run!),
      );
      on('before:browser:launch', (browser, options) => {
        prepareWindow(browser, options, true);
        return options;
      });

      const scratch = mkdtempSync(path.join(tmpdir(), 'fivegreen-'));
      // Cypress's own webpack takes seconds for each spec.
      on('file:preprocessor', async ({ filePath, outputPath: outfile }) => {
        await build({ entryPoints: [filePath], outfile, bundle: true });
        return outfile;
      });
      on('after:run', () => rmSync(scratch, { recursive: true, force: true }));
      return { ...config, screenshotsFolder: scratch, downloadsFolder: scratch };
    },
  },
});

function printFigures(figures: object): null {
  console.table(figures);
  return null;
}
