// `daily commit` changes nothing of the owner's, and exit 0 means that the remote has every win.
import { lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { addDays, today } from '../../src/game/calendar';
import { WORDLE } from '../../src/game/games';
import { addPastAnswers } from '../../src/past-answers/store';
import { END_MARKER, START_MARKER, withSection } from '../../src/record/markers';
import { requireFreeNames } from '../../src/record/node/own-files';
import { shrinkPicture } from '../../src/record/node/pictures';
import { readResults } from '../../src/record/node/results';
import { Git } from '../../src/repository/git';
import { RecordPaths } from '../../src/repository/record-paths';
import { outcomeOf } from '../../src/repository/workflow';
import { withWorktree } from '../../src/repository/worktree';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { temporaryFolder, writeFiles } from '../helpers/folders';
import {
  bareRepository,
  cloneOf,
  commitFiles,
  gameFiles,
  git,
  pushFiles,
  read,
  readmeWith,
} from '../helpers/git';
import { PLACES, renderedAround } from '../helpers/readmes';
import { blankPicture, dayOf, filesOf } from '../helpers/record';
import {
  addHook,
  attemptsIn,
  bytesOf,
  DATE,
  filesIn,
  originWith,
  PAST_ANSWERS,
  RESULT,
  runOf,
  settingsIn,
  shown,
  subjectsIn,
  win,
} from '../helpers/repository';

const PICTURE = `screenshots/${DATE}.png`;
const GAME = gameFiles(DATE, [['crane', 'kefir']]);
const WIN = win(['crane', 'kefir']);

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

const commitIn = (cwd, env) => fivegreen('daily commit --json', { cwd, env });

describe('for any repository and working tree', () => {
  const NAMES = [
    'code.ts',
    'results/thesis.csv',
    'results/quordle/notes.json',
    'screenshots/me.png',
    'screenshots/latest.png',
    'screenshots/2026-01-01.png',
    'screenshots/card-light.svg',
    'wordlists/mine.txt',
  ];
  const someFiles = (text) =>
    fc
      .subarray(NAMES, { maxLength: 3 })
      .map((names) => Object.fromEntries(names.map((name) => [name, `${text}\r\n${name}`])));
  const repositories = fc.record({
    committed: someFiles('committed'),
    pushedMeanwhile: someFiles('pushed meanwhile'),
    edited: someFiles('edited'),
    isStaged: fc.boolean(),
    readme: fc.constantFrom('README.md', 'readme.md', '.github/README.md'),
    intro: fc.constantFrom(
      'Hi.',
      `It starts at ${START_MARKER} below.\n\nMine.`,
      `~~~\n${START_MARKER}\n${END_MARKER}\n~~~`,
    ),
    place: fc.constantFrom(...Object.values(PLACES)),
    isReadmeEdited: fc.boolean(),
    attributes: fc.constantFrom('', '* text eol=lf\n', '* text eol=crlf\n', '* text=auto\n'),
    hasUnpushedWin: fc.constantFrom(false, false, false, true),
  });

  test("every byte of the owner's stays, and success means that the wins are whole", async () => {
    const outcomes = new Set();
    const holds = async ({ committed, pushedMeanwhile, edited, readme, intro, ...choices }) => {
      const readmeAfter = (text) => `${text}\n\n${choices.place}`;
      const origin = bareRepository({ ...committed, [readme]: readmeAfter(intro) });
      const { folder, commit } = runOf(origin);
      pushFiles(origin, { ...pushedMeanwhile, '.gitattributes': choices.attributes });
      if (choices.hasUnpushedWin) {
        commitFiles(folder, filesOf(dayOf(WORDLE, ['kefir'], { date: '2026-12-24' })));
      }
      writeFiles(folder, {
        ...edited,
        ...(choices.isReadmeEdited && { [readme]: readmeAfter('New.') }),
      });
      if (choices.isStaged) git(folder, 'add', '--all');
      const theirs = NAMES.filter((name) => filesIn(origin).includes(name));
      const ownersOnRemote = () => [
        ...theirs.map((name) => bytesOf(origin, name)),
        withSection(String(bytesOf(origin, readme)), ''),
        renderedAround(String(bytesOf(origin, readme)).slice(intro.length)),
      ];
      const before = ownersOnRemote();

      const picture = `\x89PNG\r\n\x1a\n`;
      const { problems } = await commit({ [RESULT]: GAME[RESULT], [PICTURE]: picture });

      expect(ownersOnRemote()).toEqual(before);
      for (const [name, text] of Object.entries(edited)) expect(read(folder, name)).toBe(text);
      if (choices.isReadmeEdited) expect(read(folder, readme)).toBe(readmeAfter('New.'));
      expect(read(folder, RESULT).replaceAll('\r', '')).toBe(GAME[RESULT]);
      outcomes.add(problems.length === 0);
      if (problems.length > 0) return;
      expect(choices.hasUnpushedWin).toBe(false);
      expect(shown(origin, readme)).toContain('2/6');
      expect([String(bytesOf(origin, PICTURE)), attemptsIn(origin)]).toEqual([
        picture,
        [['crane', 'kefir']],
      ]);
    };
    await fc.assert(fc.asyncProperty(repositories, holds), { numRuns: 10 });
    expect(outcomes.size).toBe(2);
  });
});

test('old days are not written out, and still count', async () => {
  const days = Array.from({ length: 40 }, (_, age) =>
    dayOf(WORDLE, ['kefir'], { date: addDays(DATE, -age - 1) }),
  );
  const origin = originWith({ ...filesOf(...days), 'results/2026-01-01.json': 'damaged' });
  const { folder, commit } = runOf(origin);
  const paths = new RecordPaths(folder, { folder });
  const dates = [days[30].date];
  withWorktree(Git.open(folder), { commit: 'HEAD', paths, dates }, ({ top, otherDays }) => {
    expect(readdirSync(path.join(top, 'screenshots'))).toHaveLength(11);
    expect(otherDays(WORDLE)).toHaveLength(29);
  });
  await commit(WIN);
  expect(shown(origin, 'README.md')).toContain('(best 41). Played 41, mean 1.02.');
});

describe("the owner's work in the checkout", () => {
  test('a corrected past answer is kept', async () => {
    const origin = originWith({ [PAST_ANSWERS]: 'date,word\n2026-12-01,stone\n' });
    const { folder, commit } = runOf(origin);
    const corrected = `date,word\n2026-12-01,stony\n${DATE},kefir\n`;
    const { warnings, problems } = await commit({ ...GAME, [PAST_ANSWERS]: corrected });
    expect([warnings, problems]).toEqual([
      [expect.stringContaining(`changes to ${PAST_ANSWERS}`)],
      [],
    ]);
    expect(read(folder, PAST_ANSWERS)).toBe(corrected);
  });

  test('an unfinished merge is still there', async () => {
    const origin = originWith();
    const { folder, commit } = runOf(origin);
    git(folder, 'switch', '--create', 'idea');
    commitFiles(folder, { 'idea.txt': 'x' });
    git(folder, 'switch', 'main');
    git(folder, 'merge', '--no-ff', '--no-commit', 'idea');
    expect((await commit(WIN)).warnings).toEqual([expect.stringContaining('middle of a merge')]);
    expect(git(folder, 'rev-parse', 'MERGE_HEAD')).toBe(git(folder, 'rev-parse', 'idea'));
    expect(filesIn(origin)).not.toContain('idea.txt');
  });
});

describe("the owner's files", () => {
  test.each(['screenshots/latest.png', 'screenshots/card-dark.svg'])(
    '%s stops the commit, which names out',
    async (name) => {
      const origin = originWith({ [name]: 'mine' });
      const { problems } = await runOf(origin).commit({
        [RESULT]: GAME[RESULT],
        [PICTURE]: GAME[PICTURE],
      });
      expect(problems).toEqual([expect.stringMatching(`${name} is not part of .* "out: wordle"`)]);
      expect(subjectsIn(origin)).toEqual(['Change']);
    },
  );

  test("a picture under today's name stops the run before it plays", async () => {
    const cwd = temporaryFolder({ [`screenshots/${today()}.png`]: 'mine' });
    expectRefusal(
      await fivegreen('daily gate', { cwd, env: { WORDLE_LIVE: 'true' } }),
      '"out: wordle"',
    );
  });

  test("the bot's own latest picture is none of them, with its day removed or packed again", () => {
    const taken = shrinkPicture(blankPicture(), 40_000);
    const yesterday = filesOf(dayOf(WORDLE, ['kefir'], { date: '2026-12-24' }));
    const repacked = PNG.sync.write(PNG.sync.read(blankPicture()), { deflateLevel: 1 });
    for (const files of [
      { 'screenshots/latest.png': taken },
      { ...yesterday, 'screenshots/latest.png': repacked },
    ]) {
      expect(() => requireFreeNames(temporaryFolder(files), WORDLE, DATE)).not.toThrow();
    }
  });

  test("a rule that all files are text does not damage the checkout's picture", async () => {
    const { folder, commit } = runOf(originWith({ '.gitattributes': '* text eol=crlf\n' }));
    await commit({ [RESULT]: GAME[RESULT], [PICTURE]: blankPicture() });
    expect(readFileSync(path.join(folder, PICTURE))).toEqual(blankPicture());
  });

  test('a README and an answers file that are links stay links', async () => {
    const origin = bareRepository({ 'about/me.md': readmeWith('old'), 'used.csv': 'date,word\n' });
    const owner = cloneOf(origin);
    mkdirSync(path.join(owner, 'wordlists'));
    symlinkSync('about/me.md', path.join(owner, 'README.md'));
    symlinkSync('../used.csv', path.join(owner, PAST_ANSWERS));
    commitFiles(owner, {});
    git(owner, 'push');

    const { folder, commit } = runOf(origin);
    addPastAnswers(path.join(folder, PAST_ANSWERS), [{ date: DATE, word: 'kefir' }]);
    expect(await commit(GAME)).toMatchObject({ warnings: [], problems: [] });
    for (const link of ['README.md', PAST_ANSWERS]) {
      expect(git(origin, 'ls-tree', 'main', link)).toMatch(/^120000/);
      expect(lstatSync(path.join(folder, link)).isSymbolicLink()).toBe(true);
    }
    expect(shown(origin, 'about/me.md') + shown(origin, 'used.csv')).toMatch(/2\/6.*kefir/s);
  });

  test('results that are a submodule fail the commit', async () => {
    const origin = originWith();
    const { folder } = runOf(origin);
    git(folder, 'update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},results`);
    git(folder, 'commit', '--message', 'Add a submodule');
    git(folder, 'push');
    writeFiles(folder, GAME);
    const { code, json } = await commitIn(folder, { WORDLE_LIVE: 'true' });
    expect(code).toBe(1);
    expect(json).toMatchObject({
      outcome: 'failed',
      commit: null,
      problems: [expect.stringContaining('results is a submodule')],
    });
  });

  test('a result that Git LFS holds is named as that', () => {
    const folder = temporaryFolder({
      [RESULT]: 'version https://git-lfs.github.com/spec/v1\noid sha256:1\n',
    });
    expect(readResults(folder, WORDLE).problems).toEqual([expect.stringContaining('git lfs pull')]);
  });
});

describe("the owner's settings", () => {
  test('push.followTags pushes no tag', async () => {
    const origin = originWith();
    const { folder, commit } = runOf(origin);
    git(folder, 'config', 'push.followTags', 'true');
    git(folder, 'tag', '--annotate', '--message', 'Not yet', 'secret');
    await commit(WIN);
    expect([git(origin, 'tag'), subjectsIn(origin)[0]]).toEqual(['', 'Wordle 2015 2/6']);
  });

  test('the author, the signature and the subject are theirs', async () => {
    const origin = originWith();
    const { folder, commit } = runOf(origin, { WORDLE_COMMIT_MESSAGE: 'chore: {games} $&' });
    const signer = 'cat > /dev/null; printf "\\n[GNUPG:] SIG_CREATED \\n" >&2; echo signed by me';
    addHook(path.join(folder, '.git'), 'signer', signer);
    git(folder, 'config', 'gpg.program', path.join(folder, '.git/hooks/signer'));
    git(folder, 'config', 'commit.gpgsign', 'true');
    vi.stubEnv('GIT_AUTHOR_NAME', 'Owner');
    await commit(WIN);
    expect(git(origin, 'cat-file', 'commit', 'main')).toMatch(
      /author Owner <.*gpgsig signed by me\n\nchore: Wordle 2015 2\/6 \$&\n/s,
    );
  });

  test('a changed one redraws the section, once', async () => {
    const origin = originWith();
    await runOf(origin).commit(WIN);
    const { commit } = runOf(origin, { WORDLE_SHOW: 'line' });
    await commit();
    await commit();
    expect(subjectsIn(origin)).toEqual(['Redraw the record', 'Wordle 2015 2/6', 'Change']);
    expect(shown(origin, 'README.md')).not.toContain('<img');
  });
});

describe('the day of the commit', () => {
  const setClock = (time) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });

  test('can be the one after the win', async () => {
    const { folder, commit } = runOf(originWith());
    setClock('2026-12-26T00:01');
    const report = await commit(WIN);
    expect(outcomeOf(settingsIn(folder), report)).toMatchObject({ outcome: 'won', score: '2/6' });
  });

  test('ends the streak, even if no guess was played', async () => {
    const origin = originWith();
    setClock(`${DATE}T12:00`);
    await runOf(origin).commit(WIN);
    expect(shown(origin, 'README.md')).toContain('Streak 1');
    setClock('2027-01-04T12:00');
    await runOf(origin).commit();
    expect(shown(origin, 'README.md')).toContain('Streak 0');
  });
});
