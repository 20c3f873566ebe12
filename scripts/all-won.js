// @ts-check
// Exits 0 when today's games are all won and have their pictures. Most scheduled runs find that, and
// this lets them stop before anything is installed, so it needs no package. In any doubt it exits 1,
// and `fivegreen daily gate` decides.
const { existsSync, readFileSync } = require('node:fs');
const path = require('node:path');

/** The game that is played when none is named, and whose results name none. */
const DEFAULT_GAME = 'wordle';

/** @param {string} name */
const setting = (name) => process.env[name]?.trim() ?? '';

const out = path.resolve(setting('FIVEGREEN_HOME'), setting('WORDLE_OUT'));
const today = new Date().toLocaleDateString('sv');

/** @param {string} game */
function isLive(game) {
  const live = setting('WORDLE_LIVE');
  return live ? /^(true|yes|on|1)$/i.test(live) : !setting(`${game.toUpperCase()}_URL`);
}

/**
 * A day that another repository played is left to the gate, which has advice for a new fork.
 * @param {string} game
 * @param {string} folder
 */
function isWonIn(game, folder) {
  try {
    const day = JSON.parse(
      readFileSync(path.join(out, 'results', folder, `${today}.json`), 'utf8'),
    );
    const isOurs = !day.repository || day.repositoryId === setting('GITHUB_REPOSITORY_ID');
    const isWon = day.version === 1 && day.date === today && day.outcome === 'won' && !day.practice;
    const isPictured = existsSync(path.join(out, 'screenshots', folder, `${today}.png`));
    return (day.game ?? DEFAULT_GAME) === game && isOurs && isWon && isPictured;
  } catch {
    return false;
  }
}

const games = (setting('WORDLE_GAMES').toLowerCase() || DEFAULT_GAME).split(/[\s,]+/);
const isAllWon = games.every((game) => isLive(game) && (isWonIn(game, '') || isWonIn(game, game)));
if (isAllWon && setting('GITHUB_EVENT_NAME') !== 'workflow_dispatch') {
  console.log(`Every game of ${today} is already won. Nothing to do.`);
} else {
  process.exitCode = 1;
}
