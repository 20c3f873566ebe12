import { existsSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { QUORDLE } from '../../src/game/games';
import { commitRun } from '../../src/repository/commit';
import { temporaryFolder, writeFiles } from '../helpers/folders';
import { cloneOf, commitFiles, gameFiles, git, pushFiles, read, readmeWith } from '../helpers/git';
import {
  addHook,
  attemptsIn,
  DATE,
  filesIn,
  originWith,
  PAST_ANSWERS,
  QUORDLE_WIN,
  refusePushes,
  RESULT,
  runOf,
  settingsIn,
  shown,
  SIX_MISSES,
  subjectsIn,
  win,
  within,
} from '../helpers/repository';

const PICTURE = `screenshots/${DATE}.png`;
const WIN = win(['crane', 'kefir']);

describe('the commit', () => {
  test('holds the record and nothing else, with the score but not the answer', async () => {
    const origin = originWith();
    const { folder, commit } = runOf(origin);
    const report = await commit({ ...WIN, 'stray.txt': 'x', 'results/notes.txt': 'x' });

    expect(report).toMatchObject({ commit: git(origin, 'rev-parse', 'main'), problems: [] });
    expect(git(origin, 'log', '-1', '--format=%an: %B')).toBe(
      'github-actions[bot]: Wordle 2015 2/6\n\n[skip ci]',
    );
    expect(filesIn(origin).filter((file) => !file.endsWith('.svg'))).toEqual(
      Object.keys(WIN).sort(),
    );
    expect(shown(origin, 'README.md')).toContain('2/6');
    expect(git(folder, 'status', '--short', '--branch')).toBe(
      '## main...origin/main\n?? results/notes.txt\n?? stray.txt',
    );
  });

  test("names each game, and one's loss does not keep another's win out", async () => {
    const origin = originWith();
    const quordle = gameFiles(DATE, [QUORDLE_WIN], { game: QUORDLE });
    await runOf(origin).commit({ ...gameFiles(DATE, [SIX_MISSES]), ...quordle });
    expect(subjectsIn(origin)[0]).toBe('Wordle 2015 X/6, lost; Quordle 1796 5/9');
    expect(filesIn(origin)).toEqual(expect.arrayContaining([RESULT, ...Object.keys(quordle)]));
  });

  test("holds a failed run's rows, which the next run's win then includes", async () => {
    const origin = originWith();
    await runOf(origin).commit(gameFiles(DATE, [['crane']]));
    await runOf(origin).commit(gameFiles(DATE, [['crane'], ['tiger', 'kefir']]));
    expect(subjectsIn(origin)).toEqual([
      'Wordle 2015 3/6',
      'Wordle 2015 unfinished after 1',
      'Change',
    ]);
  });

  test('can be a picture alone, or past answers alone', async () => {
    const origin = originWith({ [RESULT]: WIN[RESULT] });
    const { commit } = runOf(origin);
    await commit({ [PICTURE]: WIN[PICTURE] });
    await commit({ [PAST_ANSWERS]: 'date,word\n2026-12-01,stone\n' });
    expect(subjectsIn(origin)).toEqual([
      'Add past answers',
      'Add the picture of Wordle 2015',
      'Change',
    ]);
    expect(shown(origin, 'screenshots/latest.png')).toBe(WIN[PICTURE]);
  });

  test('never holds a practice game', async () => {
    const origin = originWith();
    const { commit } = runOf(origin, { WORDLE_LIVE: 'false' });
    const report = await commit(gameFiles(DATE, [['kefir']], { practice: true }));
    expect([report.message, ...subjectsIn(origin)]).toEqual(['Nothing new to commit.', 'Change']);
  });

  test('after a first run that was refused says that the bot has not won yet', async () => {
    const origin = originWith();
    await runOf(origin).commit();
    expect(shown(origin, 'README.md')).toContain('has not won yet');
  });

  test('tells the owner of a README without markers what to add', async () => {
    const origin = originWith({ 'README.md': '# Me\n' });
    const { warnings } = await runOf(origin).commit(gameFiles(DATE, [['kefir']]));
    expect(warnings).toEqual([expect.stringContaining('<!-- fivegreen:start -->')]);
    expect(shown(origin, 'README.md')).toBe('# Me');
  });

  test("neither takes nor loses the owner's own edits", async () => {
    const origin = originWith({ 'code.ts': 'one' });
    const { folder, commit } = runOf(origin);
    const mine = { 'README.md': readmeWith('won', 'Half written.'), 'code.ts': 'two' };
    const { warnings } = await commit({ ...WIN, ...mine });
    expect(warnings).toEqual([expect.stringContaining('changes to README.md')]);
    expect(shown(origin, 'README.md') + shown(origin, 'code.ts')).not.toMatch(/Half|two/);
    for (const [name, text] of Object.entries(mine)) expect(read(folder, name)).toBe(text);
  });
});

describe('an obstacle to "git add"', () => {
  const OBSTACLES = {
    'a stale lock': { '.git/index.lock': '' },
    'an ignored folder': { '.gitignore': 'results/\nwordlists\n' },
    'a rule that ignores pictures': { '.git/info/exclude': '*.png\n*.svg\n' },
  };
  test.each(Object.entries(OBSTACLES))('%s keeps nothing out', async (_, obstacle) => {
    const origin = originWith();
    await runOf(origin).commit({ ...WIN, ...obstacle });
    expect(filesIn(origin)).toEqual(expect.arrayContaining(Object.keys(WIN)));
  });

  test('a sparse checkout keeps nothing out', async () => {
    const origin = originWith({ 'code/one.ts': '', ...gameFiles('2026-12-24', [['kefir']]) });
    const { folder, commit } = runOf(origin);
    git(folder, 'sparse-checkout', 'set', 'code');
    const before = filesIn(origin);
    await commit(WIN);
    expect(filesIn(origin)).toEqual(expect.arrayContaining([...before, ...Object.keys(WIN)]));
  });

  test('a file that git cannot store is a failure', async () => {
    const origin = originWith({ '.gitattributes': '*.png filter=full\n' });
    const { folder, commit } = runOf(origin);
    git(folder, 'config', 'filter.full.clean', 'echo No space left on device >&2; false');
    git(folder, 'config', 'filter.full.required', 'true');
    await expect(commit(WIN)).rejects.toThrow(/"git add" failed: No space left/);
    expect(read(folder, RESULT)).toBe(WIN[RESULT]);
  });

  test('a new result that cannot be read is a failure, and the other games are committed', async () => {
    const origin = originWith({ 'results/2026-01-01.json': 'damaged long ago' });
    const { problems } = await runOf(origin).commit({
      ...WIN,
      [`results/quordle/${DATE}.json`]: '{"version": 1, "ga',
    });
    expect(problems).toEqual([expect.stringContaining(`results/quordle/${DATE}.json`)]);
    expect(subjectsIn(origin)[0]).toBe('Wordle 2015 2/6');
  });
});

describe('a remote that refuses', () => {
  test('is tried again after a wait', async () => {
    const origin = originWith();
    refusePushes(origin, 2);
    const started = Date.now();
    await runOf(origin).commit(WIN, { waits: [0.2, 0.4] });
    expect(Date.now() - started).toBeGreaterThanOrEqual(450);
    expect(subjectsIn(origin)).toEqual(['Wordle 2015 2/6', 'Change']);
  });

  test('fails the run with advice, and gets the game from a rerun', async () => {
    const origin = originWith();
    const { commit } = runOf(origin);
    refusePushes(origin, 3);
    await expect(commit(WIN)).rejects.toThrow(/^The push was refused\. Check/);
    expect((await commit()).message).toBe('Committed and pushed "Wordle 2015 2/6".');
  });

  test('a push that arrived although it seemed to fail is not made again', async () => {
    const origin = originWith();
    const { folder, commit } = runOf(origin);
    const pushAndFail = 'read _ commit ref _; git push --no-verify origin "$commit:$ref"; exit 1';
    addHook(path.join(folder, '.git'), 'pre-push', pushAndFail);
    expect((await commit(gameFiles(DATE, [SIX_MISSES]))).message).toContain('Committed');
    expect(attemptsIn(origin)).toEqual([SIX_MISSES]);
  });

  test.each([{}, { '.git/index.lock': '' }])('a second commit adds nothing: %o', async (lock) => {
    const origin = originWith();
    const { commit } = runOf(origin);
    await commit({ ...gameFiles(DATE, [SIX_MISSES]), ...lock });
    expect(await commit()).toMatchObject({ commit: undefined, problems: [] });
    expect(attemptsIn(origin)).toEqual([SIX_MISSES]);
  });
});

describe('commits that the remote does not have', () => {
  function originWithMistake() {
    const origin = originWith();
    pushFiles(origin, { 'mistake.txt': 'x', ...win(['kefir'], '2026-12-24') });
    return origin;
  }

  function expectOnlyTheWin(origin) {
    expect(subjectsIn(origin)).toEqual(['Wordle 2015 2/6', 'Change']);
    expect(filesIn(origin).join() + shown(origin, PAST_ANSWERS)).not.toMatch(/mistake|12-24/);
  }

  const ANSWERS = { [PAST_ANSWERS]: `date,word\n2026-12-24,kefir\n${DATE},kefir\n` };

  test('one that a forced push removed during the run does not come back', async () => {
    const origin = originWithMistake();
    const { commit } = runOf(origin);
    git(origin, 'update-ref', 'refs/heads/main', 'main~');
    await commit({ ...WIN, ...ANSWERS });
    await commit();
    expectOnlyTheWin(origin);
  });

  test('nor does one that was removed between the fetch and the push', async () => {
    const origin = originWithMistake();
    const { folder, commit } = runOf(origin);
    const root = git(origin, 'rev-parse', 'main~');
    const setBack = `[ -e once ] || { touch once; git --git-dir "${origin}" branch -f main ${root}; }`;
    git(folder, 'config', 'remote.origin.receivepack', `${setBack}; git-receive-pack`);
    await commit({ ...WIN, ...ANSWERS });
    expectOnlyTheWin(origin);
  });

  test("unpushed ones stay the owner's to push, with the results in them", async () => {
    const origin = originWith();
    const { folder, commit } = runOf(origin, { WORDLE_LIVE: 'false' });
    commitFiles(folder, { 'mistake.txt': 'x', ...win(['kefir'], '2026-12-24') }, 'Mine');
    const unpushed = [expect.stringMatching(/12-24\.json is in a commit that is not pushed/)];
    expect((await commit()).problems).toEqual(unpushed);
    expect((await commit({ ...WIN, ...ANSWERS })).problems).toEqual(unpushed);
    expectOnlyTheWin(origin);
    expect(subjectsIn(folder)[0]).toBe('Mine');
  });
});

describe('a racing push', () => {
  async function race(theirs, ours) {
    const origin = originWith();
    const { commit } = runOf(origin);
    pushFiles(origin, theirs);
    return { origin, report: await commit(ours) };
  }

  test('keeps its files and its answers', async () => {
    const theirs = { 'notes.md': 'mine', [PAST_ANSWERS]: 'date,word\n2026-12-24,stone\n' };
    const { origin } = await race(theirs, WIN);
    expect(subjectsIn(origin)).toEqual(['Wordle 2015 2/6', 'Change', 'Change']);
    expect(shown(origin, 'notes.md')).toBe('mine');
    expect(shown(origin, PAST_ANSWERS)).toBe(`date,word\n2026-12-24,stone\n${DATE},kefir`);
  });

  test('with damaged past answers does not cost the win', async () => {
    const damaged = 'date,word\n2026-12-23,stone\n2026-12-24,"ti';
    const { origin, report } = await race({ [PAST_ANSWERS]: damaged }, WIN);
    expect(report.problems).toEqual([]);
    expect(report.warnings.join()).toMatch(/past answers are not committed.*origin:\/?wordlists/);
    expect([shown(origin, PAST_ANSWERS), attemptsIn(origin)]).toEqual([
      damaged,
      [['crane', 'kefir']],
    ]);
  });

  test.each(['{"version": 2}', '<<<<<<<'])('with the result %s does not either', async (text) => {
    const { origin } = await race({ [RESULT]: text }, WIN);
    expect(shown(origin, RESULT)).toBe(text);
    expect(attemptsIn(origin, `results/${DATE}.2.json`)).toEqual([['crane', 'kefir']]);
  });

  test("that blocks one game's folder does not cost the other games", async () => {
    const quordle = gameFiles(DATE, [QUORDLE_WIN], { game: QUORDLE });
    const { origin, report } = await race({ 'results/quordle': 'a file' }, { ...WIN, ...quordle });
    expect(report.problems).toEqual([expect.stringMatching(/^Quordle 1796 is not committed/)]);
    expect(subjectsIn(origin)[0]).toBe('Wordle 2015 2/6');
  });

  test.each([[['crane']], [['crane', 'kefir']]])(
    'of the same opening counts apart from %j',
    async (ours) => {
      const origin = originWith();
      const [first, second] = [runOf(origin), runOf(origin)];
      await first.commit(gameFiles(DATE, [['crane']]));
      await second.commit(gameFiles(DATE, [ours]));
      expect(attemptsIn(origin)).toEqual([['crane'], ours]);
    },
  );

  test("of a loss is counted in the subject's and the README's score", async () => {
    const ours = win(['tiger', 'stone', 'kefir']);
    const { origin } = await race(gameFiles(DATE, [SIX_MISSES]), ours);
    expect(subjectsIn(origin)[0]).toBe('Wordle 2015 X/6, won in 9 on a retry');
    expect(shown(origin, 'README.md')).toContain('won in 9 on a retry');
  });

  test('of a win stands, and ours is not said to be committed', async () => {
    const first = win(['crane', 'tiger', 'kefir']);
    const origin = originWith();
    const ours = runOf(origin);
    await runOf(origin).commit(first);
    const report = await ours.commit(WIN);
    expect(report).toMatchObject({ commit: undefined, days: [], problems: [] });
    expect(report.message).toContain('earlier win');
    for (const file of [RESULT, PICTURE]) expect(shown(origin, file)).toBe(first[file].trim());
  });

  test('that deletes the README keeps it deleted', async () => {
    const origin = originWith();
    const { folder, commit } = runOf(origin);
    const owner = cloneOf(origin);
    rmSync(path.join(owner, 'README.md'));
    commitFiles(owner, {});
    git(owner, 'push');
    await commit(WIN);
    expect(filesIn(origin)).toContain(RESULT);
    expect(filesIn(origin)).not.toContain('README.md');
    expect(existsSync(path.join(folder, 'README.md'))).toBe(false);
  });
});

describe('the place of the record', () => {
  test.each(['résultats', 'my "games"/[a] *', '-x', ':top'])('can be %s', async (out) => {
    const origin = originWith();
    const { folder, commit } = runOf(origin, { WORDLE_OUT: out });
    await commit(within(out, gameFiles(DATE, [['kefir']])));
    expect(subjectsIn(origin)[0]).toBe('Wordle 2015 1/6');
    expect(filesIn(origin)).toContain(`${out}/${RESULT}`);
    expect(git(folder, 'status', '--short')).toBe('');
  });

  test('can be the folder that the command runs in, or a link to one', async () => {
    const origin = originWith();
    const { folder } = runOf(origin);
    writeFiles(folder, within('games', gameFiles(DATE, [['crane']])));
    await commitRun(settingsIn(path.join(folder, 'games')));
    writeFiles(folder, within('games', gameFiles(DATE, [['crane'], ['kefir']])));
    symlinkSync('games', path.join(folder, 'link'));
    await commitRun(settingsIn(folder, { WORDLE_OUT: 'link' }));
    expect(attemptsIn(origin, `games/${RESULT}`)).toEqual([['crane'], ['kefir']]);
  });

  test('has its past answers where WORDLE_HISTORY says', async () => {
    const origin = originWith();
    await runOf(origin, { WORDLE_HISTORY: 'used.csv' }).commit({ 'used.csv': WIN[PAST_ANSWERS] });
    expect(shown(origin, 'used.csv')).toContain(`${DATE},kefir`);
  });

  test('cannot be outside the repository', async () => {
    const { commit } = runOf(originWith(), { WORDLE_OUT: temporaryFolder() });
    await expect(commit()).rejects.toThrow(/outside the repository.*Set WORDLE_OUT/);
  });
});

test.each([
  ['HEAD is detached', ['switch', '--detach']],
  ['no remote called origin', ['remote', 'remove', 'origin']],
  ['has no branch other', ['switch', '--create', 'other']],
])('it says at once: %s', async (cause, command) => {
  const { folder, commit } = runOf(originWith());
  git(folder, ...command);
  await expect(commit(WIN, { waits: [1000] })).rejects.toThrow(cause);
});

test('outside a checkout, it says so', async () => {
  const folder = temporaryFolder();
  vi.stubEnv('GIT_CEILING_DIRECTORIES', path.dirname(folder));
  await expect(commitRun(settingsIn(folder))).rejects.toThrow(/not a git checkout/);
});
