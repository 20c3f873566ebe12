import type { GameSettings, Settings } from '../bot/node/settings';
import { puzzleTitle } from '../game/calendar';
import type { Game } from '../game/games';
import { requireFreeNames } from '../record/node/own-files';
import { finishedDay, readLiveDay } from '../record/node/results';
import { alreadyWon } from '../record/score-text';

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
  return { game, play: false, reason: alreadyWon(day, settings.repositoryId) };
}
