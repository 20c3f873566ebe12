// The last step of the build: the word lists for browsers, and the command line as one file.
const { readFileSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');
const { build } = require('esbuild');
const { WORDLIST_NAMES } = require('../dist/src/solver/lexicon.js');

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

/** A plug-in that puts other code in place of a dependency's module. */
const replacing = (filter, contents) => ({
  name: 'replace',
  setup: (bundler) => bundler.onLoad({ filter }, () => ({ contents })),
});

/**
 * Loaded whole, the two libraries that turn bytes into text would add a third to a suggestion's
 * time. None of this changes which encoding is found, or the text.
 */
const QUICKER_DECODING = [
  // jschardet goes on to guess a text's language, which is never read.
  replacing(
    /jschardet.build.pipeline.language\.js$/,
    'export const fillLanguages = (_, found) => found;',
  ),
  // Its megabyte of models is then needed only for a file that is not in ASCII or Unicode.
  replacing(
    /jschardet.build.models.models\.bin\.js$/,
    "export const readBytes = () => require('./models.js').readBytes();",
  ),
  // These tables are for East Asian encodings, which `read-text.ts` does not allow.
  replacing(/iconv-lite.encodings.tables./, ''),
];

/** Node takes longer to find and load a hundred modules than the solver takes for most turns. */
async function bundleCommandLine() {
  const common = {
    outdir: 'dist/cli',
    bundle: true,
    platform: 'node',
    target: 'node20',
    // Cypress and jiti look for files of their own, beside their code.
    external: ['cypress', 'jiti', './models.js'],
    logLevel: 'warning',
  };
  await build({
    ...common,
    entryPoints: { models: path.join(require.resolve('jschardet'), '../models/models.bin.js') },
  });
  await build({ ...common, entryPoints: { worker: 'src/cli/bench/worker.ts' } });
  await build({
    ...common,
    entryPoints: { main: 'src/cli/main.ts' },
    plugins: QUICKER_DECODING,
    // `bin/fivegreen.js` runs it as a script, which cannot use `import()`, and calls this function.
    supported: { 'dynamic-import': false },
    banner: { js: '(function (require, __dirname) {' },
    footer: { js: '})' },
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
void bundleCommandLine().then(writeCodeCache);
