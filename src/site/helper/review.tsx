import {
  describeBoard,
  describeFewWords,
  remarksOn,
  remarksOnGame,
  type Remark,
} from '../../analysis/review-text';
import type { ReviewedTurn } from '../../analysis/review-turn';
import { guessesOf, isWon } from '../../game/boards';
import { numberOfDay } from '../../game/calendar';
import { hardModeBreaches } from '../../game/hard-mode';
import { shareText } from '../../game/share';
import { Button, CopyButton } from '../parts/buttons';
import { useGame } from '../parts/game';
import { Problem, Working } from '../parts/notices';
import { usePalette } from '../parts/palette';
import { Tiles } from '../parts/tiles';
import type { Question } from '../worker/jobs';
import { useJob } from '../worker/use-job';
import { Switch, type SettingsProps } from './settings';

interface ReviewProps extends SettingsProps {
  question: Question;
  /** Given while only hints are shown. The marks name words, so they then wait to be asked for. */
  onShowWords: (() => void) | undefined;
}

/** A finished game's marks. They are always against the default strategy, whichever gave advice. */
export function Review({
  question: { settings, clues },
  setup,
  onChange,
  onShowWords,
}: ReviewProps) {
  const inPalette = usePalette();
  const { game, date } = settings;
  const { boards } = clues;
  // A game that broke hard mode is graded and shared as an ordinary one.
  const hard = settings.hard && hardModeBreaches(game, boards[0]!).length === 0;
  const question = { settings: { ...settings, hard, forgetHistory: setup.forgetHistory }, clues };
  const { result, error, isWorking } = useJob('review', onShowWords ? undefined : question);
  const review = isWorking ? undefined : result;
  const shared = shareText({ game, number: numberOfDay(game, date), boards, hard });

  return (
    <section class="card review" aria-label="Review">
      <header>
        <h2>
          {isWon(boards) ? 'Solved' : 'Not solved'} in {guessesOf(boards).length}
        </h2>
        <Working isWorking={isWorking} />
      </header>
      <div class="actions">
        <CopyButton label="Copy result" text={inPalette(shared)} />
        {onShowWords && <Button icon="eye" label="Show the review" onClick={onShowWords} />}
      </div>
      {game.usesPastAnswers && !onShowWords && (
        <Switch
          setup={setup}
          onChange={onChange}
          name="forgetHistory"
          label="Forget past answers"
        />
      )}
      <Problem>{error}</Problem>
      <ol>
        {review?.turns.map((turn) => (
          <Turn turn={turn} namesBoards={game.boards > 1} />
        ))}
      </ol>
      {review && <Remarks remarks={remarksOnGame(review)} />}
    </section>
  );
}

function Turn({ turn, namesBoards }: { turn: ReviewedTurn; namesBoards: boolean }) {
  return (
    <li class={namesBoards ? 'several' : undefined}>
      {turn.boards.map((board) => (
        <div>
          <Tiles guess={turn.guess} colours={board.colours} />
          <p>
            <b>
              {namesBoards && `Board ${board.board + 1}: `}
              {describeBoard(board)}
            </b>
            <small>{describeFewWords(board)}</small>
          </p>
        </div>
      ))}
      <Remarks remarks={remarksOn(turn, useGame())} />
    </li>
  );
}

function Remarks({ remarks }: { remarks: readonly Remark[] }) {
  const inPalette = usePalette();
  return (
    <dl>
      {remarks.map(([label, text]) => (
        <>
          <dt>{label}</dt>
          <dd>{inPalette(text)}</dd>
        </>
      ))}
    </dl>
  );
}
