import { useLayoutEffect, useState } from 'preact/hooks';
import { formatDate, isDate, longDate, weekdayOf } from '../../game/calendar';
import { scoreOf, type DayRecord } from '../../record/day-record';
import { Button } from '../parts/buttons';
import { useArrowKeys } from '../parts/use-arrow-keys';
import { describeDay, outcomeOf, OUTCOMES, type Outcome } from './outcome';

const monthOf = (date: string) => date.slice(0, 'YYYY-MM'.length);
const yearOf = (date: string) => date.slice(0, 'YYYY'.length);

/** One month at a time, out of those that have a game. It follows the chosen day. */
export function Calendar(props: Omit<MonthProps, 'month'>) {
  const { days, chosen } = props;
  const months = [...new Set(days.map((day) => monthOf(day.date)))];
  const years = [...new Set(months.map(yearOf))];
  const [month, setMonth] = useState(monthOf(chosen));
  useLayoutEffect(() => setMonth(monthOf(chosen)), [chosen]);

  /** Turns to the same month of another year, or to the nearest one that has a game. */
  function jumpTo(year: string): void {
    const ofYear = months.filter((each) => yearOf(each) === year);
    const wanted = month.replace(yearOf(month), year);
    setMonth(ofYear.find((each) => each >= wanted) ?? ofYear.at(-1)!);
  }

  function turner(icon: 'previous' | 'next', label: string, step: number) {
    const to = months[months.indexOf(month) + step];
    const turn = () => setMonth(to!);
    return <Button icon={icon} label={label} isCompact isRepeatable isOff={!to} onClick={turn} />;
  }

  return (
    <section class="card calendar" aria-label="Calendar">
      <header>
        <h2 aria-live="polite">{formatDate(month, 'MMMM')}</h2>
        <select
          aria-label="Year"
          value={yearOf(month)}
          onChange={(event) => jumpTo(event.currentTarget.value)}
        >
          {years.map((year) => (
            <option>{year}</option>
          ))}
        </select>
        {turner('previous', 'Earlier month', -1)}
        {turner('next', 'Later month', 1)}
      </header>
      <Month key={month} month={month} {...props} />
      <p class="outcomes">
        {Object.values<Outcome>(OUTCOMES).map(({ name, colour, mark }) => (
          <span>
            <span data-colour={colour} data-score={mark ?? ''} /> {name}
          </span>
        ))}
      </p>
    </section>
  );
}

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const DAY_NUMBERS = Array.from({ length: 31 }, (_, index) => String(index + 1).padStart(2, '0'));

export interface MonthProps {
  /** As `YYYY-MM`. */
  month: string;
  /** Oldest first. */
  days: readonly DayRecord[];
  chosen: string;
  onChoose: (date: string, button: Element) => void;
}

function Month({ month, days, chosen, onChoose }: MonthProps) {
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
            onClick={(event) => day && onChoose(date, event.currentTarget)}
            {...arrows.cell(index)}
          >
            <small>{index + 1}</small>
          </button>
        );
      })}
    </div>
  );
}
