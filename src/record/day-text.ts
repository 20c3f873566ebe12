import { WORDLE } from '../game/games';
import { isWonInSix, scoreOf, type DayRecord } from './day';

/** A day's score in a few words, with no letter of the answer: `4/6`, `X/6, won in 8 on a retry`. */
export function scoreText(day: DayRecord): string {
  const score = scoreOf(day);
  const outOf = `/${WORDLE.turns}${day.hard ? '*' : ''}`;
  if (isWonInSix(day)) return `${score}${outOf}`;
  if (day.outcome === 'won') return `X${outOf}, won in ${score} on a retry`;
  return day.outcome === 'lost' ? `X${outOf}, lost` : `unfinished after ${score}`;
}

/** Why a day that is already won gets no new record, for the owner of `repository`. */
export function alreadyWon(day: DayRecord, repository: string | undefined): string {
  const isInherited = repository !== undefined && day.repository !== repository;
  const won = `Puzzle ${day.number} is already won in results/${day.date}.json`;
  return isInherited
    ? `${won}, but not by this repository's workflow: a fork inherits its upstream's results. To clear them, run the workflow "Start my own record".`
    : `${won}, and a won day is never rewritten.`;
}
