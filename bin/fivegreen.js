#!/usr/bin/env node
// Runs the bundled command line from the V8 code cache that the build made, which saves compiling
// it at every start. V8 ignores a cache from another version of Node.
const { existsSync, readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { Script } = require('node:vm');

// In a checkout, every command runs the present source.
const setup = path.join(__dirname, '../scripts/setup.js');
if (existsSync(setup) && !require(setup).isBuilt()) {
  const { spawnSync } = require('node:child_process');
  const { status } = spawnSync(process.execPath, [setup, '--build'], { stdio: 'inherit' });
  if (status !== 0) process.exit(1);
}

const folder = path.join(__dirname, '../dist/cli');
const filename = path.join(folder, 'main.js');
const cachedData = readFileSync(path.join(folder, 'main.cache'));
const main = new Script(readFileSync(filename, 'utf8'), {
  filename,
  cachedData,
}).runInThisContext();
main(createRequire(filename), folder);
