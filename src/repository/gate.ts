import path from 'node:path';
import type { GameSettings, Settings } from '../bot/node/settings';
import { puzzleTitle } from '../game/calendar';
import type { Game } from '../game/games';
import type { DayRecord } from '../record/day-record';
import { requireFreeNames } from '../record/node/own-files';
import { finishedDay, readLiveDay, readResults } from '../record/node/results';
import { resultPath } from '../record/paths';
import { alreadyWon } from '../record/score-text';
import { Git, RepositoryError } from './git';
import { inheritanceChecker, START_SUBJECT } from './ownership';

export interface GateDecision {
  readonly date: string;
  readonly play: boolean;
  readonly games: readonly GameDecision[];
  /** The reasons, in whole sentences. */
  readonly sentences: readonly string[];
}

interface GameDecision {
  readonly game: Game;
  readonly play: boolean;
  readonly reason: string;
}

/** Which games a run has to play. With nothing left to win, only a run by hand plays, for show. */
export function decideGames(settings: Settings, date: string, isByHand: boolean): GateDecision {
  const games = settings.games.map((each) => decideGame(each, date, settings));
  const sentences = games.map(({ reason }) => reason);
  if (games.some(({ play }) => play)) return { date, play: true, games, sentences };
  return {
    date,
    play: isByHand,
    games: games.map((each) => ({ ...each, play: isByHand })),
    sentences: [
      ...sentences,
      isByHand ? 'This run plays for show, and commits no game.' : 'Nothing to do.',
    ],
  };
}

function decideGame({ game, live }: GameSettings, date: string, settings: Settings): GameDecision {
  const title = puzzleTitle(game, date);
  const toPlay = (reason: string) => ({ game, play: true, reason });
  if (!live)
    return toPlay(`${game.name} is set to a practice page, so no game of it is committed.`);
  const day = finishedDay(settings.out, game, date);
  if (!day) {
    requireFreeNames(settings.out, game, date);
    const isWon = readLiveDay(settings.out, game, date)?.outcome === 'won';
    return toPlay(
      isWon
        ? `${title} is won, but lacks its picture.`
        : `${title}, the puzzle of ${date}, is still to be won.`,
    );
  }
  const advice = isInherited(day, settings)
    ? ` It came with this fork. To clear the results that did, run the workflow "${START_SUBJECT}".`
    : '';
  return { game, play: false, reason: alreadyWon(day) + advice };
}

function isInherited(day: DayRecord, { out, home, repository, repositoryId }: Settings): boolean {
  if (!repository || !day.repository) return false;
  const git = Git.find(home);
  const test = inheritanceChecker({
    git,
    repository: { name: repository, id: repositoryId },
    days: readResults(out, day.game).days,
  });
  const file = path.relative(git?.folder ?? home, path.join(out, resultPath(day.game, day.date)));
  try {
    return test(day, file.replaceAll(path.sep, '/'));
  } catch (error) {
    // Where the history cannot be had, no advice is better than advice to clear one's own record.
    if (error instanceof RepositoryError) return false;
    throw error;
  }
}
