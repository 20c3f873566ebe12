import { createRequire } from 'node:module';
import path from 'node:path';
import { defineConfig, type Plugin } from 'vite';

// Vite's own loader warns about CommonJS TypeScript, so ts-node loads this, as it does all scripts.
const load = createRequire(import.meta.url);
load('ts-node/register');
const { DATA_MODULES, licenceText } = load(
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

const licences: Plugin = {
  name: 'licences',
  configureServer(server) {
    server.middlewares.use('/licences.txt', (_request, response) => response.end(licenceText()));
  },
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licenceText() });
  },
};

export default defineConfig({
  root,
  base: './',
  appType: 'mpa',
  plugins: [data(), licences],
  worker: {
    format: 'es',
    plugins: () => [data()],
    // No hash in this name: a page left open overnight starts new workers after the daily build.
    rolldownOptions: { output: { entryFileNames: 'solver.js' } },
  },
  build: {
    outDir: path.join(import.meta.dirname, 'dist/site'),
    emptyOutDir: true,
    rolldownOptions: {
      input: ['index', 'draw', 'record'].map((page) => path.join(root, `${page}.html`)),
    },
  },
});
