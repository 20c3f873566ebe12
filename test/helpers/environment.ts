import { tmpdir } from 'node:os';
import path from 'node:path';
import { urlSetting } from '../../src/bot/node/settings-table';
import { packageRoot } from '../../src/files/package-files';
import { GAMES } from '../../src/game/games';

const NOWHERE = 'http://127.0.0.1:9/';
const NO_FOLDER = path.join(tmpdir(), `fivegreen-empty-${process.pid}`);

export const GIT_SETTINGS = {
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: path.join(packageRoot, 'test/helpers/gitconfig'),
};

/** The owner's settings and past answers must not steer a test, and no test may reach a live page. */
export function isolateEnvironment() {
  for (const name of Object.keys(process.env)) {
    if (/^(WORDLE_|GITHUB_(STEP_SUMMARY|OUTPUT|REPOSITORY|RUN_|ACTION|EVENT_NAME))/.test(name)) {
      Reflect.deleteProperty(process.env, name);
    }
  }
  Object.assign(process.env, {
    ...Object.fromEntries(GAMES.map((game) => [urlSetting(game).variable, NOWHERE])),
    WORDLE_PUZZLES_URL: NOWHERE,
    XDG_DATA_HOME: NO_FOLDER,
    FIVEGREEN_PACKAGED_ANSWERS: path.join(NO_FOLDER, 'past-answers.csv'),
    CYPRESS_CRASH_REPORTS: '0',
    // A machine with no graphics card imitates one, which takes a fifth of the browser's time.
    ELECTRON_EXTRA_LAUNCH_ARGS: '--disable-gpu',
  });
}
