import { rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../src/game/calendar';
import { QUORDLE } from '../../src/game/games';
import { runForkStep, startOwnRecord, updateFromUpstream } from '../../src/repository/fork';
import { writeFiles } from '../helpers/folders';
import {
  cloneOf,
  commitFiles,
  gameFiles,
  git,
  pushFiles,
  read,
  readmeWith,
  script,
} from '../helpers/git';
import {
  filesIn,
  originWith,
  PAST_ANSWERS,
  QUORDLE_WIN,
  refusePushes,
  settingsIn,
  shown,
  subjectsIn,
  within,
} from '../helpers/repository';

const ME = { GITHUB_REPOSITORY: 'me/fivegreen', GITHUB_REPOSITORY_ID: '2' };
const UPSTREAM = { repository: 'upstream/fivegreen', repositoryId: '1' };
const mine = (date, details = {}) =>
  gameFiles(date, [['tiger', 'kefir']], {
    repository: 'me/fivegreen',
    repositoryId: '2',
    ...details,
  });
const theirs = (date, details = {}) =>
  gameFiles(date, [['crane', 'kefir']], { ...UPSTREAM, ...details });
const resultsIn = (repository) => filesIn(repository).filter((file) => file.endsWith('.json'));
const stateOf = (clone) => [git(clone, 'rev-parse', 'HEAD'), git(clone, 'status', '--porcelain')];

function fork(files = {}) {
  const upstream = originWith({
    ...theirs('2026-12-20'),
    'README.md': readmeWith('their win'),
    'code.ts': 'one',
    [PAST_ANSWERS]: 'date,word\n2026-12-20,kefir\n',
    ...files,
  });
  const origin = cloneOf(upstream, '--bare');
  return { upstream, origin, clone: cloneOf(origin) };
}

async function start(folder, { environment = ME, push = false, ...options } = {}) {
  const settings = settingsIn(folder, environment);
  const step = startOwnRecord({ settings, ...options });
  return (await runForkStep(step, settings, { push, waits: [0, 0] })).join('\n');
}

async function update(folder, upstream, { environment = ME, push = false } = {}) {
  const settings = settingsIn(folder, environment);
  const step = updateFromUpstream(settings, upstream);
  return (await runForkStep(step, settings, { push, waits: [0, 0] })).join('\n');
}

describe('starting my own record', () => {
  test("removes every game's inherited days, says which, and keeps the past answers", () => {
    const quordle = gameFiles('2026-12-20', [QUORDLE_WIN], { game: QUORDLE, ...UPSTREAM });
    const { origin } = fork({ ...theirs('2026-12-18'), ...quordle });
    const runner = cloneOf(`file://${origin}`, '--depth=1');
    const { code, said } = script(runner, ['fork', 'start', '--push'], ME);
    expect(said).toContain(
      'Wordle, played by upstream/fivegreen: 2 days, 2026-12-18 to 2026-12-20',
    );
    expect(said).toContain('Quordle, played by upstream/fivegreen: 1 day, 2026-12-20.');
    expect([code, ...filesIn(origin)]).toEqual([0, 'README.md', 'code.ts', PAST_ANSWERS]);
    expect(shown(origin, PAST_ANSWERS)).toContain('2026-12-20,kefir');
    expect(shown(origin, 'README.md')).not.toContain('their win');
  });

  test('can only say what it would remove', async () => {
    const { clone } = fork();
    const before = stateOf(clone);
    expect(await start(clone, { isDryRun: true })).toMatch(/would be removed[^]*1 day, 2026-12-20/);
    expect(stateOf(clone)).toEqual(before);
  });

  test('keeps my days, what cannot be read, and its picture', async () => {
    const unreadable = { ...theirs('2026-12-19'), 'results/2026-12-19.json': '{"version": 2}' };
    const { clone } = fork(unreadable);
    commitFiles(clone, mine('2026-12-21'));
    expect(await start(clone)).toContain('results/2026-12-19.json is left alone');
    expect(filesIn(clone).filter((file) => /2026/.test(file))).toEqual([
      'results/2026-12-19.json',
      'results/2026-12-21.json',
      'screenshots/2026-12-19.png',
      'screenshots/2026-12-21.png',
    ]);
  });

  test('clears the folder of WORDLE_OUT too', async () => {
    const { clone } = fork(within('résultats', theirs('2026-12-19')));
    commitFiles(clone, within('résultats', mine('2026-12-21')));
    await start(clone, { environment: { ...ME, WORDLE_OUT: 'résultats' } });
    expect(resultsIn(clone)).toEqual(['résultats/results/2026-12-21.json']);
  });

  test('never clears a result that is not committed, even an ignored one', async () => {
    const { clone } = fork({ '.gitignore': '*-21.json' });
    writeFiles(clone, { 'results/2026-12-21.json': '{}' });
    await expect(start(clone)).rejects.toThrow('results/2026-12-21.json has uncommitted changes');
  });

  test('changes nothing when it cannot commit', async () => {
    const { clone } = fork();
    const before = stateOf(clone);
    writeFiles(clone, { '.git/index.lock': '' });
    await expect(start(clone)).rejects.toThrow('index.lock');
    expect(stateOf(clone)).toEqual(before);
  });

  test('keeps a game that was pushed meanwhile', async () => {
    const { origin, clone } = fork();
    pushFiles(origin, mine('2026-12-21'));
    await start(clone, { push: true });
    expect(resultsIn(origin)).toEqual(['results/2026-12-21.json']);
  });
});

describe('which days are inherited', () => {
  const DAYS = {
    ...mine('2026-12-21', { repository: 'my-old-name/wordle' }),
    ...theirs('2026-12-22', { repositoryId: undefined }),
    ...gameFiles('2026-12-23', [['kefir']]),
  };
  const KEPT = ['21', '22', '23'].map((day) => `results/2026-12-${day}.json`);

  test("in a workflow, those with another repository's id, even if I now have its name", async () => {
    const { clone } = fork({ ...DAYS, ...theirs('2026-12-19', { repository: 'me/fivegreen' }) });
    await start(clone);
    expect(resultsIn(clone)).toEqual(KEPT);
  });

  test('in a shell, those with an id that name upstream, which has to be given', async () => {
    const { clone } = fork(DAYS);
    await expect(start(clone, { environment: {} })).rejects.toThrow('ADDRESS');
    expect(await start(clone, { environment: {}, upstream: 'upstream/misspelt' })).toMatch(
      /None was played by upstream\/misspelt[^]*played by upstream\/fivegreen/,
    );
    await start(clone, { environment: {}, upstream: 'git@example.com:Upstream/fivegreen.git' });
    expect(resultsIn(clone)).toEqual(KEPT);
  });
});

describe('updating from upstream', () => {
  test('takes the code and the prose, and keeps my record, time after time', async () => {
    const { upstream, origin, clone } = fork();
    await start(clone);
    for (const date of ['2026-12-21', '2026-12-22']) {
      commitFiles(clone, {
        ...mine(date),
        'README.md': read(clone, 'README.md').replace(
          /(start -->)[^]*(<!--)/,
          `$1\nmy ${date}\n$2`,
        ),
        [PAST_ANSWERS]: `date,word\n${date},kefir\n`,
      });
      pushFiles(upstream, {
        ...theirs(date),
        ...gameFiles(date, [QUORDLE_WIN], { game: QUORDLE, ...UPSTREAM }),
        'README.md': readmeWith(`their ${date}`, `New on ${date}.`),
        'code.ts': date,
        [PAST_ANSWERS]: `date,word\n${date},other\n`,
      });
      const data = () => git(clone, 'ls-tree', 'HEAD', 'results', 'screenshots', PAST_ANSWERS);
      const before = data();

      await update(clone, upstream, { push: true });
      expect(data()).toBe(before);
      expect(shown(origin, 'code.ts')).toBe(date);
      expect(read(clone, 'README.md')).toBe(readmeWith(`my ${date}`, `New on ${date}.`));
      expect(git(clone, 'status', '--porcelain')).toBe('');
    }
    expect(script(clone, ['fork', 'update', upstream]).said).toBe('Already up to date.\n');
  });

  test('keeps the record in WORDLE_OUT, and a README that I deleted stays deleted', async () => {
    const { upstream, clone } = fork();
    rmSync(path.join(clone, 'README.md'));
    commitFiles(clone, within('résultats', mine('2026-12-21')));
    pushFiles(upstream, {
      ...theirs('2026-12-22'),
      ...within('résultats', { ...theirs('2026-12-21'), ...theirs('2026-12-22') }),
      'README.md': 'New',
    });
    const before = git(clone, 'rev-parse', 'HEAD^{tree}');
    await update(clone, upstream, { environment: { WORDLE_OUT: 'résultats' } });
    expect(git(clone, 'rev-parse', 'HEAD^{tree}')).toBe(before);
    expect(subjectsIn(clone)[0]).toBe('Update from upstream');
  });

  test('copes with ten years of days on each side', async () => {
    const tenYears = (text) =>
      Object.fromEntries(
        Array.from({ length: 3650 }, (_, day) => addDays('2027-01-01', day)).flatMap((date) => [
          [`results/${date}.json`, text],
          [`screenshots/${date}.png`, `\0${text}`],
        ]),
      );
    const { upstream, clone } = fork();
    commitFiles(clone, tenYears('mine'));
    pushFiles(upstream, { ...tenYears('theirs'), 'code.ts': 'two' });
    await update(clone, upstream);
    expect(git(clone, 'diff', '--name-only', 'HEAD~')).toBe('code.ts');
  });

  test('names a clash in the code, and changes nothing', async () => {
    const { upstream, clone } = fork();
    commitFiles(clone, { 'code.ts': 'mine', ...mine('2026-12-21') });
    pushFiles(upstream, { 'code.ts': 'theirs', ...theirs('2026-12-22') });
    const before = stateOf(clone);
    await expect(update(clone, upstream)).rejects.toThrow('same lines of code.ts');
    expect(stateOf(clone)).toEqual(before);
  });

  test('waits out a refusal, and a rerun pushes what a failed run could not', async () => {
    const { upstream, origin, clone } = fork();
    pushFiles(upstream, { 'code.ts': 'two' });
    refusePushes(origin, 5);
    await expect(update(clone, upstream, { push: true })).rejects.toThrow('push was refused');
    expect(await update(clone, upstream, { push: true })).toContain('Pushed.');
    expect(shown(origin, 'code.ts')).toBe('two');
  });

  test('pushes an update that was made without --push', async () => {
    const { upstream, origin, clone } = fork();
    pushFiles(upstream, { 'code.ts': 'two' });
    expect(await update(clone, upstream)).toContain('Run "git push"');
    expect(await update(clone, upstream, { push: true })).toBe('Already up to date.\nPushed.');
    expect(shown(origin, 'code.ts')).toBe('two');
  });

  test('does not bring back a commit that a forced push removed', async () => {
    const { upstream, origin, clone } = fork();
    commitFiles(clone, { 'mistake.txt': 'x' });
    git(clone, 'push');
    git(origin, 'update-ref', 'refs/heads/main', 'main~');
    pushFiles(upstream, { 'code.ts': 'two' });
    await update(clone, upstream, { push: true });
    expect(shown(origin, 'code.ts')).toBe('two');
    expect(filesIn(origin)).not.toContain('mistake.txt');
  });

  test('says that HEAD is detached before it changes anything', () => {
    const { upstream, clone } = fork();
    git(clone, 'switch', '--detach');
    expect(script(clone, ['fork', 'update', '--push', upstream])).toMatchObject({
      code: 1,
      said: expect.stringMatching(/^HEAD is detached/),
    });
  });
});
