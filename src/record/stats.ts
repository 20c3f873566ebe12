import { addDays } from '../game/calendar';
import { WORDLE } from '../game/games';
import { isWonInSix, scoreOf, type DayRecord } from './day';

const BAR_WIDTH = 20;

export interface Stats {
  readonly played: number;
  readonly won: number;
  /** The mean score of the days won, wins on a retry included. `null` before the first win. */
  readonly mean: number | null;
  /** Days in a row won within six, up to today or, while today is still open, yesterday. */
  readonly streak: number;
  readonly longestStreak: number;
  /** How many days were won in one guess, in two, and so on up to six. */
  readonly distribution: readonly number[];
  /** Days played and not won within six. */
  readonly misses: number;
}

export function statsOf(days: readonly DayRecord[], today: string): Stats {
  const scores = days.filter((day) => day.outcome === 'won').map(scoreOf);
  const hits = days.filter(isWonInSix).map((day) => day.date);

  const streakOn = new Map<string, number>();
  for (const date of hits.sort()) streakOn.set(date, (streakOn.get(addDays(date, -1)) ?? 0) + 1);

  // The bot's time zone can be ahead of the reader's, so its last day may lie after `today`.
  const settled = days.filter((day) => day.outcome !== 'unfinished').map((day) => day.date);
  const lastDay = [...settled, addDays(today, -1)].sort().at(-1)!;

  return {
    played: days.length,
    won: scores.length,
    mean: scores.length > 0 ? scores.reduce((sum, score) => sum + score) / scores.length : null,
    streak: streakOn.get(lastDay) ?? 0,
    longestStreak: Math.max(0, ...streakOn.values()),
    distribution: Array.from(
      { length: WORDLE.turns },
      (_, index) => scores.filter((score) => score === index + 1).length,
    ),
    misses: days.length - hits.length,
  };
}

/** The distribution as lines of text, from `1` to `6` and then `X` for the misses. */
export function distributionBars({ distribution, misses }: Stats): string[] {
  const counts = [...distribution, misses];
  return counts.map((count, index) => {
    const bar = '█'.repeat(Math.ceil((BAR_WIDTH * count) / Math.max(1, ...counts)));
    return [index < WORDLE.turns ? index + 1 : 'X', bar, count]
      .filter((part) => part !== '')
      .join(' ');
  });
}
