// What a day's `daily commit` costs as the record grows.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { seededRandom } from '../../src/common/random';
import { loadLexicon, packageRoot } from '../../src/files/package-files';
import { withTemporaryFolder } from '../../src/files/temporary-folder';
import { boardsOf } from '../../src/game/boards';
import { addDays, today } from '../../src/game/calendar';
import { OCTORDLE, QUORDLE, WORDLE } from '../../src/game/games';
import { dayFrom } from '../../src/record/day-record';
import { END_MARKER, START_MARKER } from '../../src/record/markers';
import { picturePath, resultPath } from '../../src/record/paths';
import { formatDay } from '../../src/record/stored-day';
import { printHeading, printRow } from './table';

const PLAYED = [WORDLE, QUORDLE, OCTORDLE];
const PICTURE_BYTES = 15_000;
const RUNS = 5;

const { words } = loadLexicon();
const random = seededRandom('commit');

function write(folder: string, name: string, contents: string | Buffer): void {
  mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  writeFileSync(path.join(folder, name), contents);
}

function writeWins(folder: string, date: string): void {
  for (const game of PLAYED) {
    const guesses = Array.from(
      { length: game.boards + 3 },
      () => words[Math.floor(random() * words.length)]!,
    );
    const day = dayFrom({ game, date, attempts: [boardsOf(guesses, guesses.slice(3))] });
    write(folder, resultPath(game, date), formatDay(day));
    write(folder, picturePath(game, date), randomBytes(PICTURE_BYTES));
  }
}

/** Has the command report the most memory that it used. */
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

/** The shell's `times` counts git's processor time too. */
function timedCommit(cwd: string): { seconds: number; megabytes: number } {
  const bin = path.join(packageRoot, 'bin/fivegreen.js');
  const command = [process.execPath, '--import', REPORT_MEMORY, bin, 'daily', 'commit'];
  const output = execFileSync('bash', ['-ec', '"$@"; times', '-', ...command], { cwd });
  const [kilobytes, , children] = String(output).trim().split('\n').slice(-3);
  const times = [...children!.matchAll(/(\d+)m([\d.]+)s/g)];
  return {
    seconds: times.reduce((sum, [, minutes, seconds]) => sum + 60 * +minutes! + +seconds!, 0),
    megabytes: Number(kilobytes) / 1024,
  };
}

function measure(years: number, scratch: string): void {
  const [origin, clone] = [path.join(scratch, 'origin'), path.join(scratch, 'clone')];
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', ...args], {
      cwd: scratch,
      stdio: 'ignore',
    });
  const first = path.join(scratch, 'first');
  write(first, 'README.md', `${START_MARKER}\n${END_MARKER}\n`);
  for (let age = 365 * years + RUNS; age > RUNS; age--) writeWins(first, addDays(today(), -age));
  git('init', first);
  git('-C', first, 'add', '--all');
  git('-C', first, '-c', 'gc.auto=0', 'commit', '--message', 'The record');
  git('clone', '--bare', '--no-local', first, origin);
  git('clone', '--depth=1', `file://${origin}`, clone);
  git('-C', clone, 'status');

  const runs = Array.from({ length: RUNS }, (_, run) => {
    writeWins(clone, addDays(today(), run - RUNS));
    return timedCommit(clone);
  });
  const median = runs.map(({ seconds }) => seconds).sort((a, b) => a - b)[Math.floor(RUNS / 2)]!;
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  printRow(String(years), median.toFixed(2), megabytes.toFixed(0));
}

export function commit(): void {
  printHeading('Years on record', 'Median seconds', 'Most MB');
  for (const years of [1, 10]) withTemporaryFolder((scratch) => measure(years, scratch));
}
