import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { plugin as grep } from '@cypress/grep/plugin';
import { Run } from '../../src/bot/node/run';
import { readSettings } from '../../src/bot/node/settings';
import { SCREENSHOT_NAME, type Tasks } from '../../src/bot/shared/protocol';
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
  const { settings, daily } = await startRun();
  const isDaily = config.env.grepTags === '@daily';
  const rehearsal = new Rehearsal();
  const run = () => rehearsal.run ?? daily;
  const tasks: Tasks = {
    beginAttempt: (message) => run().beginAttempt(message),
    report: (report) => run().report(report),
    keepHtml: (html) => run().keepHtml(html),
  };
  on('task', { ...tasks, ...rehearsal.tasks(), ...siteTasks, printFigures });
  on('before:browser:launch', (browser, options) => {
    if (browser.isHeadless) prepareWindow(browser, options, !isDaily || settings.games.length > 1);
    // The browser takes seconds to start, and the opener is the longest search of a game.
    setImmediate(() => daily.thinkAhead());
    return options;
  });
  on('after:screenshot', ({ name, path: file }) => ({
    path: name === SCREENSHOT_NAME ? run().keepScreenshot(readFileSync(file)) : file,
  }));

  // Screenshots pass through a folder of their own on their way to the record.
  const scratch = mkdtempSync(path.join(tmpdir(), 'fivegreen-'));
  on('after:run', (results) => {
    rmSync(scratch, { recursive: true, force: true });
    if (isDaily && 'runs' in results) daily.conclude(faultsIn(results));
  });

  const { env } = grep(config) as Cypress.PluginConfigOptions;
  if (isDaily) env.grepTags = settings.games.map(({ game }) => `@daily+@${game.id}`).join(' ');
  const baseUrl = isDaily ? await baseUrlFor(daily.firstUrl) : null;
  return { ...config, screenshotsFolder: scratch, downloadsFolder: scratch, baseUrl };
}

/** A wrong setting is the user's to mend, so it gets no stack trace. */
async function startRun() {
  try {
    const settings = readSettings(process.env);
    return { settings, daily: await Run.start(settings) };
  } catch (error) {
    if (error instanceof InputError) error.stack = error.message;
    throw error;
  }
}

/** The errors that ended a test without being one of the bot's named failures. */
function faultsIn({ runs }: CypressCommandLine.CypressRunResult): string[] {
  const errors = runs.flatMap(({ tests }) => tests.flatMap((test) => test.displayError ?? []));
  return errors.filter((error) => /^\s+at /m.test(error));
}

function printFigures(figures: object): null {
  console.table(figures);
  return null;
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
