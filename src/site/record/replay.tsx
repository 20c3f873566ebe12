import { useState } from 'preact/hooks';
import { longDate, today } from '../../game/calendar';
import { isWin } from '../../game/colours';
import { counted, formatNumber } from '../../common/wording';
import { rowsOf, type DayRecord } from '../../record/day';
import { Button } from '../parts/buttons';
import { Problem } from '../parts/notices';
import { Tiles } from '../parts/tiles';
import { useJob } from '../worker/use-job';
import { outcomeOf } from './outcome';

/** One day's boards, with the pattern and the words left after every turn. */
export function Replay({ day }: { day: DayRecord }) {
  const { date, attempts } = day;
  const { result, error, isWorking } = useJob('replay', { rows: rowsOf(day), date });
  const [revealed, setRevealed] = useState<string>();
  // The bot's time zone can be ahead of the visitor's, so a later day is a secret too.
  const isSecret = date >= today();
  const isHidden = isSecret && revealed !== date;
  const toggle = () => setRevealed(isHidden ? date : undefined);

  return (
    <section class="card replay" id="replay" aria-labelledby="replayed">
      <div aria-live="polite">
        <h2 id="replayed">{longDate(date)}</h2>
        <p class="hint">
          Wordle {formatNumber(day.number)}, {outcomeOf(day)}
          {day.hard && ', in hard mode'}
        </p>
      </div>
      <Problem>{error}</Problem>
      {attempts.map(({ rows }, attempt) => {
        const earlier = rowsOf({ attempts: attempts.slice(0, attempt) }).length;
        return (
          <>
            {attempts.length > 1 && <h3>Attempt {attempt + 1}</h3>}
            <ol class="turns" onClick={() => isHidden && toggle()}>
              {rows.map((row, index) => {
                const known = isWorking ? undefined : result?.[earlier + index];
                return (
                  <li>
                    <Tiles guess={isHidden ? undefined : row.guess} colours={row.colours} />
                    <p>
                      <b>
                        {isWin(row) ? 'Solved' : known && `${counted(known.count, 'word')} left`}
                      </b>
                      {!isHidden && <code>{known?.pattern}</code>}
                    </p>
                  </li>
                );
              })}
            </ol>
          </>
        );
      })}
      {isSecret && (
        <div class="actions">
          <Button icon="eye" label={`${isHidden ? 'Show' : 'Hide'} the letters`} onClick={toggle} />
          {isHidden && <span class="hint">You may not have played this one yet.</span>}
        </div>
      )}
    </section>
  );
}
