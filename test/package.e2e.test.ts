import { exec } from 'node:child_process';
import { cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { readGameFile } from '../src/files/game-file';
import { coloursOf } from '../src/game/colours';
import { PracticeServer } from '../src/practice/server';
import { ownDisplay, stoppedWithTest } from './helpers/cypress';
import { temporaryFolder, writeFiles } from './helpers/folders';
import { commitFiles, git, read } from './helpers/git';
import { EXAMPLES } from './helpers/library-examples';
import { TURKISH } from './helpers/own-games';

async function run(cwd, command) {
  const outside = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|INIT_CWD)/.test(name),
  );
  const env = { ...Object.fromEntries(outside), ...ownDisplay() };
  const running = promisify(exec)(command, { cwd, env, maxBuffer: 2 ** 26 });
  stoppedWithTest(running.child);
  return (await running).stdout;
}

/** By the manual's command, from a git URL. So npm builds the package, packs it, and installs that. */
async function install() {
  const repository = temporaryFolder();
  const files = git('.', 'ls-files', '--cached', '--others', '--exclude-standard').split('\n');
  for (const file of files.filter(existsSync)) cpSync(file, path.join(repository, file));
  git(repository, 'init');
  commitFiles(repository, {});
  const [, command] = /^(npm install .*)git\+https:/m.exec(read('.', 'docs/library.md'));
  const folder = temporaryFolder({ 'package.json': '{}' });
  await run(folder, `${command} --prefer-offline --no-audit "git+${pathToFileURL(repository)}"`);
  return folder;
}

function filesOfPackage(folder) {
  const root = path.join(folder, 'node_modules/fivegreen');
  return readdirSync(root, { recursive: true }).map(
    (name) => `${name} ${statSync(path.join(root, name)).mtimeMs}`,
  );
}

/** Plays in the user's folder, and checks that the package's own is as it was. */
async function play(folder, flags) {
  const before = filesOfPackage(folder);
  const day = JSON.parse(await run(folder, `npx fivegreen play --practice --json ${flags}`));
  expect(existsSync(path.join(folder, '.practice/screenshots/palabras/latest.png'))).toBe(true);
  expect(filesOfPackage(folder)).toEqual(before);
  return day;
}

/** The manual's spec, and others, in a project that has nothing but the package. */
async function expectCypressCommandsToWork(folder) {
  const server = await PracticeServer.start([
    { answer: 'kefir', pace: 0.05, obstacles: { help: {} } },
    { game: 'dordle', answer: ['abide', 'crane'], colouring: 'everyCopyYellow' },
    { game: TURKISH, answer: TURKISH.words[7], skin: 'draft' },
  ]);
  onTestFinished(() => server.close());
  const others = TURKISH.words.toSpliced(7, 1);
  const [foreign, plain, dotless] = [/[çğş]/, /^[a-z]+$/, /^[a-hj-z]*ı[a-hj-zı]*$/].map((form) =>
    others.find((word) => form.test(word)),
  );
  const manual = /```ts\n([^`]*)/.exec(read('.', 'docs/cypress.md'))[1];
  writeFiles(folder, {
    'cypress.config.js': `module.exports = { e2e: { baseUrl: '${server.url}', supportFile: false }, screenshotOnRunFailure: false };`,
    'typed.mts': `/// <reference types="cypress" />\n${manual}`,
    'cypress/e2e/mine.cy.js': `${manual}
      it('finds wrong colours', () => {
        cy.visit('/dordle/');
        cy.guessWord('SPEED', { boards: 2, turns: 7 }).should('equal', 'bbyyy/bbyyb');
        cy.solveWordle({ game: 'dordle', checkColours: true });
      });
      it('knows a refusal', () => {
        cy.visit('/');
        cy.guessWord('xxxxx', { failOnRefusal: false }).should('equal', 'refused');
        cy.guessWord('crane', { failOnRefusal: false }).should('equal', 'bybby');
        cy.guessWord('zzzzz');
      });
      it('plays other letters', () => {
        cy.visit('/turkish/');
        cy.guessWord('${TURKISH.words[0]}', { locale: 'tr' }).should('have.length', 5);
        cy.solveWordle({ words: ${JSON.stringify(TURKISH.words)}, locale: 'tr' })
          .then(({ guesses }) => expect(guesses.at(-1)).to.equal('${TURKISH.words[7]}'));
      });
      it('reads a row with a letter that English lacks, and minds the locale', () => {
        cy.visit('/turkish/');
        cy.guessWord('${foreign}', { locale: 'tr' });
        cy.guessWord('${plain}').should('equal', '${coloursOf(plain, TURKISH.words[7])}');
        cy.guessWord('${dotless.toLocaleUpperCase('tr')}', { locale: 'tr' })
          .should('equal', '${coloursOf(dotless, TURKISH.words[7])}');
      });
      it("leaves the page's errors to the project", () => {
        cy.window().then((page) => page.setTimeout(page.Function('throw Error("mine")')));
        cy.get('no-such-element', { timeout: 60_000 });
      });`,
  });
  const output = await run(folder, 'npx cypress run --quiet --reporter json || true');
  const { passes, failures } = JSON.parse(output.slice(output.indexOf('{')));
  expect(failures.map(({ err }) => err.message)).toEqual([
    expect.stringMatching(/On board 1, row 1, SPEED, shows bbyyy .* ABIDE gives bbyby/),
    expect.stringContaining('the page refused ZZZZZ'),
    expect.stringContaining('mine'),
  ]);
  expect(passes).toHaveLength(3);
}

/** The manual's two recipes for somebody with no list. The second has to work without the package. */
async function expectDictionaryRecipesToWork(folder) {
  const section = /## If you have no list[^]*?\n## /.exec(read('.', 'docs/game-files.md'))[0];
  const [local, forAction] = [...section.matchAll(/```sh\n([^`]*)/g)].map(([, lines]) =>
    lines.trim().replaceAll('\n', ' && '),
  );
  expect(await run(folder, local)).toContain('sueño');
  const clone = temporaryFolder({ 'package.json': '{}' });
  git(clone, 'init');
  await run(clone, `npm install dictionary-es && ${forAction} && git clean -fdxq`);
  expect(readGameFile(path.join(clone, 'es.json')).words).toContain('sueño');
}

test('the package installs from git, plays, runs every command, and is a typed library', async () => {
  const folder = await install();
  const json = async (args) =>
    JSON.parse(await run(folder, `node node_modules/fivegreen/bin/fivegreen.js ${args} --json`));

  for (const name of ['palabras.json', 'palabras.txt'])
    cpSync(path.join('test/released', name), path.join(folder, name));
  expect(
    await play(folder, '--game palabras.json --answer sueño --draw gyybb ggggg'),
  ).toMatchObject({
    game: 'palabras',
    outcome: 'won',
    attempts: [{ boards: [[{ guess: 'señal', colours: 'gyybb' }, { guess: 'sueño' }]] }],
  });
  expect(existsSync(path.join(folder, 'node_modules/fivegreen/wordlists/past-answers.csv'))).toBe(
    true,
  );
  writeFiles(folder, { 'mine.csv': 'date,word\n2025-01-01,cloth\n' });
  expect(await json('history import mine.csv')).toMatchObject({ added: 1 });
  expect(read(folder, 'wordlists/past-answers.csv')).toContain('cloth');
  expect((await json('suggest flock:bggyb')).candidates).toHaveLength(24);
  expect((await json('find --pattern clot.')).words).toContain('cloth');
  expect((await json('draw ggggg --answer could')).words).toEqual(['could']);
  expect((await json('review flock cloth')).turns).toHaveLength(2);
  expect((await json('stats --game palabras --out .practice')).played).toBe(1);
  expect((await json('bench --history mine.csv --from 2025-01-01 --to 2025-01-01')).losses).toBe(0);
  expect(await run(folder, 'node node_modules/fivegreen/bin/fivegreen.js tree --help')).toContain(
    '--opener',
  );

  for (const [index, { code, printed }] of EXAMPLES.entries()) {
    writeFiles(folder, { 'example.mjs': code, [`example${index}.mts`]: code });
    expect(await run(folder, 'node example.mjs')).toBe(printed);
  }
  const [{ code, printed }] = EXAMPLES;
  writeFiles(folder, {
    'example.cjs': code.replace(/import (.*) from (.*);/, 'const $1 = require($2);'),
    'released.mts': `import { puzzleNumber, readHistoryFile } from 'fivegreen';
        readHistoryFile('mine.csv').map(({ date }) => date).map(puzzleNumber);`,
  });
  expect(await run(folder, 'node example.cjs')).toBe(printed);
  await expectDictionaryRecipesToWork(folder);
  await expectCypressCommandsToWork(folder);
  const tsc = path.resolve('node_modules/typescript/bin/tsc');
  const typed = readdirSync(folder).filter((name) => name.endsWith('.mts'));
  expect(
    await run(folder, `node "${tsc}" --noEmit --strict --module node16 ${typed.join(' ')}`),
  ).toBe('');
});
