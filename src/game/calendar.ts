import type { Game } from './games';

// A date is `YYYY-MM-DD` everywhere. Arithmetic is in UTC, where every day has 24 hours.
const DAY = 86_400_000;

/** Whether the text is a real day, written as `YYYY-MM-DD`. */
export function isDate(text: string): boolean {
  // A day past its month's end, such as February 30, parses as a day of the next month.
  return /^\d{4}-\d{2}-\d{2}$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(8));
}

/** The date in the local time zone, which is what decides the day's puzzle. */
export function today(now: Date = new Date()): string {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function addDays(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY);
}

export function puzzleNumber(game: Game, date: string): number {
  return (Date.parse(date) - Date.parse(game.firstDate)) / DAY;
}

export function puzzleDate(game: Game, number: number): string {
  return addDays(game.firstDate, number);
}

/** A date for people, as in `December 25, 2026`. */
export function longDate(date: string): string {
  return new Date(date).toLocaleDateString('en-US', { dateStyle: 'long', timeZone: 'UTC' });
}

function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
