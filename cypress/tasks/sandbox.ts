// The games' pages run advertisers' code, and Cypress switches Chromium's sandbox off on Linux.
import { spawnSync } from 'node:child_process';
import { withTemporaryFolder } from '../../src/files/temporary-folder';
import { addToSummary } from '../../src/repository/workflow';

const WITHOUT_SANDBOX = ['--no-sandbox', '--disable-setuid-sandbox'];
const START_TIMEOUT = 60_000;

/** Leaves the sandbox on, or throws if it cannot start. Electron has none, and nor can root have one. */
export function keepSandbox(
  browser: Cypress.Browser,
  options: Cypress.BeforeBrowserLaunchOptions,
): Cypress.BeforeBrowserLaunchOptions {
  const isOff = browser.name !== 'electron' && options.args.includes('--no-sandbox');
  if (!isOff || process.getuid?.() === 0) return options;
  requireSandbox(browser);
  options.args = options.args.filter((flag) => !WITHOUT_SANDBOX.includes(flag));
  return options;
}

/** Cypress would wait for a minute, and then say only that it cannot connect. */
function requireSandbox({ path, displayName }: Cypress.Browser): void {
  const { status, stderr } = withTemporaryFolder((profile) =>
    spawnSync(
      path,
      [
        '--headless',
        '--disable-background-networking',
        `--user-data-dir=${profile}`,
        '--dump-dom',
        'about:blank',
      ],
      { encoding: 'utf8', timeout: START_TIMEOUT },
    ),
  );
  if (status === 0) return;
  const [, said] = /(?:FATAL|ERROR)\S* (.*sandbox.*?)(?:[.!] |$)/im.exec(stderr) ?? [];
  const message =
    `${displayName} cannot start with its sandbox on${said ? `: ${said}` : ''}. ` +
    'In a workflow, use the two jobs of docs/action.md, where the browser cannot push. ' +
    'To play with no sandbox, set "browser: electron", or use --browser electron.';
  addToSummary([message]);
  throw Object.assign(new Error(message), { stack: message });
}
