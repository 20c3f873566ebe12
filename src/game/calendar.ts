// A date is `YYYY-MM-DD` everywhere. Arithmetic is in UTC, where every day has 24 hours.
import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc';
import { LruCache } from '../common/lru-cache';
import type { Game } from './games';

dayjs.extend(utc);

export const DATE_FORMAT = 'YYYY-MM-DD';

/** A history has thousands of dates in a few dozen months, so dayjs is asked once a month. */
const months = new LruCache<{ readonly daysBefore: number; readonly length: number }>(1200);

function monthOf(date: string) {
  const month = date.slice(0, 'YYYY-MM'.length);
  return months.get(month, () => {
    const first = dayjs.utc(`${month}-01`);
    return { daysBefore: first.diff(0, 'day'), length: first.daysInMonth() };
  });
}

const dayOfMonth = (date: string) => Number(date.slice('YYYY-MM-'.length));
const dayNumber = (date: string) => monthOf(date).daysBefore + dayOfMonth(date);

/** Whether the text is a real day, written as `YYYY-MM-DD`. */
export function isDate(text: string): boolean {
  return (
    /^\d{4}-(0[1-9]|1[0-2])-(?!00)\d\d$/.test(text) && dayOfMonth(text) <= monthOf(text).length
  );
}

/** The date in the local time zone, which is what decides the day's puzzle. */
export function today(now = new Date()): string {
  return dayjs(now).format(DATE_FORMAT);
}

/** The date in UTC of a moment. */
export function utcDate(moment: Date | string | number): string {
  return dayjs.utc(moment).format(DATE_FORMAT);
}

export function addDays(date: string, days: number): string {
  return dayjs.utc(date).add(days, 'day').format(DATE_FORMAT);
}

export function daysBetween(earlier: string, later: string): number {
  return dayNumber(later) - dayNumber(earlier);
}

export function puzzleNumber(game: Game, date: string): number {
  return daysBetween(game.firstDate, date);
}

/** A day's number, or null in a game whose days have none. */
export function numberOfDay(game: Game, date: string): number | null {
  return game.firstDate ? puzzleNumber(game, date) : null;
}

/** As in `Wordle 2015`, or the name alone in a game whose days have no number. */
export function puzzleTitle(
  game: Game,
  date: string,
  format: (number: number) => string = String,
): string {
  return game.firstDate ? `${game.name} ${format(puzzleNumber(game, date))}` : game.name;
}

export function puzzleDate(game: Game, number: number): string {
  return addDays(game.firstDate, number);
}

/** From 0 for Sunday. */
export function weekdayOf(date: string): number {
  return dayjs.utc(date).day();
}

/** A date, or a month such as `2026-12`, in one of dayjs's formats. */
export function formatDate(date: string, format: string): string {
  return dayjs.utc(date).format(format);
}

/** A date for people, as in `December 25, 2026`. */
export function longDate(date: string): string {
  return formatDate(date, 'MMMM D, YYYY');
}
