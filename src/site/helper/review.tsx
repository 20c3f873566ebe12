import { puzzleNumber } from '../../game/calendar';
import { isWin } from '../../game/colours';
import { WORDLE } from '../../game/games';
import { shareText } from '../../game/share';
import {
  describeGame,
  describeLuck,
  describeSkill,
  describeWordsLeft,
} from '../../analysis/review';
import { CopyButton } from '../parts/buttons';
import { Problem, Working } from '../parts/notices';
import { Tiles } from '../parts/tiles';
import { useJob } from '../worker/use-job';
import type { Game } from './link';

/** A finished game's marks. They are always against the default strategy, whichever gave the hints. */
export function Review({ game: { rows, hard }, date }: { game: Game; date: string }) {
  const { result, error, isWorking } = useJob('review', { rows, hard, date });
  const turns = isWorking ? undefined : result;
  return (
    <section class="card review" aria-label="Review">
      <header>
        <h2>{isWin(rows.at(-1)) ? `Solved in ${rows.length}` : `Not solved in ${WORDLE.turns}`}</h2>
        <Working isWorking={isWorking} />
      </header>
      <Problem>{error}</Problem>
      {turns && <p>{describeGame(turns)}</p>}
      <ol class="turns">
        {turns?.map((turn) => (
          <li>
            <Tiles guess={turn.guess} colours={turn.colours} />
            <p>{describeWordsLeft(turn)}</p>
            <dl>
              <dt>Skill</dt>
              <dd>{describeSkill(turn)}</dd>
              <dt>Luck</dt>
              <dd>{describeLuck(turn)}</dd>
            </dl>
          </li>
        ))}
      </ol>
      <div class="actions">
        <CopyButton
          label="Copy result"
          text={shareText({ number: puzzleNumber(WORDLE, date), rows, hard })}
        />
      </div>
    </section>
  );
}
