import { addDays, formatDate, weekdayOf } from '../../game/calendar';
import { scoreOf, type DayRecord } from '../day-record';
import { shadeOfWin, type Shade } from './styles';
import { element, text } from './svg';

const WEEKS = 53;
const STEP = 8;
/** A day is a small square with a stroke around it, which rounds its corners. */
const SQUARE = 'h3.5v3.5h-3.5z';
const STROKE = 3;

export const YEAR_WIDTH = WEEKS * STEP;

/** The year up to a date, with a column for each week from Sunday, and the months beneath. */
export function yearCalendar(days: readonly DayRecord[], lastDate: string): string {
  const shades = new Map(days.map((day) => [day.date, shadeOf(day)]));
  const length = 7 * (WEEKS - 1) + weekdayOf(lastDate) + 1;
  const squares = new Map<Shade, string>();
  const months: string[] = [];
  for (let index = 0; index < length; index++) {
    const date = addDays(lastDate, index + 1 - length);
    const week = Math.floor(index / 7);
    const shade = shades.get(date) ?? 'empty';
    const square = `M${week * STEP + 2} ${(index % 7) * STEP + 2}${SQUARE}`;
    squares.set(shade, (squares.get(shade) ?? '') + square);
    const hasRoom = week <= WEEKS - 4;
    if (date.endsWith('-01') && hasRoom) {
      months.push(
        text('small', Math.round((index * STEP) / 7), 7 * STEP + 15, formatDate(date, 'MMM')),
      );
    }
  }
  const paths = [...squares].map(([shade, d]) => element('path', { class: shade, d }));
  return element('g', { 'stroke-width': STROKE, 'stroke-linejoin': 'round' }, ...paths, ...months);
}

function shadeOf(day: DayRecord): Shade {
  return day.outcome === 'won' ? shadeOfWin(day.game, scoreOf(day)) : 'missed';
}
