import { addDays, daysBetween, today, utcDate } from '../game/calendar';
import type { Game } from '../game/games';
import { dayFrom, isWonInTime, scoreOf, type DayRecord } from './day-record';

export interface Stats {
  readonly played: number;
  readonly won: number;
  /** The mean score of the days won, wins on a retry included. `null` before the first win. */
  readonly mean: number | null;
  /** Days in a row won in time, up to the open day or, until that is settled, the day before. */
  readonly streak: number;
  readonly longestStreak: number;
  /** How many days were won in one guess, in two, and so on up to the game's turns. */
  readonly distribution: readonly number[];
  /** Days played and not won in time. */
  readonly misses: number;
}

/**
 * The earliest day that the bot may still play. The workflow's days are those of UTC, so a reader
 * whose midnight comes sooner must not take the bot's day for missed.
 */
function earliestOpenDate(now = new Date()): string {
  const inUtc = utcDate(now);
  return today(now) < inUtc ? today(now) : inUtc;
}

export function statsOf(game: Game, days: readonly DayRecord[], open = earliestOpenDate()): Stats {
  const scores = days.filter((day) => day.outcome === 'won').map(scoreOf);
  const hits = days.filter(isWonInTime).map((day) => day.date);

  const streakOn = new Map<string, number>();
  hits.sort().forEach((date, at) => {
    const before = hits[at - 1];
    streakOn.set(date, before && daysBetween(before, date) === 1 ? streakOn.get(before)! + 1 : 1);
  });

  // The bot's time zone can be ahead of the reader's, so its last day may lie after the open one.
  const settled = days.filter((day) => day.outcome !== 'unfinished').map((day) => day.date);
  const lastDay = [...settled, addDays(open, -1)].sort().at(-1)!;

  return {
    played: days.length,
    won: scores.length,
    mean: meanOf(scores),
    streak: streakOn.get(lastDay) ?? 0,
    longestStreak: Math.max(0, ...streakOn.values()),
    distribution: Array.from(
      { length: game.turns },
      (_, index) => scores.filter((score) => score === index + 1).length,
    ),
    misses: days.length - hits.length,
  };
}

export interface Bar {
  /** A score, or `X` for the misses. */
  readonly label: string;
  readonly count: number;
}

/** The distribution from the best score that the game allows, which is a guess a board, then `X`. */
export function barsOf(game: Game, { distribution, misses }: Stats): Bar[] {
  const bars = distribution.map((count, index) => ({ label: String(index + 1), count }));
  const isShown = ({ count }: Bar, index: number) => count > 0 || index + 1 >= game.boards;
  return [...bars.filter(isShown), { label: 'X', count: misses }];
}

/** The dates just before this one that have no win or loss, back to the last day that has. */
export function missedBefore(days: readonly DayRecord[], date: string): string[] {
  const earlier = days.filter((day) => day.date < date);
  const settled = new Set(
    earlier.filter((day) => day.outcome !== 'unfinished').map((day) => day.date),
  );
  const first = earlier[0]?.date ?? date;
  const missed: string[] = [];
  for (let day = addDays(date, -1); day >= first && !settled.has(day); day = addDays(day, -1)) {
    missed.push(day);
  }
  return missed.reverse();
}

/** How a person has done against the bot, on the days that they have saved. */
export interface Rivalry {
  readonly bot: Stats;
  /** The days on which they took fewer guesses than the bot, as many, and more. */
  readonly against: { readonly won: number; readonly drawn: number; readonly lost: number };
  /** The means of their reviews' scores. */
  readonly skill: number | null;
  readonly luck: number | null;
}

export function rivalryOf(game: Game, days: readonly DayRecord[]): Rivalry {
  const reviewed = days.filter(({ review }) => review);
  const bots = reviewed.map(({ date, review }) => dayFrom({ game, date, attempts: [review!.bot] }));
  const cost = (day: DayRecord) => (isWonInTime(day) ? scoreOf(day) : game.turns + 1);
  const count = (sign: number) =>
    reviewed.filter((day, at) => Math.sign(cost(day) - cost(bots[at]!)) === sign).length;
  const mark = (name: 'skill' | 'luck') =>
    meanOf(reviewed.flatMap(({ review }) => review![name] ?? []));
  return {
    bot: statsOf(game, bots),
    against: { won: count(-1), drawn: count(0), lost: count(1) },
    skill: mark('skill'),
    luck: mark('luck'),
  };
}

function meanOf(numbers: readonly number[]): number | null {
  return numbers.length > 0 ? numbers.reduce((sum, number) => sum + number) / numbers.length : null;
}
