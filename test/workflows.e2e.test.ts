import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { json, text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addDays, puzzleNumber } from '../src/game/calendar';
import { DORDLE, OCTORDLE, QUORDLE, WORDLE } from '../src/game/games';
import { PracticeServer } from '../src/practice/server';
import { hasAct, ROOT, workflowRunner } from './helpers/act';
import { ownDisplay, stoppedWithTest } from './helpers/cypress';
import { temporaryFolder } from './helpers/folders';
import { bareRepository, cloneOf, git, pushFiles, read, readmeWith } from './helpers/git';
import { serve } from './helpers/git-server';
import { filesIn, PAST_ANSWERS, shown, subjectsIn } from './helpers/repository';
import { CAN_SANDBOX, CHROME, NOT_AS_ROOT, sandboxedRenderers } from './helpers/sandbox';

/** A zone in which it is near noon, so that no run meets midnight. Its sign is the reverse of UTC's. */
const HOURS_WEST = new Date().getUTCHours() - 12;
const TZ = `Etc/GMT${HOURS_WEST < 0 ? '' : '+'}${HOURS_WEST}`;
const TODAY = new Date().toLocaleDateString('sv', { timeZone: TZ });
const [WORDLE_WIN, QUORDLE_WIN] = [WORDLE, QUORDLE].map(
  (game) => new RegExp(`^${game.name} ${puzzleNumber(game, TODAY)} \\d/${game.turns}$`),
);

const blocksIn = (language) =>
  read(ROOT, 'docs/action.md').match(new RegExp(`(?<=\`\`\`${language}\n)[^\`]*`, 'g'));
const [TWO_JOBS, CHAT_STEPS, ONE_JOB] = blocksIn('yaml');
const OWN_COMPUTER = blocksIn('sh').find((script) => script.includes('fivegreen play'));

/** The files of fivegreen's own repository, whose past answers lack only yesterday's. */
function fivegreenFiles() {
  const names = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
    .split('\0')
    .filter((name) => name && !/^(results|screenshots|test)\//.test(name))
    .filter((name) => existsSync(path.join(ROOT, name)));
  const words = read(ROOT, 'wordlists/classic.txt').match(/^[a-z]{5}$/gm);
  const answers = Array.from(
    { length: puzzleNumber(WORDLE, TODAY) - 1 },
    (_, day) => `${addDays(WORDLE.firstDate, day)},${words[day % words.length]}\n`,
  );
  return {
    ...Object.fromEntries(names.map((name) => [name, readFileSync(path.join(ROOT, name))])),
    [PAST_ANSWERS]: `date,word\n${answers.join('')}`,
  };
}

/** The practice page, a server of puzzle files, and the settings that lead to both. */
async function practiceSites() {
  const page = await PracticeServer.start();
  onTestFinished(() => page.close());
  const datesAskedFor = [];
  const puzzles = await serve((request, response) => {
    const date = path.basename(request.url, '.json');
    datesAskedFor.push(date);
    response.end(JSON.stringify({ print_date: date, solution: 'stone' }));
  });
  const setScenarios = (quordle = {}, octordle = { everyVisit: 403 }) =>
    page.setScenarios([
      { pace: 0.05, answer: 'vaunt' },
      { pace: 0.05, game: 'quordle', ...quordle },
      { pace: 0.05, game: 'dordle' },
      { pace: 0.05, game: 'octordle', ...octordle },
    ]);
  const settings = {
    WORDLE_URL: page.urlOf(WORDLE),
    QUORDLE_URL: page.urlOf(QUORDLE),
    DORDLE_URL: page.urlOf(DORDLE),
    OCTORDLE_URL: page.urlOf(OCTORDLE),
    WORDLE_PUZZLES_URL: puzzles,
    WORDLE_LIVE: 'true',
    TZ,
  };
  return { page, setScenarios, settings, datesAskedFor };
}

function expectGreen({ isGreen, log }) {
  expect(isGreen, log).toBe(true);
}

function expectBlocked({ isGreen, log, artifacts }) {
  expect(log).toMatch(/blocked.*403/);
  expect(isGreen).toBe(false);
  expect(readdirSync(path.join(artifacts, 'failure'))).not.toEqual([]);
}

async function expectToStopAtTheGate(origin, run) {
  const before = subjectsIn(origin);
  const result = await run();
  expectGreen(result);
  expect(result.log).toContain('Nothing to do.');
  expect(result.log).not.toContain('Starting Cypress');
  expect(subjectsIn(origin)).toEqual(before);
  return result;
}

/** Runs Release on fivegreen's own repository. Gives that repository. */
async function release() {
  const origin = bareRepository({ ...fivegreenFiles(), [PAST_ANSWERS]: 'date,word\n' });
  const head_sha = git(origin, 'rev-parse', 'main');
  const run = await workflowRunner(origin, {});
  const runAfter = async (name, details) => {
    const workflow_run = {
      name,
      conclusion: 'success',
      event: 'push',
      head_branch: 'main',
      head_sha,
      ...details,
    };
    const event = { workflow_run, action: 'completed', repository: { default_branch: 'main' } };
    expectGreen(await run('release.yml', { event }));
  };

  await runAfter('Test', { conclusion: 'failure' });
  await runAfter('Test', { event: 'pull_request' });
  expect(git(origin, 'tag')).toBe('');

  pushFiles(origin, { 'action.yml': 'not tested yet' });
  await runAfter('Test');
  pushFiles(origin, { [PAST_ANSWERS]: fivegreenFiles()[PAST_ANSWERS] });
  await runAfter('Daily');
  expect(git(origin, 'diff', '--name-only', 'v1~', 'v1')).toBe(PAST_ANSWERS);
  expect(filesIn(origin).filter((name) => name.startsWith('dist/'))).toEqual([]);
  return origin;
}

/** Expects the pages of a run's browser, whose profile goes in a folder that it is given, to be confined. */
async function inSandbox(play) {
  const profiles = temporaryFolder();
  let renderers = [];
  const watch = setInterval(() => {
    const now = sandboxedRenderers(profiles);
    // A process confines itself a moment after it starts, so the last look counts.
    if (now.length > 0) renderers = now;
  }, 500);
  const result = await play(profiles).finally(() => clearInterval(watch));
  expect(renderers, result.log).toContain(true);
  return result;
}

/** Follows the manual's recipe for one's own computer, with this machine's browser and time zone. */
async function playAtHome(upstream, origin, variables, profiles) {
  const HOME = temporaryFolder({
    'wordle.sh': OWN_COMPUTER.replace('TZ=UTC WORDLE_BROWSER=chrome', `WORDLE_BROWSER=${CHROME}`),
  });
  git(HOME, 'clone', '--branch', 'v1', upstream, 'fivegreen');
  git(HOME, 'clone', origin, 'wordle');
  const [program, ...args] = [...NOT_AS_ROOT, 'sh', 'wordle.sh'];
  const caches = {
    CYPRESS_CACHE_FOLDER:
      process.env.CYPRESS_CACHE_FOLDER ?? path.join(homedir(), '.cache/Cypress'),
    npm_config_cache: path.join(homedir(), '.npm'),
    npm_config_userconfig: path.join(homedir(), '.npmrc'),
    npm_config_prefer_offline: 'true',
  };
  const env = {
    ...process.env,
    ...variables,
    ...ownDisplay(),
    ...caches,
    HOME,
    XDG_CONFIG_HOME: profiles,
  };
  const shell = stoppedWithTest(spawn(program, args, { cwd: HOME, env }));
  const [log, notes, [code]] = await Promise.all([
    text(shell.stdout),
    text(shell.stderr),
    once(shell, 'close'),
  ]);
  return { isGreen: code === 0, log: log + notes };
}

describe.runIf(hasAct || process.env.FIVEGREEN_REQUIRE_ACT)(
  'under act',
  { timeout: 900_000 },
  () => {
    test("v1 is released, and from it the README's workflow wins, stops at the gate and posts a win to a chat, and the other ways to play win too", async ({
      skip,
    }) => {
      const { page, setScenarios, settings, datesAskedFor } = await practiceSites();
      const messages = [];
      const chat = await serve(async (request, response) => {
        messages.push((await json(request)).content);
        response.end();
      });
      const ownFiles = {
        '.github/workflows/wordle.yml': TWO_JOBS,
        'README.md': readmeWith(''),
        'package.json': '{ "type": "module", "dependencies": { "mine": "file:missing" } }',
      };
      const origin = bareRepository(ownFiles);
      const upstream = await release();
      const action = cloneOf(upstream, '--branch=v1');
      rmSync(path.join(action, '.git'), { recursive: true });
      const run = await workflowRunner(origin, {
        actions: { 'OWNER/fivegreen@v1': action },
        env: settings,
        secrets: { CHAT_WEBHOOK: chat },
      });

      setScenarios();
      const push = { push: '', ref: 'refs/heads/main' };
      const won = await run('wordle.yml', { isRealInstall: true, event: push });
      expectGreen(won);
      expect(won.log).not.toContain('Building…');
      expect(shown(origin, 'README.md')).toMatch(/Played by a bot, <a href="\S+OWNER\/fivegreen">/);
      expect(subjectsIn(origin)[0]).toMatch(WORDLE_WIN);
      expect(shown(origin, 'README.md')).toContain('Tomorrow a replay');
      expect(filesIn(origin).filter((name) => !/^(results|screenshots)\//.test(name))).toEqual([
        ...Object.keys(ownFiles),
        PAST_ANSWERS,
      ]);
      expect(shown(origin, PAST_ANSWERS).split('\n')).toHaveLength(puzzleNumber(WORDLE, TODAY) + 2);
      expect(datesAskedFor).toEqual([addDays(TODAY, -1)]);

      const stopped = await expectToStopAtTheGate(origin, () =>
        run('wordle.yml', { isRealInstall: true }),
      );
      expect([won.log, stopped.log].map((log) => /added \d+ packages/.test(log))).toEqual([
        true,
        false,
      ]);

      // Wordle is won by now, so a second game gives the chat something to post.
      const withChat = TWO_JOBS.replace(
        'env: {',
        "$& WORDLE_GAMES: 'wordle,quordle,octordle',",
      ).replace(/.*\n$/, () => CHAT_STEPS.replace(/^(?=.)/gm, '      '));
      pushFiles(origin, { '.github/workflows/wordle.yml': withChat });
      const blocked = await run('wordle.yml');
      expectBlocked(blocked);
      expect(blocked.log).toMatch(/key cypress-Linux-.*key cypress-Linux-.*Starting Cypress/s);
      expect(subjectsIn(origin)[0]).toMatch(QUORDLE_WIN);
      expect(shown(origin, 'README.md')).toMatch(/Wordle[^]*Quordle/);
      expect(page.journalOf(WORDLE).visits).toBe(1);
      expect(messages).toEqual([expect.stringMatching(/^🙂 Daily Quordle \d+\n/)]);

      skip(
        !CHROME || !CAN_SANDBOX,
        'The rest needs Chrome or Chromium, and a user other than root.',
      );
      pushFiles(origin, {
        '.github/workflows/wordle.yml': ONE_JOB.replace(
          'with: { spoilers',
          'with: { games: dordle, spoilers',
        ),
      });
      expectGreen(await inSandbox((profiles) => run('wordle.yml', { profiles })));
      expect(subjectsIn(origin)[0]).toMatch(/^Dordle \d+ \d\/7$/);

      setScenarios({}, {});
      const variables = { ...settings, WORDLE_GAMES: 'octordle', WORDLE_STRATEGY: 'frequency' };
      expectGreen(await inSandbox((profiles) => playAtHome(upstream, origin, variables, profiles)));
      expect(subjectsIn(origin)[0]).toMatch(/^Octordle \d+ /);
    });

    test("Daily commits one game's win when another fails, and stops at the gate", async () => {
      const { setScenarios, settings } = await practiceSites();
      const origin = bareRepository(fivegreenFiles());
      const vars = { ...settings, WORDLE_GAMES: 'wordle,quordle' };
      const run = await workflowRunner(origin, { vars });

      setScenarios({ everyVisit: 403 });
      expectBlocked(await run('daily.yml'));
      expect(subjectsIn(origin)).toEqual([expect.stringMatching(WORDLE_WIN), 'Change']);
      expect(shown(origin, PAST_ANSWERS)).toMatch(new RegExp(`,stone\n${TODAY},vaunt$`));

      vars.WORDLE_GAMES = 'wordle';
      await expectToStopAtTheGate(origin, () => run('daily.yml'));
    });
  },
);
