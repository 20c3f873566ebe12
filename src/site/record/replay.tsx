import { useMemo, useState } from 'preact/hooks';
import { narrowing, type Step } from '../../analysis/narrowing';
import { counted, formatNumber } from '../../common/wording';
import { longDate, puzzleTitle, today } from '../../game/calendar';
import { isWin, type Row } from '../../game/colours';
import type { DayRecord } from '../../record/day-record';
import { Button } from '../parts/buttons';
import { classes } from '../parts/classes';
import { Tiles } from '../parts/tiles';
import { wordsOf } from '../parts/words';
import { describeDay } from './outcome';

/** One day's boards, with the words left after every turn. */
export function Replay({ day }: { day: DayRecord }) {
  const { game, date, attempts } = day;
  // The bot's time zone can be ahead of the visitor's, so a later day is a secret too.
  const [isSecret] = useState(!day.practice && date >= today());
  const [isHidden, setHidden] = useState(isSecret);
  const steps = useMemo(() => narrowing(game, wordsOf(game).words, attempts), [day]);

  return (
    <>
      <div>
        <h2>{longDate(date)}</h2>
        <p class="note">
          {day.practice ? `A practice game of ${game.name}` : puzzleTitle(game, date, formatNumber)}
          , {describeDay(day)}
          {day.hard && ', in hard mode'}
        </p>
      </div>
      {attempts.map((boards, attempt) => (
        <>
          {attempts.length > 1 && <h3>Attempt {attempt + 1}</h3>}
          <div class={classes('replayed', game.boards > 1 && 'several')}>
            {boards.map((rows, board) => (
              <div>
                {game.boards > 1 && <small>Board {board + 1}</small>}
                <Turns
                  rows={rows}
                  steps={steps[attempt]![board]!}
                  isHidden={isHidden}
                  isBrief={game.boards > 1}
                />
              </div>
            ))}
          </div>
        </>
      ))}
      {game.boards > 1 && (
        <p class="note">
          Beside each row is the number of words left. A dash means that the list of words lacks the
          answer.
        </p>
      )}
      {isSecret && (
        <div class="actions">
          <Button
            icon="eye"
            label={`${isHidden ? 'Show' : 'Hide'} the letters`}
            onClick={() => setHidden(!isHidden)}
          />
          {isHidden && <span class="note">You may not have played this one yet.</span>}
        </div>
      )}
    </>
  );
}

interface TurnsProps {
  rows: readonly Row[];
  /** What was known before the first row, and after each. */
  steps: readonly Step[];
  isHidden: boolean;
  /** Shows only a number beside each row. */
  isBrief: boolean;
}

function Turns({ rows, steps, isHidden, isBrief }: TurnsProps) {
  return (
    <ol class="turns">
      {rows.map((row, turn) => {
        const { pattern, wordsLeft } = steps[turn + 1]!;
        return (
          <li>
            <Tiles guess={isHidden ? undefined : row.guess} colours={row.colours} />
            {isBrief ? (
              <small>
                {!isWin(row) &&
                  wordsLeft !== undefined &&
                  (wordsLeft > 0 ? formatNumber(wordsLeft) : '–')}
              </small>
            ) : (
              <p>
                <b>{isWin(row) ? 'Solved' : wordsLeft !== undefined && describeLeft(wordsLeft)}</b>
                {!isHidden && <code>{pattern.source}</code>}
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function describeLeft(count: number): string {
  return count > 0 ? `${counted(count, 'word')} left` : 'The answer is not in the word bank';
}
