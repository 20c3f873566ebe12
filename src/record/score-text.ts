import { puzzleTitle } from '../game/calendar';
import { shareText } from '../game/share';
import { isInherited, isWonInTime, joinedBoards, scoreOf, type DayRecord } from './day-record';
import { resultPath } from './paths';

/** A day's score in a few words, with no letter of an answer: `4/6`, `X/9, won in 13 on a retry`. */
export function scoreText(day: DayRecord): string {
  const score = scoreOf(day);
  const outOf = `/${day.game.turns}${day.hard ? '*' : ''}`;
  if (isWonInTime(day)) return `${score}${outOf}`;
  if (day.outcome === 'won') return `X${outOf}, won in ${score} on a retry`;
  return day.outcome === 'lost' ? `X${outOf}, lost` : `unfinished after ${score}`;
}

/** The text that players share, counting the guesses of all attempts. It has no letter of an answer. */
export function shareTextOf(day: DayRecord): string {
  const { game, number, hard, outcome } = day;
  const text = shareText({ game, number, hard, boards: joinedBoards(day) });
  if (outcome === 'unfinished') return `${text}\n\nUnfinished after ${scoreOf(day)}`;
  const isLateWin = outcome === 'won' && !isWonInTime(day);
  return isLateWin ? `${text}\n\nWon in ${scoreOf(day)} on a retry` : text;
}

/** Why a day that is already won gets no new record, for the owner of the repository with this id. */
export function alreadyWon(day: DayRecord, repositoryId?: string): string {
  const won = `${puzzleTitle(day.game, day.date)} is already won in ${resultPath(day.game, day.date)}`;
  return isInherited(day, repositoryId)
    ? `${won}, but not by this repository's workflow: a fork inherits its upstream's results. To clear them, run the workflow "Start my own record".`
    : `${won}, and a won day is never rewritten.`;
}

/**
 * Whether today's letters are shown, left out, or kept behind a click where a page allows that.
 * `delayed` shows nothing of a game but its score until the next day.
 */
export type Spoilers = 'on' | 'off' | 'folded' | 'delayed';
