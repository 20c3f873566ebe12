import { useLayoutEffect, useState } from 'preact/hooks';
import { formatDate } from '../../game/calendar';
import { Button } from '../parts/buttons';
import { Month, type MonthProps } from './month';
import { OUTCOMES, type Outcome } from './outcome';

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
