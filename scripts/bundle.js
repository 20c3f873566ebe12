// The last step of the build: the word lists for browsers, and the command line and the bot as
// bundles, which need no package but Cypress.
const { readFileSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');
const { WORDLIST_NAMES } = require('../dist/src/solver/lexicon.js');
const { bundle, licences } = require('./bundler.js');

/** A browser has no files to read, so it gets the word lists as a module. */
function embedWordlists() {
  const texts = Object.fromEntries(
    WORDLIST_NAMES.map((name) => [name, readFileSync(`wordlists/${name}.txt`, 'utf8')]),
  );
  writeFileSync(
    'dist/src/library/embedded-wordlists.js',
    `exports.EMBEDDED_WORDLISTS = ${JSON.stringify(texts)};\n`,
  );
}

/** Autoconsent runs in the page's own window, so the bot needs it as text. */
async function embedConsentScript() {
  const [{ text }] = await bundle({
    entryPoints: ['src/page/consent-script.ts'],
    platform: 'browser',
    target: 'es2022',
    globalName: 'script',
    minify: true,
    write: false,
    // Its heuristics run only in a top window, and under Cypress every page is in a frame.
    define: { 'window.top': 'window', 'globalThis.location.ancestorOrigins': 'undefined' },
  });
  const source = `function () { ${text}; return script.findRequest(); }`;
  writeFileSync(
    'dist/src/page/consent-script-text.js',
    `exports.CONSENT_SCRIPT = ${JSON.stringify(source)};\n`,
  );
}

/** Node takes longer to find and load a hundred modules than the solver takes for most turns. */
async function bundleCommandLine() {
  await bundle({
    outdir: 'dist/cli',
    entryPoints: {
      jiti: path.join(require.resolve('jiti/package.json'), '../lib/jiti-static.mjs'),
      worker: 'src/cli/bench/worker.ts',
    },
  });
  await bundle({
    outdir: 'dist/cli',
    entryPoints: { main: 'src/cli/main.ts' },
    // `bin/fivegreen.js` runs it as a script, which cannot use `import()`, and calls this function.
    supported: { 'dynamic-import': false },
    banner: { js: '(function (require, __dirname) {' },
    footer: { js: '})' },
  });
}

/** What `play` and `diagnose` give to Cypress, which would otherwise compile it at every start. */
async function bundleBot() {
  await embedConsentScript();
  const common = { outdir: 'dist/bot', entryNames: '[name]' };
  await bundle({
    ...common,
    entryPoints: ['cypress/bundled/play.config.ts', 'cypress/bundled/diagnose.config.ts'],
    supported: { 'dynamic-import': false },
  });
  await bundle({
    ...common,
    entryPoints: [
      'cypress/e2e/daily.cy.ts',
      'cypress/support/e2e.ts',
      'cypress/bundled/diagnose.cy.ts',
    ],
    platform: 'browser',
    target: 'es2022',
  });
  // As one file, `fivegreen/cypress` asks nothing of a project's own bundler.
  await bundle({
    ...common,
    entryPoints: ['dist/src/cypress/commands.js'],
    platform: 'browser',
    target: 'es2020',
  });
}

/** V8 compiles a function only when it is first called, unless it is told to compile them all. */
function writeCodeCache() {
  setFlagsFromString('--no-lazy');
  const script = new Script(readFileSync('dist/cli/main.js', 'utf8'));
  setFlagsFromString('--lazy');
  writeFileSync('dist/cli/main.cache', script.createCachedData());
}

embedWordlists();
void Promise.all([bundleCommandLine(), bundleBot()]).then(() => {
  writeFileSync('dist/cli/licences.txt', licences());
  writeCodeCache();
});
