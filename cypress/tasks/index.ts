import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { plugin as grep } from '@cypress/grep/plugin';
import { Run } from '../../src/bot/node/run';
import { readSettings } from '../../src/bot/node/settings';
import { SCREENSHOT_NAME, type Tasks } from '../../src/bot/shared/protocol';
import { TIMING, type Timing } from '../../src/bot/shared/timing';
import { InputError } from '../../src/common/errors';
import { temporaryFolder } from '../../src/files/temporary-folder';
import { isBuiltIn, withoutLists } from '../../src/game/games';
import { keepSandbox } from './sandbox';
import { Watchdog } from './watchdog';

/** Larger than the viewport, or Cypress scales the page and its pictures blur. */
const WINDOW = { width: 1400, height: 1100 };

/** Sets Cypress up to play the games that the settings name. */
export async function setUpDailyRun(
  on: Cypress.PluginEvents,
  config: Cypress.PluginConfigOptions,
  timing = TIMING,
): Promise<Cypress.PluginConfigOptions> {
  const { settings, run } = await startRun(timing);
  // Screenshots pass through a folder of their own on their way to the record.
  const scratch = temporaryFolder();
  const clearUp = () => rmSync(scratch, { recursive: true, force: true });
  const watchdog = new Watchdog(run, settings.home, clearUp);
  on('task', watchdog.watching(botTasks(() => run)));
  on(
    'after:screenshot',
    screenshotFiler(() => run),
  );
  on('before:browser:launch', (browser, options) => {
    keepSandbox(browser, options);
    prepareWindow(browser, options, settings.games.length > 1);
    // The browser takes seconds to start, and the opener is the longest search of a game.
    setImmediate(() => run.thinkAhead());
    // In `cypress open`, a person may pause the game for as long as they like.
    if (config.isTextTerminal) watchdog.start(browser);
    return options;
  });

  on('after:run', async (results) => {
    watchdog.stop();
    clearUp();
    if (!('runs' in results)) return;
    // A spec has an error of its own when the browser has crashed.
    if (results.runs.some(({ error }) => error)) await watchdog.finishWithoutBrowser();
    else run.conclude(faultsIn(results));
  });

  const { env } = grep(config) as Cypress.PluginConfigOptions;
  if (env.grepTags === '@daily') {
    env.grepTags = settings.games.map(({ game }) => `@daily+@${game.id}`).join(' ');
  }
  const ownGames = settings.games.flatMap(({ game }) =>
    isBuiltIn(game) ? [] : withoutLists(game),
  );
  const baseUrl = await baseUrlFor(run.firstUrl);
  const folders = { screenshotsFolder: scratch, downloadsFolder: scratch };
  return { ...config, ...folders, baseUrl, ...{ expose: { ownGames } } };
}

/** The tasks that carry the browser's messages to a run. */
export function botTasks(currentRun: () => Run): Cypress.Tasks {
  return {
    beginAttempt: (message) => currentRun().beginAttempt(message),
    report: (report) => currentRun().report(report),
    logPress: (press) => currentRun().logPress(press),
    keepPage: (page) => currentRun().keepPage(page),
  } satisfies Tasks;
}

/** Returns a handler for `after:screenshot` that hands the bot's pictures to a run. */
export function screenshotFiler(currentRun: () => Run) {
  return ({ name, path: file }: Cypress.ScreenshotDetails) => ({
    path: name === SCREENSHOT_NAME ? currentRun().keepScreenshot(readFileSync(file)) : file,
  });
}

/** A wrong setting is the user's to mend, so it gets no stack trace. */
async function startRun(timing: Timing) {
  try {
    const settings = readSettings(process.env);
    return { settings, run: await Run.start(settings, console.log, timing) };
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

export function prepareWindow(
  browser: Cypress.Browser,
  { preferences, args }: Cypress.BeforeBrowserLaunchOptions,
  playsManyGames: boolean,
): void {
  if (!browser.isHeadless) return;
  if (browser.name === 'electron') {
    // After its first screenshot, a hidden window draws one frame a second.
    Object.assign(preferences, WINDOW, playsManyGames && { show: true, opacity: 0 });
  } else if (browser.family === 'chromium') {
    args.push(`--window-size=${WINDOW.width},${WINDOW.height}`);
  }
}

const CONNECT_TIMEOUT = 3000;

/**
 * The page's origin, for Cypress to start at. Without it, Cypress asks for the page, restarts at
 * its origin, and asks again. But with one where nothing listens, Cypress gives up before the spec
 * can name the cause, so then there is none.
 */
async function baseUrlFor(page: string): Promise<string | null> {
  const { hostname, port, protocol, origin } = new URL(page);
  const socket = connect(Number(port) || (protocol === 'https:' ? 443 : 80), hostname);
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_TIMEOUT) });
    return origin;
  } catch {
    return null;
  } finally {
    socket.on('error', () => undefined).destroy();
  }
}
