import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc';
import type { Game } from './games';

dayjs.extend(utc);

// A date is `YYYY-MM-DD` everywhere. Arithmetic is in UTC, where every day has 24 hours.
const FORMAT = 'YYYY-MM-DD';

/** Whether the text is a real day, written as `YYYY-MM-DD`. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d{2}-\d{2}$/.test(text) && dayjs.utc(text).format(FORMAT) === text;
}

/** The date in the local time zone, which is what decides the day's puzzle. */
export function today(now: Date = new Date()): string {
  return dayjs(now).format(FORMAT);
}

export function addDays(date: string, days: number): string {
  return dayjs.utc(date).add(days, 'day').format(FORMAT);
}

export function puzzleNumber(game: Game, date: string): number {
  return dayjs.utc(date).diff(dayjs.utc(game.firstDate), 'day');
}

export function puzzleDate(game: Game, number: number): string {
  return addDays(game.firstDate, number);
}

/** A date for people, as in `December 25, 2026`. */
export function longDate(date: string): string {
  return dayjs.utc(date).format('MMMM D, YYYY');
}
