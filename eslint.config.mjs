import javascript from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** What each folder of `src/` may import from the others. */
const allowedImports = {
  game: [],
  solver: ['game'],
  page: ['game'],
  files: ['game', 'solver'],
  record: ['game', 'solver', 'files'],
  practice: ['game', 'files'],
  setup: ['game', 'files', 'bot'],
  bot: ['game', 'solver', 'page', 'files', 'record'],
  site: ['game', 'solver', 'record'],
  cli: ['game', 'solver', 'files', 'record', 'practice', 'setup', 'bot'],
};

/** These run in a browser or a worker, so they get nothing from Node or Cypress. */
const portable = ['game', 'solver', 'page', 'site'];
const pure = ['game', 'solver'];

const boundaries = Object.entries(allowedImports).map(([folder, allowed]) => {
  const forbidden = Object.keys(allowedImports).filter(
    (other) => other !== folder && !allowed.includes(other),
  );
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})(/|$)`,
      message: `src/${folder} may import only: ${allowed.join(', ') || 'its own files'}.`,
    },
  ];
  const globals = [];
  if (portable.includes(folder)) {
    patterns.push({ regex: '^(node:|cypress)', message: `src/${folder} has to run in a browser.` });
    globals.push('process', 'Buffer', 'require', '__dirname', 'cy', 'Cypress');
  }
  if (pure.includes(folder)) globals.push('window', 'document', 'localStorage', 'fetch');
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', ...globals],
    },
  };
});

export default defineConfig(
  { ignores: ['dist', '.practice', '.failure', '.cache'] },
  javascript.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      // With `noUncheckedIndexedAccess`, `!` is how a loop says that its index is in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: {
      globals: {
        process: 'readonly',
        console: 'readonly',
        require: 'readonly',
        __dirname: 'readonly',
      },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  boundaries,
);
