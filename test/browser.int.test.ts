import { execSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import { build, createLogger } from 'vite';
import { expect, test } from 'vitest';
import { temporaryFolder } from './helpers/folders';
import { EXAMPLES } from './helpers/library-examples';

test("bundled by Vite from the packed package, the manual's examples run without Node", async () => {
  const root = temporaryFolder({
    'node_modules/fivegreen/.keep': '',
    ...Object.fromEntries(EXAMPLES.map(({ code }, index) => [`${index}.js`, code])),
    'main.js': EXAMPLES.map((_, index) => `import './${index}.js';`).join('\n'),
  });
  execSync(`npm pack --silent --ignore-scripts --pack-destination "${root}"`);
  const archive = readdirSync(root).find((name) => name.endsWith('.tgz'));
  execSync(`tar -xzf ${archive} -C node_modules/fivegreen --strip-components 1`, { cwd: root });
  for (const name of ['node_modules/dayjs', 'node_modules/valibot'])
    symlinkSync(path.resolve(name), path.join(root, name), 'junction');

  // Vite only warns of a Node module, and puts an empty one in its place.
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const [{ output }] = await build({
    root,
    configFile: false,
    customLogger: { ...createLogger('silent'), warn, warnOnce: warn },
    build: {
      write: false,
      lib: {
        entry: path.join(root, 'main.js'),
        formats: ['iife'],
        name: 'examples',
        fileName: 'all',
      },
    },
  });
  expect(warnings).toEqual([]);

  let printed = '';
  const log = (value) => (printed += `${value}\n`);
  runInNewContext(output[0].code, { console: { log }, atob });
  expect(printed).toBe(EXAMPLES.map((example) => example.printed).join(''));
});
