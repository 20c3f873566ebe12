#!/usr/bin/env node
// Runs the bundled command line from the V8 code cache that the build made, which saves compiling
// it at every start. V8 ignores a cache from another version of Node.
const { readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { Script } = require('node:vm');

const folder = path.join(__dirname, '../dist/cli');
const filename = path.join(folder, 'main.js');
const cachedData = readFileSync(path.join(folder, 'main.cache'));
const main = new Script(readFileSync(filename, 'utf8'), {
  filename,
  cachedData,
}).runInThisContext();
main(createRequire(filename), folder);
