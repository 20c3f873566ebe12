import { createRequire } from 'node:module';
import path from 'node:path';
import { defineConfig, type Plugin } from 'vite';

// Vite's own loader warns about CommonJS TypeScript, so ts-node loads this, as it does all scripts.
const load = createRequire(import.meta.url);
load('ts-node/register');
const { DATA_MODULES, TEXT_FILES } = load(
  './scripts/site-data',
) as typeof import('./scripts/site-data');

const root = path.join(import.meta.dirname, 'src/site');

const data = (): Plugin => ({
  name: 'data',
  resolveId: (id) => (id in DATA_MODULES ? `\0${id}` : undefined),
  load(id) {
    const read = DATA_MODULES[id.slice(1)];
    return read && `export default ${JSON.stringify(read((message) => this.warn(message)))}`;
  },
});

/** Without this mark, a browser guesses the encoding of a plain file, and often wrongly. */
const BYTE_ORDER_MARK = '\uFEFF';

const textFiles: Plugin = {
  name: 'text-files',
  configureServer(server) {
    for (const [name, text] of Object.entries(TEXT_FILES)) {
      server.middlewares.use(`/${name}`, (_, response) => response.end(BYTE_ORDER_MARK + text()));
    }
  },
  generateBundle() {
    for (const [fileName, text] of Object.entries(TEXT_FILES)) {
      this.emitFile({ type: 'asset', fileName, source: BYTE_ORDER_MARK + text() });
    }
  },
};

export default defineConfig({
  root,
  base: './',
  appType: 'mpa',
  plugins: [data(), textFiles],
  worker: { plugins: () => [data()] },
  build: {
    outDir: path.join(import.meta.dirname, 'dist/site'),
    emptyOutDir: true,
    rolldownOptions: {
      // Reading years of results takes a while, which is no cause for a warning.
      checks: { bundlerTimings: false },
      input: ['index', 'draw', 'record'].map((page) => path.join(root, `${page}.html`)),
    },
  },
});
