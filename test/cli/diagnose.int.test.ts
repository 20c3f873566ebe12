import { test } from 'vitest';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';

test.each([
  [{}, 'There is no page.html in ".failure"'],
  [{ '.failure/page.html': '\n<!-- fivegreen game: wordle -->\n' }, 'holds no page'],
])('diagnose refuses the folder %j', async (files, message) => {
  expectRefusal(await fivegreen('diagnose', { cwd: temporaryFolder(files) }), message);
});
