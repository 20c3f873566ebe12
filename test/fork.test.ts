import { expect, test } from 'vitest';
import { writeFiles } from './helpers/folders';
import {
  bareRepository,
  cloneOf,
  commitFiles,
  gameFiles,
  git,
  pushFiles,
  read,
  readmeWith,
  script,
} from './helpers/git';

const ANSWERS = 'wordlists/past-answers.csv';
const ME = { GITHUB_REPOSITORY: 'me/fivegreen' };
const mine = (date) => gameFiles(date, [['tiger', 'kefir']], { repository: ME.GITHUB_REPOSITORY });
const theirs = (date) =>
  gameFiles(date, [['crane', 'kefir']], { repository: 'upstream/fivegreen' });
const filesIn = (repository) => git(repository, 'ls-tree', '-r', '--name-only', 'main').split('\n');

function fork() {
  const upstream = bareRepository({
    ...theirs('2026-12-20'),
    'README.md': readmeWith('their win'),
    'code.ts': 'one',
    [ANSWERS]: 'date,word\n2026-12-20,kefir\n',
  });
  const origin = cloneOf(upstream, '--bare');
  return { upstream, origin, clone: cloneOf(origin) };
}

test('starting my own record clears the inherited results and keeps past answers', () => {
  const { origin, clone } = fork();
  expect(script(clone, ['fork', 'start', '--push'], ME).code).toBe(0);
  expect(filesIn(origin)).toEqual(['README.md', 'code.ts', ANSWERS]);
  expect(read(clone, ANSWERS)).toContain('2026-12-20,kefir');
  expect(read(clone, 'README.md')).toContain('practice page');
});

test('it keeps the days that my own bot has already played', () => {
  const { clone } = fork();
  commitFiles(clone, mine('2026-12-21'));
  script(clone, ['fork', 'start'], ME);
  expect(filesIn(clone).filter((file) => /12-2/.test(file))).toEqual([
    'results/2026-12-21.json',
    'screenshots/2026-12-21.png',
  ]);
  expect(read(clone, 'README.md')).toContain('Played 1,');
});

test('updating takes the code and the prose, and keeps my data, time after time', () => {
  const { upstream, origin, clone } = fork();
  script(clone, ['fork', 'start'], ME);
  for (const date of ['2026-12-21', '2026-12-22']) {
    const answers = `date,word\n${date},kefir\n`;
    commitFiles(clone, {
      ...mine(date),
      'README.md': read(clone, 'README.md').replace(/(start -->\n)[^]*(\n<!--)/, `$1my ${date}$2`),
      [ANSWERS]: answers,
    });
    pushFiles(upstream, {
      ...theirs(date),
      ...theirs(date.replace('12', '11')),
      'README.md': readmeWith(`their ${date}`, `New on ${date}.`),
      'code.ts': date,
      [ANSWERS]: `date,word\n${date},other\n`,
    });
    const data = () => git(clone, 'ls-tree', '-r', 'HEAD', 'results', 'screenshots', ANSWERS);
    const before = data();

    expect(script(clone, ['fork', 'update', '--push', upstream], ME).code).toBe(0);
    expect(data()).toBe(before);
    expect(git(origin, 'show', 'main:code.ts')).toBe(date);
    expect(read(clone, 'README.md')).toBe(readmeWith(`my ${date}`, `New on ${date}.`));
    expect(git(clone, 'status', '--porcelain')).toBe('');
  }
  expect(script(clone, ['fork', 'update', upstream]).said).toContain('Already up to date');
});

test('a clash in the code is named, and changes nothing', () => {
  const { upstream, clone } = fork();
  commitFiles(clone, { 'code.ts': 'mine', ...mine('2026-12-21') });
  pushFiles(upstream, { 'code.ts': 'theirs', ...theirs('2026-12-22') });
  const before = git(clone, 'rev-parse', 'HEAD');
  expect(script(clone, ['fork', 'update', upstream])).toMatchObject({
    code: 1,
    said: expect.stringContaining('code.ts'),
  });
  expect([git(clone, 'rev-parse', 'HEAD'), git(clone, 'status', '--porcelain')]).toEqual([
    before,
    '',
  ]);
});

test('a result that is not committed yet is never cleared', () => {
  const { clone } = fork();
  writeFiles(clone, { 'results/2026-12-21.json': '{}' });
  expect(script(clone, ['fork', 'start'])).toMatchObject({
    code: 1,
    said: expect.stringContaining('uncommitted'),
  });
  expect(read(clone, 'results/2026-12-21.json')).toBe('{}');
});
