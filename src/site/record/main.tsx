import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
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

/** In pixels. */
const CLEARANCE = 16;

/** A record has practice games only while it has no live one. */
const isPractice = [...played.values()].flat().some((day) => day.practice);

function scrollToDay(): void {
  document.getElementById('replay')!.scrollIntoView({ block: 'nearest', behavior: 'instant' });
}

function Record() {
  const [query, go] = useQuery();
  const { game, date, problem } = readLink(query, played);
  const days = useMemo(() => played.get(game)!.map((day) => unpackDay(game, day)), [game]);
  const stats = useMemo(() => statsOf(game, days), [game]);

  /** Where on the screen the day was chosen. */
  const tap = useRef<DOMRect>(undefined);

  function choose(chosen: string, button: Element): void {
    tap.current = button.getBoundingClientRect();
    if (chosen === date) revealDay();
    else go(linkTo(game, chosen));
  }

  // The day has to be drawn first, since its height decides how far to scroll.
  useLayoutEffect(revealDay, [date]);
  useLayoutEffect(() => {
    if (!problem && new URLSearchParams(query).has('day')) scrollToDay();
  }, []);

  /** Scrolls to the day, but never so that another tap on the same spot would show its letters. */
  function revealDay(): void {
    const finger = tap.current;
    tap.current = undefined;
    if (!finger) return;
    scrollToDay();
    const button = document.querySelector('#replay button')?.getBoundingClientRect();
    const isUnder =
      button &&
      button.top < finger.bottom + CLEARANCE &&
      button.bottom > finger.top - CLEARANCE &&
      button.left < finger.right &&
      button.right > finger.left;
    if (isUnder) scrollBy({ top: button.top - finger.bottom - CLEARANCE, behavior: 'instant' });
  }

  return (
    <InGame game={game}>
      {played.size > 1 && (
        <GamePicker games={[...played.keys()]} chosen={game} onChoose={(to) => go(linkTo(to))} />
      )}
      <Problem>{problem}</Problem>
      <Figures stats={stats} />
      <div class="columns of-three record">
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
    <Heading
      title={
        played.size === 1
          ? `The bot’s record at ${[...played.keys()][0]!.name}`
          : 'The bot’s record'
      }
    >
      {isPractice
        ? 'These are practice games on an offline page. The bot has not played a real puzzle here yet.'
        : 'The real puzzle every day, in a real browser, with nothing to go on but the colours.'}
    </Heading>
    {played.size > 0 ? <Record /> : <FirstGame />}
  </>,
);
