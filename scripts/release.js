// Writes what the `v1` tag holds: the action, built, and with Cypress as its only dependency.
const { execSync } = require('node:child_process');
const { cpSync, existsSync, readdirSync, statSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const {
  name,
  version,
  description,
  license,
  type,
  engines,
  bin,
  dependencies,
} = require('../package.json');
const { bundle, licences } = require('./bundler.js');

const COPIED = [
  'action.yml',
  'LICENSE',
  'package-lock.json',
  'bin',
  'dist/bot',
  'dist/browser',
  'dist/cli',
  'src/practice/page/styles',
  'wordlists',
];

/** The modules of the build that are loaded by their paths. A user's strategy imports the first. */
const MODULES = ['src/index.ts', 'src/setup/install-cypress.ts', 'src/setup/replace-unzipper.ts'];

const README = `# ${name}

${description}

This is the built GitHub Action, as \`npm run release\` writes it. The source and the manual are on this repository's default branch.
`;

async function release(folder) {
  const write = (file, text) => writeFileSync(path.join(folder, file), text);
  for (const file of COPIED) cpSync(file, path.join(folder, file), { recursive: true });
  await bundle({ entryPoints: MODULES, outdir: path.join(folder, 'dist/src') });
  write('dist/src/licences.txt', licences());
  write('README.md', README);

  const manifest = { name, version, description, private: true, license, type, engines, bin };
  write(
    'package.json',
    `${JSON.stringify({ ...manifest, dependencies: { cypress: dependencies.cypress } }, null, 2)}\n`,
  );
  // This only drops from the lock what is no longer needed, so the rest keeps its tested versions.
  execSync('npm install --package-lock-only --offline --no-audit --no-fund', {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  // A release that cannot even start must never reach `v1`.
  execSync('node bin/fivegreen.js daily gate --help', { cwd: folder, stdio: 'pipe' });
  console.log(`The action is in ${folder}.`);
}

function isFree(folder) {
  return (
    !existsSync(folder) || (statSync(folder).isDirectory() && readdirSync(folder).length === 0)
  );
}

// npm runs a script at the top of the package, wherever it was called.
const folder = process.argv[2] && path.resolve(process.env.INIT_CWD ?? '.', process.argv[2]);
if (folder && isFree(folder)) {
  release(folder).catch((error) => {
    console.error(`The release is not complete. ${error.message}`);
    process.exitCode = 1;
  });
} else {
  console.error(
    `${folder ? `${folder} is in use. ` : ''}Name a new or empty folder, as in "npm run release -- ../v1".`,
  );
  process.exitCode = 2;
}
