import { counted } from '../../common/wording';
import { isWonInSix, scoreOf, type DayRecord } from '../../record/day';

/** How a day went, in a few words. */
export function outcomeOf(day: DayRecord): string {
  const guesses = counted(scoreOf(day), 'guess', 'guesses');
  if (day.outcome !== 'won') return `${day.outcome} after ${guesses}`;
  return isWonInSix(day) ? `won in ${guesses}` : `won on a retry, in ${guesses}`;
}
