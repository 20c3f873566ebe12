// Executes a repository's workflow with act, which is told to fetch nothing and to use no Docker.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { ownDisplay, stoppedWithTest } from './cypress';
import { temporaryFolder } from './folders';
import { cloneOf, read } from './git';
import { serveRepository, TOKEN } from './git-server';
import { NOT_AS_ROOT } from './sandbox';

export const ROOT = path.resolve(import.meta.dirname, '../..');
export const hasAct = spawnSync('act', ['--version']).status === 0;

/** What each of GitHub's own actions does here. An input is in a variable of its name. */
const STAND_INS = {
  checkout: `
    header="Authorization: Basic $(printf x-access-token:%s "$token" | base64)"
    git -c http.extraheader="$header" clone --quiet "$REMOTE_URL" .
    [ "$fetch_depth" = 0 ] || git -c http.extraheader="$header" fetch --quiet --depth=1
    [ -z "$ref" ] || git checkout --quiet "\${ref#refs/heads/}"
    [ "$persist_credentials" = false ] || git config "http.$GITHUB_SERVER_URL/.extraheader" "$header"`,
  'setup-node': 'true',
  cache: 'echo "The cache has the key $key."',
  'upload-artifact': 'rm -rf "$ARTIFACTS/$name"; cp -r "$path" "$ARTIFACTS/$name"',
  'download-artifact': 'cp -r "$ARTIFACTS/$name" "$path"',
};

/** Each of those at each version that is used, as in `['actions/cache@v5', 'cache']`. */
const USED = ['action.yml', '.github/workflows/release.yml'].flatMap((file) =>
  [...read(ROOT, file).matchAll(/uses: actions\/([\w-]+)\S*@(\w+)/g)].map(([, name, version]) => [
    `actions/${name}@${version}`,
    name,
  ]),
);

/** Takes this checkout's packages and build, which saves most runs the time to make their own. */
const quickNpmScript = () => `#!/bin/sh
case "$*" in
  ci*) mkdir node_modules && ln -s "${ROOT}"/node_modules/* node_modules && touch node_modules/.package-lock.json ;;
  *build) cp -r "${ROOT}/dist" . ;;
  *) exec "${String(execFileSync('which', ['npm'])).trim()}" "$@" ;;
esac
`;

function standIn(script) {
  const inputs = ['name', 'path', 'key', 'ref', 'persist-credentials', 'fetch-depth'];
  const variables = inputs.map((name) => [name.replace('-', '_'), `\${{ inputs.${name} }}`]);
  const env = { ...Object.fromEntries(variables), token: '${{ github.token }}' };
  const action = {
    inputs: Object.fromEntries(inputs.map((name) => [name, { default: '' }])),
    runs: { using: 'composite', steps: [{ shell: 'bash', run: script, env }] },
  };
  return temporaryFolder(
    Object.fromEntries(
      ['.', 'restore', 'save'].map((folder) => [`${folder}/action.yml`, JSON.stringify(action)]),
    ),
  );
}

/**
 * Gives a function that runs a workflow of this bare repository, by default on its schedule. `actions` are the
 * folders of any further actions, by the names that the workflow uses.
 */
export async function workflowRunner(origin, { actions = {}, env = {}, vars = {}, secrets = {} }) {
  const { server, url } = await serveRepository(origin);
  const quickNpm = temporaryFolder({ npm: quickNpmScript() });
  chmodSync(path.join(quickNpm, 'npm'), 0o755);
  const standIns = USED.map(([action, name]) => [action, standIn(STAND_INS[name])]);
  const flags = (flag, values) => Object.entries(values).flatMap((pair) => [flag, pair.join('=')]);

  return async (workflow, { isRealInstall = false, profiles, event = { schedule: '' } } = {}) => {
    const artifacts = temporaryFolder();
    const args = [
      ...['--eventpath', path.join(temporaryFolder({ event: JSON.stringify(event) }), 'event')],
      ...[Object.keys(event)[0], '--workflows', `.github/workflows/${workflow}`],
      ...['--platform', 'ubuntu-24.04=-self-hosted', '--container-daemon-socket', '-'],
      ...['--no-skip-checkout', '--no-cache-server', '--action-cache-path', temporaryFolder()],
      ...flags('--local-repository', { ...Object.fromEntries(standIns), ...actions }),
      ...flags('--secret', { GITHUB_TOKEN: TOKEN, ...secrets }),
      ...flags('--var', vars),
      ...flags('--env', {
        GITHUB_SERVER_URL: server,
        GITHUB_REPOSITORY: 'me/games',
        GITHUB_REPOSITORY_ID: '7',
        GITHUB_RUN_ID: path.basename(artifacts),
        REMOTE_URL: url,
        ARTIFACTS: artifacts,
        ...env,
      }),
    ];
    const [program, ...rest] = [...NOT_AS_ROOT, 'act', ...args];
    const act = spawn(program, rest, {
      cwd: cloneOf(origin),
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        ...process.env,
        PATH: isRealInstall ? process.env.PATH : `${quickNpm}:${process.env.PATH}`,
        ACT_DISABLE_VERSION_CHECK: '1',
        npm_config_prefer_offline: 'true',
        FIVEGREEN_PACKAGED_ANSWERS: '',
        TZ: 'UTC',
        ...ownDisplay(),
        ...(profiles && { XDG_CONFIG_HOME: profiles }),
      },
    });
    stoppedWithTest(act);
    const [log, complaints, [code]] = await Promise.all([
      text(act.stdout),
      text(act.stderr),
      once(act, 'close'),
    ]);
    return { isGreen: code === 0, log: log + complaints, artifacts };
  };
}
