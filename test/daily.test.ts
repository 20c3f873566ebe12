import { existsSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder, writeFiles } from './helpers/folders';
import {
  bareRepository,
  cloneOf,
  gameFiles,
  git,
  pushFiles,
  read,
  readmeWith,
  script,
} from './helpers/git';

const DATE = '2026-12-25';
const ANSWERS = 'wordlists/past-answers.csv';
const SIX_MISSES = Array(6).fill('crane');

function workflow() {
  const origin = bareRepository({ 'README.md': readmeWith('none'), [ANSWERS]: 'date,word\n' });
  const runner = cloneOf(`file://${origin}`, '--depth=1');
  const commit = (files) => (writeFiles(runner, files), script(runner, ['daily', 'commit']));
  return { origin, runner, commit };
}

const win = (words) => ({
  ...gameFiles(DATE, [words]),
  'README.md': readmeWith(`won in ${words.length}`),
  [ANSWERS]: `date,word\n${DATE},kefir\n`,
});

describe('the commit', () => {
  test('holds the win and nothing else, with its number and score but not its answer', () => {
    const { origin, commit } = workflow();
    expect(commit({ ...win(['crane', 'kefir']), 'stray.txt': 'x' }).code).toBe(0);
    expect(git(origin, 'log', '-1', '--format=%B')).toBe('Wordle 2015 2/6\n\n[skip ci]');
    expect(git(origin, 'show', '--name-only', '--format=').split('\n')).toEqual(
      Object.keys(win(['kefir'])).sort(),
    );
  });

  test('holds a lost game too, and is not made when nothing changed', () => {
    const { origin, commit } = workflow();
    expect(commit({}).said).toContain('Nothing new');
    commit(gameFiles(DATE, [SIX_MISSES]));
    expect(git(origin, 'log', '--format=%s')).toBe('Wordle 2015 X/6, lost\nChange');
  });

  test('is rebased when its push loses a race', () => {
    const { origin, commit } = workflow();
    pushFiles(origin, { 'notes.md': 'mine', [ANSWERS]: 'date,word\n2026-12-24,stone\n' });
    expect(commit(win(['crane', 'kefir'])).code).toBe(0);
    expect(git(origin, 'log', '--format=%s')).toBe('Wordle 2015 2/6\nChange\nChange');
    expect(git(origin, 'show', `main:${ANSWERS}`)).toBe(
      `date,word\n2026-12-24,stone\n${DATE},kefir`,
    );
  });

  test('never rewrites a win that got there first', () => {
    const { origin, commit } = workflow();
    const first = win(['crane', 'tiger', 'kefir']);
    pushFiles(origin, first);
    expect(commit(win(['kefir'])).code).toBe(0);
    const after = cloneOf(origin);
    expect(JSON.parse(read(after, `results/${DATE}.json`)).attempts[0].rows).toHaveLength(3);
    expect(read(after, 'screenshots/latest.png')).toBe(first['screenshots/latest.png']);
  });

  test("keeps the rows of another run's loss, so the score is not flattered", () => {
    const { origin, commit } = workflow();
    pushFiles(origin, gameFiles(DATE, [SIX_MISSES]));
    expect(commit(win(['tiger', 'kefir'])).code).toBe(0);
    expect(git(origin, 'show', 'main:README.md')).toContain('won in 8 on a retry');
  });

  test('fails with advice when the push is refused', () => {
    const { origin, commit } = workflow();
    git(origin, 'config', 'receive.hideRefs', 'refs/heads');
    expect(commit(win(['kefir']))).toMatchObject({
      code: 1,
      said: expect.stringMatching(/^The push was refused\. Check/),
    });
  });

  test('leaves no token on disk', () => {
    const { runner } = workflow();
    writeFiles(runner, win(['kefir']));
    const env = { PUSH_TOKEN: 'secret', GITHUB_SERVER_URL: 'http://127.0.0.1:9' };
    expect(script(runner, ['daily', 'commit'], env).code).toBe(0);
    expect(read(runner, '.git/config')).not.toMatch(/extraheader|secret/);
  });
});

describe('the gate', () => {
  const dateIn = (timeZone) => new Date().toLocaleDateString('sv', { timeZone });

  function gate(files, env) {
    const folder = temporaryFolder(files);
    const paths = {
      GITHUB_OUTPUT: path.join(folder, 'output'),
      GITHUB_STEP_SUMMARY: path.join(folder, 'summary'),
    };
    script(folder, ['daily', 'gate'], { GITHUB_EVENT_NAME: 'schedule', ...paths, ...env });
    const output = existsSync(paths.GITHUB_OUTPUT) ? read(folder, 'output') : '';
    return { output, summary: read(folder, 'summary') };
  }

  test("stops a scheduled run when the day is won in the owner's time zone", () => {
    // These two zones never share a date.
    const files = gameFiles(dateIn('Pacific/Kiritimati'), [['kefir']]);
    expect(gate(files, { TZ: 'Pacific/Kiritimati' }).output).toBe('play=false\n');
    expect(gate(files, { TZ: 'Pacific/Pago_Pago' }).output).toBe('play=true\n');
  });

  test('lets a lost day be played again', () => {
    expect(gate(gameFiles(dateIn('UTC'), [SIX_MISSES]), { TZ: 'UTC' }).output).toBe('play=true\n');
  });

  test("tells a fork's new owner why an inherited win stands in the way", () => {
    const files = gameFiles(dateIn('UTC'), [['kefir']], { repository: 'upstream/fivegreen' });
    const env = {
      TZ: 'UTC',
      GITHUB_EVENT_NAME: 'workflow_dispatch',
      GITHUB_REPOSITORY: 'me/fivegreen',
    };
    expect(gate(files, env)).toEqual({
      output: 'play=true\n',
      summary: expect.stringContaining('Start my own record'),
    });
  });

  test('names a bad setting before anything is installed', () => {
    expect(gate({}, { TZ: 'Europe/Narnia' })).toEqual({
      output: '',
      summary: expect.stringContaining('TZ is "Europe/Narnia"'),
    });
  });
});
