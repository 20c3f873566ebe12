import { readFileSync } from 'node:fs';

/** The programs in the library's manual, each with the output that its comments promise. */
export const EXAMPLES = [
  ...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n([^]*?)```/g),
].map(([, code]) => ({
  code,
  printed: [...code.matchAll(/; \/\/ (.*)/g)].map(([, result]) => `${result}\n`).join(''),
}));
