import type { GameSettings, Settings } from '../bot/node/settings';
import { puzzleTitle } from '../game/calendar';
import { requireFreeNames } from '../record/node/own-files';
import { finishedDay, readLiveDay } from '../record/node/results';
import { alreadyWon } from '../record/score-text';

/** Which games a run has to play. With nothing left to win, only a run by hand plays, for show. */
export function decideGames(settings: Settings, date: string, isByHand: boolean) {
  const games = settings.games.map((each) => decideGame(each, date, settings));
  const sentences = games.map(({ reason }) => reason);
  if (games.some(({ play }) => play)) return { date, play: true, games, sentences };
  sentences.push(isByHand ? 'This run plays for show, and commits no game.' : 'Nothing to do.');
  const forShow = games.map((each) => ({ ...each, play: isByHand }));
  return { date, play: isByHand, games: forShow, sentences };
}

function decideGame({ game, live }: GameSettings, date: string, settings: Settings) {
  const title = puzzleTitle(game, date);
  const toPlay = (reason: string) => ({ game, play: true, reason });
  if (!live)
    return toPlay(`${game.name} is set to a practice page, so no game of it is committed.`);
  const day = finishedDay(settings.out, game, date);
  if (day) return { game, play: false, reason: alreadyWon(day, settings.repositoryId) };
  requireFreeNames(settings.out, game, date);
  if (readLiveDay(settings.out, game, date)?.outcome === 'won')
    return toPlay(`${title} is won, but lacks its picture.`);
  return toPlay(`${title}, the puzzle of ${date}, is still to be won.`);
}
