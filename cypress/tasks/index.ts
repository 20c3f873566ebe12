import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { plugin as grep } from '@cypress/grep/plugin';
import { Session } from '../../src/bot/session';
import { readSettings } from '../../src/bot/settings';
import { tasksOf } from '../../src/bot/tasks';
import { InputError } from '../../src/game/errors';
import { Rehearsal } from './rehearsal';
import { siteTasks } from './site';

/** Larger than the viewport, or Cypress scales the page and its pictures blur. */
const WINDOW = { width: 1400, height: 1100 };

export function setUpRun(
  on: Cypress.PluginEvents,
  config: Cypress.PluginConfigOptions,
): Cypress.PluginConfigOptions {
  const session = startSession();
  const rehearsal = new Rehearsal();
  on('task', {
    ...tasksOf(() => rehearsal.session ?? session),
    ...rehearsal.tasks(),
    ...siteTasks,
  });
  on('before:browser:launch', enlargeWindow);

  // Cypress empties these folders before each run, so they must not be where the wins are kept.
  const scratch = mkdtempSync(path.join(tmpdir(), 'fivegreen-'));
  on('after:run', () => rmSync(scratch, { recursive: true, force: true }));
  const folders = { screenshotsFolder: scratch, downloadsFolder: scratch, videosFolder: scratch };
  return { ...grep(config), ...folders } as Cypress.PluginConfigOptions;
}

function startSession(): Session {
  try {
    return new Session(readSettings(process.env));
  } catch (error) {
    if (error instanceof InputError) error.stack = error.message;
    throw error;
  }
}

function enlargeWindow(browser: Cypress.Browser, options: Cypress.BeforeBrowserLaunchOptions) {
  if (!browser.isHeadless) return options;
  if (browser.name === 'electron') {
    Object.assign(options.preferences, WINDOW);
  } else if (browser.family === 'chromium') {
    options.args.push(`--window-size=${WINDOW.width},${WINDOW.height}`);
  }
  return options;
}
