import javascript from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

// Which folder may import which is in .dependency-cruiser.js. These keep the globals apart.
const NODE = ['process', 'Buffer', 'require', '__dirname'];
const CYPRESS = ['cy', 'Cypress'];
const BROWSER = ['window', 'document', 'localStorage'];

const without = (globals, folders) => ({
  files: folders.map((folder) => `src/${folder}/**`),
  rules: { 'no-restricted-globals': ['error', ...globals] },
});

export default defineConfig(
  { ignores: ['dist', '.practice', '.failure', '.cache'] },
  javascript.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      'no-duplicate-imports': 'error',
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
        module: 'readonly',
        __dirname: 'readonly',
      },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  without(
    [...NODE, ...CYPRESS, ...BROWSER, 'fetch'],
    ['common', 'game', 'solver', 'analysis', 'bot/shared'],
  ),
  without([...NODE, ...CYPRESS], ['page', 'bot/browser', 'site', 'practice/page']),
  without([...CYPRESS, ...BROWSER], ['bot/node']),
);
