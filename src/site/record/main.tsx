import days from 'virtual:days';
import { today } from '../../game/calendar';
import { quote } from '../../common/quote';
import type { DayRecord } from '../../record/day';
import { statsOf } from '../../record/stats';
import { Heading, showPage } from '../parts/frame';
import { Problem } from '../parts/notices';
import { queryOf } from '../parts/query';
import { useQuery } from '../parts/use-query';
import { Calendar } from './calendar';
import { FirstGame } from './first-game';
import './record.css';
import { Replay } from './replay';
import { Distribution, Figures } from './summary';

function Games({ latest }: { latest: DayRecord }) {
  const [query, go] = useQuery();
  const wanted = new URLSearchParams(query).get('day');
  const day = days.find(({ date }) => date === wanted) ?? latest;
  const stats = statsOf(days, today());

  function choose(date: string): void {
    go(queryOf({ day: date }));
    document.getElementById('replay')?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <Problem>
        {wanted &&
          wanted !== day.date &&
          `There is no game of ${quote(wanted)}; this is the latest.`}
      </Problem>
      <Figures stats={stats} />
      <div class="columns record">
        <Calendar days={days} chosen={day.date} onChoose={choose} />
        <Replay day={day} />
        <Distribution stats={stats} />
      </div>
    </>
  );
}

const latest = days.at(-1);

showPage(
  'Record',
  <>
    <Heading title="The bot’s record">
      One real puzzle a day, in a real browser, with nothing to go on but the colours.
    </Heading>
    {latest ? <Games latest={latest} /> : <FirstGame />}
  </>,
);
