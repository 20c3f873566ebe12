import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { plugin as grep } from '@cypress/grep/plugin';
import { Session } from '../../src/bot/node/session';
import { readSettings, type Settings } from '../../src/bot/node/settings';
import { tasksOf } from '../../src/bot/node/tasks';
import { InputError } from '../../src/common/errors';
import { baseUrlFor } from './base-url';
import { Rehearsal } from './rehearsal';
import { siteTasks } from './site';

/** Larger than the viewport, or Cypress scales the page and its pictures blur. */
const WINDOW = { width: 1400, height: 1100 };

export async function setUpRun(
  on: Cypress.PluginEvents,
  config: Cypress.PluginConfigOptions,
): Promise<Cypress.PluginConfigOptions> {
  const settings = checkedSettings();
  const session = new Session(settings);
  const isDaily = config.env.grepTags === '@daily';
  const rehearsal = new Rehearsal();
  on('task', {
    ...tasksOf(() => rehearsal.session ?? session),
    ...rehearsal.tasks(),
    ...siteTasks,
    printFigures,
  });
  on('before:browser:launch', (browser, options) => {
    if (browser.isHeadless) prepareWindow(browser, options, !isDaily);
    // The browser takes seconds to start, and the opener is the longest search of a game.
    setImmediate(() => session.thinkAhead());
    return options;
  });

  // Cypress empties these folders before each run, so they must not be where the wins are kept.
  const scratch = mkdtempSync(path.join(tmpdir(), 'fivegreen-'));
  on('after:run', () => rmSync(scratch, { recursive: true, force: true }));
  const folders = { screenshotsFolder: scratch, downloadsFolder: scratch, videosFolder: scratch };
  const baseUrl = isDaily ? await baseUrlFor(settings.games[0]!.url) : null;
  return { ...grep(config), ...folders, baseUrl } as Cypress.PluginConfigOptions;
}

function printFigures(figures: object): null {
  console.table(figures);
  return null;
}

function checkedSettings(): Settings {
  try {
    return readSettings(process.env);
  } catch (error) {
    if (error instanceof InputError) error.stack = error.message;
    throw error;
  }
}

function prepareWindow(
  browser: Cypress.Browser,
  { preferences, args }: Cypress.BeforeBrowserLaunchOptions,
  playsManyGames: boolean,
): void {
  if (browser.name === 'electron') {
    // After its first screenshot, a hidden window draws one frame a second.
    Object.assign(preferences, WINDOW, playsManyGames && { show: true, opacity: 0 });
  } else if (browser.family === 'chromium') {
    args.push(`--window-size=${WINDOW.width},${WINDOW.height}`);
  }
}
