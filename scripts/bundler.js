// What the build and the release both bundle with.
const { readdirSync, readFileSync } = require('node:fs');
const path = require('node:path');
const { build } = require('esbuild');

/** The folders of the packages that have gone into a bundle. */
const bundled = new Set();

/** Bundles for Node, unless the options say otherwise. */
async function bundle(options) {
  const { metafile, outputFiles } = await build({
    bundle: true,
    platform: 'node',
    target: 'node20',
    // Cypress looks for files of its own, beside its code. Jiti is loaded only when needed.
    external: ['cypress', '../cli/jiti.js'],
    alias: { jiti: '../cli/jiti.js' },
    logLevel: 'warning',
    metafile: true,
    ...options,
  });
  for (const file of Object.keys(metafile.inputs)) {
    const [folder] = /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(file) ?? [];
    if (folder) bundled.add(folder);
  }
  return outputFiles;
}

/** The licences of all packages that have been bundled so far, as one text. */
function licences() {
  const notices = [...bundled].map((folder) => {
    const read = (name) => readFileSync(path.join(folder, name), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json'));
    const texts = readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map(read);
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  return notices.sort().join(`\n${'-'.repeat(80)}\n`);
}

module.exports = { bundle, licences };
