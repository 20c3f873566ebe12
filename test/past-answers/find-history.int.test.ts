import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findHistory, pastAnswersFile, userAnswersFile } from '../../src/past-answers/find-history';
import { fivegreen } from '../helpers/cli';
import { temporaryFolder, writeFiles } from '../helpers/folders';

const KEPT = 'wordlists/past-answers.csv';
const ROWS = 'acres:ybbbb balmy:ggybb';

afterEach(() => vi.unstubAllEnvs());

test("a named file comes first, then a folder's, then the user's, over the package's own", () => {
  const root = temporaryFolder({
    'package.csv': 'date,word\n2025-01-01,first\n2025-01-02,older\n',
    [`empty/${KEPT}`]: 'date,word\n',
    [`full/${KEPT}`]: 'date,word\n2025-01-02,local\n',
    'named.csv': 'date,word\n2025-01-02,named\n',
  });
  vi.stubEnv('FIVEGREEN_PACKAGED_ANSWERS', path.join(root, 'package.csv'));
  vi.stubEnv('XDG_DATA_HOME', root);
  const [empty, full, file] = ['empty', 'full', 'named.csv'].map((name) => path.join(root, name));
  const words = (search) => findHistory(search).history.map(({ word }) => word);

  expect(words({ folders: [empty] })).toEqual(['first', 'older']);
  writeFiles(root, {
    'fivegreen/past-answers.csv': 'date,word\n2025-01-02,users\n2025-01-03,later\n',
  });
  expect(words({ folders: [empty] })).toEqual(['first', 'users', 'later']);
  expect(words({ folders: [empty, full] })).toEqual(['first', 'local', 'later']);
  expect(words({ file, folders: [full] })).toEqual(['named']);
});

test.each([
  ['linux', { XDG_DATA_HOME: 'relative' }, [homedir(), '.local/share']],
  ['darwin', {}, [homedir(), 'Library/Application Support']],
  ['win32', { LOCALAPPDATA: '/local' }, ['/local']],
  ['win32', {}, [homedir(), 'AppData/Local']],
])("the user's data folder on %s, with %j", (platform, environment, folder) => {
  expect(userAnswersFile(platform, environment)).toBe(
    path.join(...folder, 'fivegreen/past-answers.csv'),
  );
});

test('answers imported with --user follow the user, and get a note once they are stale', async () => {
  const env = { XDG_DATA_HOME: temporaryFolder() };
  const cwd = temporaryFolder({ 'list.csv': 'date,word\n2025-01-02,banal\n' });
  expect((await fivegreen('history import list.csv --user', { cwd, env })).code).toBe(0);
  expect(existsSync(pastAnswersFile(cwd))).toBe(false);

  expect((await fivegreen(`suggest ${ROWS} --date 2025-01-09`, { env })).stderr).toBe('');
  expect((await fivegreen(`suggest ${ROWS} --date 2025-01-10`, { env })).stderr).toContain(
    'the past answers end on 2025-01-02',
  );
});

test('WORDLE_HISTORY names the file to add to', async () => {
  const cwd = temporaryFolder({ 'list.csv': 'date,word\n2025-01-02,banal\n' });
  await fivegreen('history import list.csv', { cwd, env: { WORDLE_HISTORY: 'mine.csv' } });
  expect(findHistory({ file: path.join(cwd, 'mine.csv') }).history).toHaveLength(1);
});

test('words with no dates count as used', async () => {
  const cwd = temporaryFolder({ 'used.txt': 'CLOTH\nCIGAR\nREBUT\n' });
  const command = 'suggest flock:bggyb --date 2026-06-25 --json';
  const chanceOf = ({ json }) => json.candidates.find(({ word }) => word === 'cloth').probability;
  const used = await fivegreen(command, { cwd, env: { WORDLE_HISTORY: 'used.txt' } });
  expect(used.stderr).toContain('3 words with no date, counted as used');
  expect(chanceOf(used)).toBeLessThan(chanceOf(await fivegreen(command)) / 2);
});

test('a day with two words gets a note, and both count', () => {
  const folder = temporaryFolder({ [KEPT]: 'date,word\n2022-05-09,fetus\n2022-05-09,shine\n' });
  const { history, notes } = findHistory({ folders: [folder] });
  expect(history.map(({ word }) => word)).toEqual(['fetus', 'shine']);
  expect(notes).toEqual([expect.stringContaining('2022-05-09 is both fetus and shine')]);
});
