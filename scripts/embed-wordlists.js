// The last step of the build. A browser has no files to read, so it gets the word lists as a module.
const { writeFileSync, readFileSync } = require('node:fs');
const { WORDLIST_NAMES } = require('../dist/src/solver/lexicon.js');

const texts = Object.fromEntries(
  WORDLIST_NAMES.map((name) => [name, readFileSync(`wordlists/${name}.txt`, 'utf8')]),
);
writeFileSync(
  'dist/src/library/embedded-wordlists.js',
  `exports.EMBEDDED_WORDLISTS = ${JSON.stringify(texts)};\n`,
);
