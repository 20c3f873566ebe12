import { counted } from '../../common/wording';
import { isWonInTime, scoreOf, type DayRecord } from '../../record/day-record';

/** The ways in which a day can end, each with its tile in the calendar. */
export const OUTCOMES = {
  won: { name: 'won', colour: 'g' },
  late: { name: 'won on a retry', colour: 'y' },
  lost: { name: 'lost', colour: 'b', mark: 'X' },
  unfinished: { name: 'unfinished', mark: '…' },
};

export interface Outcome {
  readonly name: string;
  readonly colour?: string;
  /** What stands in place of a score. */
  readonly mark?: string;
}

export function outcomeOf(day: DayRecord): Outcome {
  return OUTCOMES[day.outcome === 'won' && !isWonInTime(day) ? 'late' : day.outcome];
}

/** How a day went, in a few words. */
export function describeDay(day: DayRecord): string {
  const guesses = counted(scoreOf(day), 'guess', 'guesses');
  if (day.outcome !== 'won') return `${day.outcome} after ${guesses}`;
  return isWonInTime(day) ? `won in ${guesses}` : `won on a retry, in ${guesses}`;
}
