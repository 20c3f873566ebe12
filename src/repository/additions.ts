// What a run has added to the record: finding it in one copy, and applying it to another.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../bot/node/settings';
import { InputError } from '../common/errors';
import { puzzleTitle } from '../game/calendar';
import type { Game } from '../game/games';
import { readPastAnswers } from '../past-answers/read';
import { addPastAnswers } from '../past-answers/store';
import { scoreOf, type DayRecord } from '../record/day-record';
import { requireFreeNames } from '../record/node/own-files';
import { readPicture } from '../record/node/pictures';
import { showRecord } from '../record/node/readme';
import {
  gamesIn,
  hasPicture,
  mergeDayInto,
  readLiveDay,
  readResultFiles,
  readResults,
  type PlayedDay,
} from '../record/node/results';
import { dateIn } from '../record/paths';
import { scoreText } from '../record/score-text';
import type { PastAnswer } from '../solver/prior';
import type { Git } from './git';
import type { RecordPaths, RecordPlace } from './record-paths';
import { withWorktree, type Worktree } from './worktree';

/** What a run has added to the record that it found. */
export interface Additions {
  readonly days: readonly PlayedDay[];
  readonly answers: readonly PastAnswer[];
  /** One sentence for each new file that cannot be committed. */
  readonly problems: readonly string[];
}

/** What the checkout's record holds beyond its last commit. */
export function uncommittedAdditions(git: Git, paths: RecordPaths): Additions {
  const dates = [
    ...new Set(git.uncommittedFiles(paths.data).flatMap((name) => dateIn(name) ?? [])),
  ];
  return withWorktree(git, { commit: 'HEAD', paths, dates }, ({ place }) =>
    findAdditions(paths.placeIn(git.folder), place, dates),
  );
}

/**
 * Compares a record with an earlier state of itself, on all dates or on some. What has been removed
 * since is no addition.
 */
export function findAdditions(
  now: RecordPlace,
  before: RecordPlace,
  dates?: readonly string[],
): Additions {
  const games = gamesIn(now.folder).map((game) => newDays(game, now.folder, before.folder, dates));
  const { answers, problems } = newAnswers(now.answersFile, before.answersFile);
  return {
    days: games.flatMap(({ days }) => days),
    answers,
    problems: [...games.flatMap((game) => game.problems), ...problems],
  };
}

function newDays(
  game: Game,
  now: string,
  before: string,
  dates: readonly string[] | undefined,
): Omit<Additions, 'answers'> {
  const [current, earlier] = [readResults(now, game, dates), readResults(before, game, dates)];
  const bases = new Map(earlier.days.filter((day) => !day.practice).map((day) => [day.date, day]));
  const days = current.days.flatMap((day) => {
    const base = bases.get(day.date);
    const isPictured = hasPicture(now, day);
    const isNew = !isDeepStrictEqual(day, base) || (isPictured && !hasPicture(before, day));
    if (day.practice || !isNew) return [];
    return { day, base, picture: isPictured ? readPicture(now, day) : undefined };
  });
  // A file that was unreadable before the run is not the run's, and stays as it is.
  const unreadable = (folder: string) =>
    readResultFiles(folder, game, dates).filter((file) => !file.day);
  const known = new Set(unreadable(before).map((file) => file.path));
  const problems = unreadable(now).flatMap((file) => (known.has(file.path) ? [] : file.problem!));
  return { days, problems };
}

function newAnswers(now: string | undefined, before: string | undefined): Omit<Additions, 'days'> {
  const [current, earlier] = [answersOrError(now), answersOrError(before)];
  if (current instanceof InputError) {
    // The bot adds nothing to a file that was damaged when it began, and says so when it plays.
    return { answers: [], problems: earlier instanceof InputError ? [] : [current.message] };
  }
  const known = new Set(earlier instanceof InputError ? [] : earlier.map(({ date }) => date));
  return { answers: current.filter(({ date }) => !known.has(date)), problems: [] };
}

function answersOrError(file: string | undefined): PastAnswer[] | InputError {
  try {
    return file ? readPastAnswers(file) : [];
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The result of merging a run's additions into the remote's record. */
export interface Applied {
  /** The subject for a commit of what has changed. */
  readonly subject: string;
  /** The days that gained guesses, as they are after the merge. */
  readonly days: readonly DayRecord[];
  readonly hasAllAnswers: boolean;
  readonly warnings: readonly string[];
  /** One sentence for each thing that the remote still lacks. */
  readonly problems: readonly string[];
}

/**
 * Writes the additions into a worktree, and shows the record as it is on `date`. A day that cannot
 * be merged is reported and skipped.
 */
export function applyAdditions(
  worktree: Worktree,
  additions: Additions,
  display: Settings,
  date: string,
): Applied {
  const { folder, answersFile } = worktree.place;
  const problems: string[] = [];
  const warnings: string[] = [];
  const reportingErrors = <Result>(messages: string[], lead: string, work: () => Result) => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      messages.push(`${lead} ${error.message.replaceAll(worktree.top + path.sep, 'origin:')}`);
      return undefined;
    }
  };

  const days: DayRecord[] = [];
  const pictured: DayRecord[] = [];
  for (const played of additions.days) {
    reportingErrors(problems, `${titleOf(played.day)} is not committed.`, () => {
      requireFreeNames(folder, played.day.game, played.day.date);
      const found = readLiveDay(folder, played.day.game, played.day.date);
      const hadPicture = hasPicture(folder, played.day);
      const merged = mergeDayInto(folder, played);
      if (scoreOf(merged) > (found ? scoreOf(found) : 0)) days.push(merged);
      else if (!hadPicture && hasPicture(folder, merged)) pictured.push(merged);
    });
  }
  const needsWin = problems.length > 0 || !display.games.some(({ live }) => live);
  const show = () => showRecord(folder, display, { date, needsWin, otherDays: worktree.otherDays });
  const notes = reportingErrors(warnings, 'The README is not up to date.', show) ?? [];
  warnings.push(...notes.map((note) => note.replaceAll(worktree.top, 'the repository')));

  let hasAllAnswers = true;
  let hasNewAnswers = false;
  if (answersFile && additions.answers.length > 0) {
    // A later sync fetches them again, so they are not worth failing a game's commit for.
    const messages = additions.days.length > 0 ? warnings : problems;
    const add = () => addPastAnswers(answersFile, additions.answers);
    const merge = reportingErrors(messages, 'The past answers are not committed.', add);
    for (const conflict of merge?.conflicts ?? []) {
      warnings.push(`The remote has another answer for ${conflict.date}, and keeps it.`);
    }
    hasAllAnswers = merge?.conflicts.length === 0;
    hasNewAnswers = merge !== undefined && merge.added.length > 0;
  }

  const subject =
    subjectFor(days, pictured) ?? (hasNewAnswers ? 'Add past answers' : 'Redraw the record');
  return { subject, days, hasAllAnswers, warnings, problems };
}

function titleOf({ game, date }: DayRecord): string {
  return puzzleTitle(game, date);
}

/** Names the latest day of each game, and never an answer. Returns undefined if there is none. */
function subjectFor(
  played: readonly DayRecord[],
  pictured: readonly DayRecord[],
): string | undefined {
  const latest = (days: readonly DayRecord[]) => [
    ...new Map(days.map((day) => [day.game, day])).values(),
  ];
  if (played.length > 0) {
    return latest(played)
      .map((day) => `${titleOf(day)} ${scoreText(day)}`)
      .join('; ');
  }
  if (pictured.length === 0) return undefined;
  return `Add the picture of ${latest(pictured).map(titleOf).join(' and ')}`;
}
