import dayjs from 'dayjs';
import { useState } from 'preact/hooks';
import { addDays, longDate } from '../../game/calendar';
import { isWonInSix, scoreOf, type DayRecord } from '../../record/day';
import { Button } from '../parts/buttons';
import { useArrowKeys } from '../parts/use-arrow-keys';
import { outcomeOf } from './outcome';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

interface CalendarProps {
  /** Oldest first. */
  days: readonly DayRecord[];
  chosen: string;
  onChoose: (date: string) => void;
}

const monthOf = (date: string) => date.slice(0, 'YYYY-MM'.length);

/** One month at a time, out of those that have a game. It follows the chosen day. */
export function Calendar(props: CalendarProps) {
  const { days, chosen } = props;
  const months = [...new Set(days.map((day) => monthOf(day.date)))];
  const [turned, setTurned] = useState<{ from: string; to: string }>();
  const month = turned?.from === chosen ? turned.to : monthOf(chosen);

  const turner = (icon: 'previous' | 'next', label: string, step: number) => {
    const to = months[months.indexOf(month) + step];
    const turn = () => setTurned({ from: chosen, to: to! });
    return <Button icon={icon} label={label} isCompact isOff={!to} onClick={turn} />;
  };

  return (
    <section class="card" aria-label="Calendar">
      <header>
        <h2 aria-live="polite">{dayjs(month).format('MMMM YYYY')}</h2>
        <span>
          {turner('previous', 'Earlier month', -1)}
          {turner('next', 'Later month', 1)}
        </span>
      </header>
      <Month key={month} month={month} {...props} />
    </section>
  );
}

function Month({ month, days, chosen, onChoose }: CalendarProps & { month: string }) {
  const first = dayjs(month);
  const dates = Array.from({ length: first.daysInMonth() }, (_, index) =>
    addDays(`${month}-01`, index),
  );
  const arrows = useArrowKeys(WEEKDAYS.length, dates.length, Math.max(dates.indexOf(chosen), 0));

  return (
    <div class="month" style={{ '--first-weekday': first.day() || 7 }} onKeyDown={arrows.onKeyDown}>
      {WEEKDAYS.map((weekday) => (
        <small aria-hidden="true">{weekday}</small>
      ))}
      {dates.map((date, index) => {
        const day = days.find((each) => each.date === date);
        return (
          <button
            type="button"
            data-colour={day && (isWonInSix(day) ? 'g' : 'y')}
            data-score={day && (day.outcome === 'won' ? scoreOf(day) : 'X')}
            title={day && outcomeOf(day)}
            aria-label={`${longDate(date)}: ${day ? outcomeOf(day) : 'no game'}`}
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
