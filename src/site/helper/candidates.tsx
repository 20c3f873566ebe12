import { useState } from 'preact/hooks';
import type { Row } from '../../game/colours';
import { counted, percentage } from '../../common/wording';
import { Problem } from '../parts/notices';
import { useJob } from '../worker/use-job';

const FIRST_SHOWN = 12;
const GROWTH = 5;

interface CandidatesProps {
  rows: readonly Row[];
  date: string;
  /** Missing when the board has no room for another guess. */
  onPlay: ((word: string) => void) | undefined;
}

/** The pattern, and the words that match it with their chances. */
export function Candidates({ rows, date, onPlay }: CandidatesProps) {
  const [expanded, setExpanded] = useState<{ rows: readonly Row[]; most: number }>();
  const most = expanded?.rows === rows ? expanded.most : FIRST_SHOWN;
  const { result, error, isWorking } = useJob('candidates', { rows, date, most });
  const { count, pattern, likeliest = [], outsideBank = [] } = result ?? {};

  return (
    <section class="card candidates" aria-labelledby="words-left">
      <h2 id="words-left" aria-live="polite">
        {count === undefined ? 'Words left' : `${counted(count, 'word')} left`}
      </h2>
      <Problem>{error}</Problem>
      {pattern && (
        <p class="pattern">
          Pattern <code>{pattern}</code>
        </p>
      )}
      {count === 0 && (
        <p>No word of the bank fits these rows. Check each tile against your game.</p>
      )}
      <ol class="chances" aria-busy={isWorking}>
        {likeliest.map(({ word, probability }) => (
          <li key={word}>
            <button
              type="button"
              style={{ '--share': probability / likeliest[0]!.probability }}
              disabled={!onPlay}
              onClick={() => onPlay?.(word)}
            >
              <b class="word">{word}</b> <small>{percentage(probability)}</small>
            </button>
          </li>
        ))}
      </ol>
      {likeliest.length < (count ?? 0) && (
        <button
          type="button"
          class="link"
          onClick={() => setExpanded({ rows, most: most * GROWTH })}
        >
          Show more words
        </button>
      )}
      {[...new Set(outsideBank)].map((guess) => (
        <p class="hint">
          {guess.toUpperCase()} is not in the word bank. Its colours count all the same.
        </p>
      ))}
    </section>
  );
}
