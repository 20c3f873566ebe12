import path from 'node:path';
import { parseDay } from '../../src/record/day';
import { answersIn, parseAnswerTable } from '../../src/past-answers/answers-csv';
import { addPastAnswers } from '../../src/past-answers/store';
import { writeDay } from '../../src/record/results';
import { mergeDays, showLatestWin } from '../../src/record/upkeep';
import { DATA, PAST_ANSWERS, README } from './data';
import { conflicts, git, RepositoryError, stage, tryGit } from './git';

const MOST_PUSHES = 5;

/** Pushes the current branch. When somebody else got there first, it rebases and tries again. */
export function push(folder: string): void {
  const branch = git('branch', '--show-current').trim();
  for (let pushes = 1; ; pushes++) {
    const { ok, complaint } = tryGit('push', 'origin', `HEAD:refs/heads/${branch}`);
    if (ok) return;
    if (pushes === MOST_PUSHES) throw refusal(complaint);
    if (tryGit('fetch', 'origin', branch).ok) rebase(folder);
  }
}

function refusal(complaint: string): RepositoryError {
  const fix = /workflow/.test(complaint)
    ? 'It changes a workflow, so run it from a shell, or add the secret UPDATE_TOKEN: see docs/forks.md.'
    : 'Check that workflows may write to the repository and to this branch.';
  return new RepositoryError(`The push was refused. ${fix}\n${complaint}`);
}

function rebase(folder: string): void {
  const [mine] = git('rev-list', '--parents', '-1', 'HEAD').trim().split(' ').slice(2);
  // Rebasing a merge would replay all of upstream's commits.
  if (mine) throw new RepositoryError('The branch moved on meanwhile. Pull, and run this again.');
  let { ok } = tryGit('rebase', '--autostash', 'FETCH_HEAD');
  try {
    while (!ok) {
      settleConflicts(folder);
      ({ ok } = tryGit('rebase', '--continue'));
    }
  } catch (error) {
    tryGit('rebase', '--abort');
    throw error;
  }
}

/** Two runs have written the same files. Theirs came first, and what ours adds is put on top. */
function settleConflicts(folder: string): void {
  const files = conflicts();
  if (files.length === 0) throw new RepositoryError('The rebase failed. Pull, and run this again.');
  for (const file of files) {
    const [theirs, ours] = [2, 3].map((side) => tryGit('show', `:${side}:${file}`).output) as [
      string,
      string,
    ];
    // In a rebase, git's "ours" is the branch that is rebased onto.
    git('checkout', theirs ? '--ours' : '--theirs', '--', file);
    if (file.endsWith(PAST_ANSWERS)) addPastAnswers(file, answersIn(parseAnswerTable(ours)));
    if (file.endsWith('.json') && theirs && ours)
      writeDay(folder, mergeDays(parseDay(theirs), parseDay(ours)));
  }
  showLatestWin(folder);
  stage([...DATA, README].map((name) => path.join(folder, name)));
}
