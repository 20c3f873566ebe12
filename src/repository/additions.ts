import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../common/errors';
import { GAMES, type Game } from '../game/games';
import { readPastAnswers } from '../past-answers/read';
import type { PlayedDay } from '../record/node/lay-day';
import { readPicture } from '../record/node/pictures';
import { hasPicture, readResultFiles, readResults } from '../record/node/results';
import type { PastAnswer } from '../solver/prior';
import { withDraft } from './draft';
import type { Git } from './git';
import type { Layout, RecordPlace } from './layout';

/** What a run has added to the record that it found. */
export interface Additions {
  readonly days: readonly PlayedDay[];
  readonly answers: readonly PastAnswer[];
  /** One sentence for each new file that cannot be committed. */
  readonly problems: readonly string[];
}

/** What the checkout's record holds beyond its last commit. */
export function uncommittedAdditions(git: Git, layout: Layout): Additions {
  return withDraft(git, { commit: 'HEAD', layout }, ({ place }) =>
    findAdditions(layout.placeIn(git.folder), place),
  );
}

/** Compares a record with an earlier state of itself. What has been removed since is no addition. */
export function findAdditions(now: RecordPlace, before: RecordPlace): Additions {
  const games = GAMES.map((game) => newDays(game, now.folder, before.folder));
  const { answers, problems } = newAnswers(now.answersFile, before.answersFile);
  return {
    days: games.flatMap(({ days }) => days),
    answers,
    problems: [...games.flatMap((game) => game.problems), ...problems],
  };
}

function newDays(game: Game, now: string, before: string): Omit<Additions, 'answers'> {
  const [current, earlier] = [readResults(now, game), readResults(before, game)];
  const bases = new Map(earlier.days.filter((day) => !day.practice).map((day) => [day.date, day]));
  const days = current.days.flatMap((day) => {
    const base = bases.get(day.date);
    const isPictured = hasPicture(now, day);
    const isNew = !isDeepStrictEqual(day, base) || (isPictured && !hasPicture(before, day));
    if (day.practice || !isNew) return [];
    return { day, base, picture: isPictured ? readPicture(now, day) : undefined };
  });
  return { days, problems: current.problems.length > 0 ? newProblems(game, now, before) : [] };
}

/** A file that was unreadable before the run is not the run's, and stays as it is. */
function newProblems(game: Game, now: string, before: string): string[] {
  const unreadable = (folder: string) => readResultFiles(folder, game).filter((file) => !file.day);
  const known = new Set(unreadable(before).map((file) => file.path));
  return unreadable(now).flatMap((file) => (known.has(file.path) ? [] : file.problem!));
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
