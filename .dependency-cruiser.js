const { builtinModules } = require('node:module');

const PURE = ['common', 'game', 'solver', 'analysis'];
const STORED = [...PURE, 'files', 'past-answers', 'record'];

/** What each folder of `src/` may import, besides its own files. */
const ALLOWED = {
  common: [],
  game: ['common'],
  solver: ['common', 'game'],
  analysis: ['common', 'game', 'solver'],
  page: ['common', 'game'],
  files: PURE,
  'past-answers': [...PURE, 'files'],
  record: STORED,
  'bot/shared': ['common', 'game', 'solver'],
  'bot/browser': ['common', 'game', 'solver', 'page', 'bot/shared'],
  'bot/node': [...STORED, 'bot/shared'],
  repository: [...STORED, 'bot/node'],
  cypress: [...PURE, 'page', 'bot/shared', 'bot/browser', 'library'],
  practice: ['common', 'game', 'files'],
  setup: ['common', 'files'],
  library: STORED,
  site: [...PURE, 'record'],
  cli: [...STORED, 'bot/node', 'bot/shared', 'repository', 'practice', 'setup'],
};

/** These run in a browser or a web worker. */
const WITHOUT_NODE = [
  ...PURE,
  'page',
  'bot/shared',
  'bot/browser',
  'cypress',
  'practice/page',
  'site',
];

const inFolders = (folders) => `^src/(${folders.join('|')})/`;

module.exports = {
  forbidden: [
    ...Object.entries(ALLOWED).map(([folder, allowed]) => ({
      name: `imports-of-${folder}`,
      severity: 'error',
      from: { path: inFolders([folder]) },
      to: {
        path: '^(src|cypress|scripts|test)/',
        pathNot: [inFolders([folder, ...allowed]), '^src/browser'],
      },
    })),
    {
      name: 'no-node-in-a-browser',
      severity: 'error',
      from: { path: [inFolders(WITHOUT_NODE), '^cypress/support/'] },
      to: { path: `^(node:)?(${builtinModules.join('|')})$`, reachable: true },
    },
    {
      name: 'no-test-rigs-in-the-daily-run',
      severity: 'error',
      from: { path: '^cypress/(e2e|support|tasks)/' },
      to: { path: '^(cypress/(tests|benchmarks)|src/(practice|site))/', reachable: true },
    },
    { name: 'specs-are-not-imported', severity: 'error', from: {}, to: { path: '\\.cy\\.ts$' } },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
