import path from 'node:path';
import { expect, test } from 'vitest';
import { fivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';

import { ownDisplay } from '../helpers/cypress';
import { serve } from '../helpers/git-server';

test('diagnose reads each saved page with no script and no network, and obeys --press', async () => {
  const requests = [];
  const url = await serve((request, response) => response.end(String(requests.push(request.url))));
  const row = `<p style="display: flex; margin: 4px">${'<b style="width: 50px; height: 50px"></b>'.repeat(5)}</p>`;
  const cwd = temporaryFolder({
    '.failure/page.html': `<link rel="stylesheet" href="${url}/a.css"><img src="${url}/b.png">${row.repeat(6)}
      <div style="position: fixed; inset: 0"><button>Subscribe</button><button>Join now</button></div>
      <script>document.querySelector('div').remove()</script>`,
    'unreadable.html': row.replaceAll('</b>', '42</b>') + row.repeat(5),
    '.failure/quordle/page.html': `${row.repeat(9)}<!-- fivegreen game: quordle -->`,
  });
  const { code, stdout } = await fivegreen(
    ['diagnose', '.failure', '--press', 'join NOW', '--press', '#gone'],
    { cwd, env: ownDisplay() },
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

  const unreadable = await fivegreen('diagnose unreadable.html', { cwd, env: ownDisplay() });
  expect(unreadable.stdout).toContain('has the shape of Wordle, but the bot cannot read its tiles');
});
