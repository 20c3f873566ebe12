// The commands that start Cypress, as processes.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, utimesSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { expectRefusal, fivegreen, startFivegreen } from '../helpers/cli';
import { temporaryFolder, writeFiles } from '../helpers/folders';

// Other runs of Cypress go on meanwhile, so these get a display and a cache of their own.
const apart = () => ({ XVFB_DISPLAY_NUM: '153', XDG_CONFIG_HOME: temporaryFolder() });

async function serve(respond) {
  const server = createServer(respond);
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}/` };
}

test.skipIf(process.platform === 'win32')('SIGTERM to play stops Cypress too', async () => {
  const { server, url } = await serve(() => undefined);
  const env = apart();
  const play = startFivegreen(`play --url ${url}`, { env });
  const [request] = await once(server, 'request');
  const processes = () => execFileSync('ps', ['axeww'], { encoding: 'utf8', maxBuffer: Infinity });
  expect(processes()).toContain(env.XDG_CONFIG_HOME);

  play.kill('SIGTERM');
  const [[code]] = await Promise.all([
    once(play, 'exit'),
    new Promise((closed) => request.on('close', closed)),
  ]);
  expect(code).toBe(143);
  await expect.poll(processes, { timeout: 10_000 }).not.toContain(env.XDG_CONFIG_HOME);
});

test('diagnose reads each saved page with no script and no network, and obeys --press', async () => {
  const requests = [];
  const { url } = await serve((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  const row = `<p style="display: flex; margin: 4px">${'<b style="width: 50px; height: 50px"></b>'.repeat(5)}</p>`;
  const cwd = temporaryFolder({
    '.failure/page.html': `<link rel="stylesheet" href="${url}a.css"><img src="${url}b.png">${row.repeat(6)}
      <div style="position: fixed; inset: 0"><button>Subscribe</button><button>Join now</button></div>
      <script>document.querySelector('div').remove()</script>`,
    '.failure/quordle/page.html': `${row.repeat(9)}<!-- fivegreen game: quordle -->`,
  });
  const { code, stdout } = await fivegreen(
    ['diagnose', '.failure', '--press', 'join NOW', '--press', '#gone'],
    { cwd, env: apart() },
  );
  expect(stdout).toBe(`Wordle, ${path.join('.failure/page.html')}
  The bot sees 1 board by the page's looks, with 0 rows played.
  A dialog covers the page.
  It says: "Subscribe Join now"
  "Join now" is pressed, because the setting \`press\` names it.
  "Subscribe" is not pressed.
  Nothing on the page matches "#gone" of \`press\`.
  The bot would press "Join now".

Quordle, ${path.join('.failure/quordle/page.html')}
  The bot sees no board.
  The page has 1 board, and Quordle has 4.
  Nothing covers the page.
  Nothing on the page matches "join NOW" of \`press\`.
  Nothing on the page matches "#gone" of \`press\`.
  The bot would press nothing.
`);
  expect({ code, requests }).toEqual({ code: 0, requests: [] });
});

test.each([
  [{}, 'There is no page.html in ".failure"'],
  [{ '.failure/page.html': '\n<!-- fivegreen game: wordle -->\n' }, 'holds no page'],
])('diagnose refuses the folder %j', async (files, message) => {
  expectRefusal(await fivegreen('diagnose', { cwd: temporaryFolder(files) }), message);
});

test('in a checkout, play builds again after an edit, and only then', () => {
  const checkout = temporaryFolder({
    'bin/fivegreen.js': readFileSync('bin/fivegreen.js', 'utf8'),
    'scripts/setup.js': readFileSync('scripts/setup.js', 'utf8'),
    'package.json': JSON.stringify({ scripts: { build: 'node scripts/copy.js' } }),
    'scripts/copy.js': `const fs = require('fs');
      fs.cpSync('src', 'dist/cli', { recursive: true });
      fs.writeFileSync('dist/cli/main.cache', '');`,
    'wordlists/words.txt': '',
  });
  const playWith = (word, editedAt) => {
    writeFiles(checkout, { 'src/main.js': `() => console.log('${word}')` });
    for (const name of ['src/main.js', 'src'])
      utimesSync(path.join(checkout, name), editedAt, editedAt);
    return execFileSync(process.execPath, ['bin/fivegreen.js', 'play'], {
      cwd: checkout,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  };
  expect(playWith('first', new Date(0))).toBe('first\n');
  expect(playWith('unseen', new Date(0))).toBe('first\n');
  expect(playWith('edited', new Date(Date.now() + 60_000))).toBe('edited\n');
});
