import { isDate, longDate, weekdayOf } from '../../game/calendar';
import { scoreOf, type DayRecord } from '../../record/day-record';
import { useArrowKeys } from '../parts/use-arrow-keys';
import { describeDay, outcomeOf } from './outcome';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const DAY_NUMBERS = Array.from({ length: 31 }, (_, index) => String(index + 1).padStart(2, '0'));

export interface MonthProps {
  /** As `YYYY-MM`. */
  month: string;
  /** Oldest first. */
  days: readonly DayRecord[];
  chosen: string;
  onChoose: (date: string) => void;
}

export function Month({ month, days, chosen, onChoose }: MonthProps) {
  const dates = DAY_NUMBERS.map((number) => `${month}-${number}`).filter(isDate);
  const firstWeekday = weekdayOf(dates[0]!) || WEEKDAYS.length;
  const arrows = useArrowKeys(WEEKDAYS.length, dates.length, Math.max(dates.indexOf(chosen), 0));

  return (
    <div class="month" style={{ '--first-weekday': firstWeekday }} onKeyDown={arrows.onKeyDown}>
      {WEEKDAYS.map((weekday) => (
        <small aria-hidden="true">{weekday}</small>
      ))}
      {dates.map((date, index) => {
        const day = days.find((each) => each.date === date);
        return (
          <button
            type="button"
            data-colour={day && outcomeOf(day).colour}
            data-score={day && (outcomeOf(day).mark ?? scoreOf(day))}
            title={day && describeDay(day)}
            aria-label={`${longDate(date)}: ${day ? describeDay(day) : 'no game'}`}
            aria-current={date === chosen}
            aria-disabled={!day}
            onClick={() => day && onChoose(date)}
            {...arrows.cell(index)}
          >
            <small>{index + 1}</small>
          </button>
        );
      })}
    </div>
  );
}
