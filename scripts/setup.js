// @ts-check
// Readies a checkout: packages, build, Cypress. It is plain JavaScript, since it runs before
// anything is installed. With --prepare it is npm's hook, and the packages are already there.
// With --no-cypress it stops after the build, and with --build it does nothing else.
const { spawnSync } = require('node:child_process');
const { readdirSync, rmSync, statSync } = require('node:fs');
const path = require('node:path');

const SOURCES = [
  'src',
  'cypress/bundled',
  'cypress/e2e',
  'cypress/support',
  'cypress/tasks',
  'cypress.config.ts',
  'tsconfig.json',
  'tsconfig.build.json',
  'scripts/bundle.js',
  'scripts/bundler.js',
];
/** The last file that a build writes. */
const BUILD_STAMP = 'dist/cli/main.cache';

const ROOT = path.join(__dirname, '..');

/** @param {string} line */
const say = (line) => console.error(line);

/**
 * When a file, or anything in a folder, last changed. Zero if it is not there.
 * @param {string} file
 * @returns {number}
 */
function changedAt(file) {
  const stats = statSync(path.resolve(ROOT, file), { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(path.resolve(ROOT, file)) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside.map((name) => changedAt(path.join(file, name))));
}

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error(`"${command}" failed. Mend what it says above, and run again.`);
}

function installPackages() {
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return;
  say('Installing packages…');
  run('npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error');
}

function isBuilt() {
  // The build embeds the word lists, but not the past answers beside them, which change daily.
  const lists = readdirSync(path.join(ROOT, 'wordlists')).filter((name) => name.endsWith('.txt'));
  const sources = [...SOURCES, ...lists.map((name) => path.join('wordlists', name))];
  return changedAt(BUILD_STAMP) >= Math.max(...sources.map(changedAt));
}

function build() {
  if (isBuilt()) return;
  say('Building…');
  for (const old of ['src', 'bot', 'browser', 'cli']) {
    rmSync(path.join('dist', old), { recursive: true, force: true });
  }
  run('npm run --silent build');
}

function installCypress() {
  require(path.resolve('dist/src/setup/ensure-cypress.js')).ensureCypress(say);
}

/** npm also prepares a package that it packs, or installs from git. Those need no Cypress. */
function isInstallInCheckout() {
  const { npm_command = '', INIT_CWD = '', _PACOTE_NO_PREPARE_ } = process.env;
  const isHere = path.resolve(INIT_CWD) === process.cwd() && !_PACOTE_NO_PREPARE_;
  return ['ci', 'install'].includes(npm_command) && isHere;
}

function main() {
  const isPrepare = process.argv.includes('--prepare');
  const isBuildOnly = process.argv.includes('--build');
  let mayFail = false;
  try {
    if (parseInt(process.versions.node) < 20) throw new Error('Install Node 20 or later first.');
    process.chdir(ROOT);
    if (!isPrepare && !isBuildOnly) installPackages();
    build();
    // All but the bot works without Cypress, so its absence fails no `npm ci`.
    mayFail = isPrepare;
    const isWanted = isPrepare
      ? isInstallInCheckout() && process.env.CYPRESS_INSTALL_BINARY !== '0'
      : !isBuildOnly && !process.argv.includes('--no-cypress');
    if (isWanted) installCypress();
  } catch (error) {
    say(error instanceof Error ? error.message : String(error));
    process.exitCode = mayFail ? 0 : 1;
  }
}

if (require.main === module) main();
module.exports = { isBuilt };
