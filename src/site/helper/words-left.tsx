import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { percentage } from '../../common/wording';
import { longDate } from '../../game/calendar';
import { capitals } from '../../game/letters';
import { classes } from '../parts/classes';
import { useGame, Word } from '../parts/game';
import { Note, Problem } from '../parts/notices';
import type { BoardWords, Question } from '../worker/jobs';
import { useJob } from '../worker/use-job';

/** How many of a folded board's words show beside its count. */
const MAX_IN_SUMMARY = 2;

interface WordsLeftProps {
  job: WordsLeftJob;
  /** Missing when there is no room for another guess. */
  onPlay: ((word: string) => void) | undefined;
}

/** The pattern of each open board, and the words that match it with their chances. */
export function WordsLeft(props: WordsLeftProps) {
  const { result, error } = props.job;
  const { boards = [], outsideBank = [] } = result ?? {};
  const game = useGame();
  const only = boards.length === 1 ? boards[0] : undefined;

  return (
    <section class="card words-left" aria-labelledby="words-left" aria-busy={props.job.isWorking}>
      <header>
        <h2 id="words-left">Words left</h2>
        <b aria-live="polite">{only?.summary}</b>
      </header>
      <Problem>{error}</Problem>
      {only ? (
        <Chances {...props} board={only} />
      ) : (
        <div>
          {boards.map(
            (board, index) =>
              !board.solved && (
                <details key={index}>
                  <summary>
                    <span>
                      Board {index + 1} <small>{board.summary}</small>
                    </span>
                    {board.shown.slice(0, MAX_IN_SUMMARY).map(({ word }) => (
                      <Word>{word}</Word>
                    ))}
                  </summary>
                  <Chances {...props} board={board} />
                </details>
              ),
          )}
        </div>
      )}
      {outsideBank.map((guess) => (
        <Note>{`${capitals(guess, game)} is not in the word bank. Its colours count all the same.`}</Note>
      ))}
    </section>
  );
}

function Chances({ job, board, onPlay }: WordsLeftProps & { board: BoardWords }) {
  const { pattern, shown, hasMore } = board;
  const list = useRef<HTMLOListElement>(null);
  const firstNew = useRef<number>(undefined);

  // The button that asked for more words has moved far down or gone, so the focus goes to them.
  useLayoutEffect(() => {
    if (firstNew.current) list.current?.querySelectorAll('button')[firstNew.current]?.focus();
    firstNew.current = undefined;
  }, [shown]);

  function showMore(): void {
    firstNew.current = shown.length;
    job.showMore();
  }

  return (
    <div class="chances">
      <p class="pattern">
        Pattern <code>{pattern}</code>
      </p>
      <ol ref={list} aria-busy={job.isWorking}>
        {shown.map(({ word, probability, isLikely, isOldAnswer, lastUsed }) => (
          <li key={word}>
            <button
              type="button"
              class={classes(isLikely && 'likely')}
              style={{ '--share': probability / shown[0]!.probability }}
              aria-disabled={!onPlay}
              onClick={() => onPlay?.(word)}
            >
              <Word>{word}</Word> <small>{percentage(probability)}</small>
              {isLikely && <span class="unseen">likely</span>}
            </button>
            {isOldAnswer && <small>Used {lastUsed ? longDate(lastUsed) : 'before'}</small>}
          </li>
        ))}
      </ol>
      {hasMore && (
        <button type="button" class="link" onClick={showMore}>
          Show more words
        </button>
      )}
      <Note>{shown.some(({ isLikely }) => !isLikely) && 'The likely words are in bold.'}</Note>
    </div>
  );
}

const FIRST_SHOWN = 12;
const GROWTH = 5;

export type WordsLeftJob = ReturnType<typeof useWordsLeft>;

/** The likeliest words of each board. Asking for more lasts until the clues change. */
export function useWordsLeft({ settings, clues }: Question) {
  const key = JSON.stringify(clues);
  const [asked, setAsked] = useState<{ key: string; max: number }>();
  const max = asked?.key === key ? asked.max : FIRST_SHOWN;
  const job = useJob('wordsLeft', { settings, clues, max });
  return { ...job, showMore: () => setAsked({ key, max: max * GROWTH }) };
}
