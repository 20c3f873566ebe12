import { useMemo } from 'preact/hooks';
import packedDays from 'virtual:days';
import { statsOf } from '../../record/statistics';
import { GamePicker } from '../parts/buttons';
import { Heading, showPage } from '../parts/frame';
import { InGame } from '../parts/game';
import { Problem } from '../parts/notices';
import { useQuery } from '../parts/query';
import { Calendar } from './calendar';
import { linkTo, readLink } from './link';
import { unpackDay } from './packed-day';
import { Replay } from './replay';
import { Distribution, Figures, FirstGame } from './summary';
import './record.css';

const played = new Map(
  packedDays.flatMap(({ game, days }) => (days.length > 0 ? [[game, days] as const] : [])),
);

function Record() {
  const [query, go] = useQuery();
  const { game, date, problem } = readLink(query, played);
  const days = useMemo(() => played.get(game)!.map((day) => unpackDay(game, day)), [game]);
  const stats = useMemo(() => statsOf(game, days), [game]);

  function choose(chosen: string): void {
    go(linkTo(game, chosen));
    document.getElementById('replay')?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <InGame game={game}>
      {played.size > 1 && (
        <GamePicker games={[...played.keys()]} chosen={game} onChoose={(to) => go(linkTo(to))} />
      )}
      <Problem>{problem}</Problem>
      <Figures stats={stats} />
      <div class="columns record">
        <Calendar key={game.id} days={days} chosen={date} onChoose={choose} />
        <section class="card replay" id="replay" aria-label="The chosen day">
          <Replay key={linkTo(game, date)} day={days.find((day) => day.date === date)!} />
        </section>
        <Distribution game={game} stats={stats} />
      </div>
    </InGame>
  );
}

showPage(
  'Record',
  <>
    <Heading title="The bot’s record">
      The real puzzle every day, in a real browser, with nothing to go on but the colours.
    </Heading>
    {played.size > 0 ? <Record /> : <FirstGame />}
  </>,
);
