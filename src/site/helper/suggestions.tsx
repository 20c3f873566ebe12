import { Problem, Working } from '../parts/notices';
import { useJob } from '../worker/use-job';
import type { Game } from './link';

const MOST_SHOWN = 5;

interface SuggestionsProps {
  game: Game;
  date: string;
  onPlay: (word: string) => void;
}

export function Suggestions({ game, date, onPlay }: SuggestionsProps) {
  const { result, error, isWorking } = useJob('suggest', { ...game, date });
  return (
    <section class="card suggestions" aria-labelledby="best-guesses">
      <header>
        <h2 id="best-guesses">Best guesses</h2>
        <Working isWorking={isWorking} />
      </header>
      <Problem>{error}</Problem>
      {result?.length === 0 && <p class="hint">None, until some word fits the rows.</p>}
      <ol aria-busy={isWorking}>
        {result?.slice(0, MOST_SHOWN).map(({ word, expectedTurns }) => (
          <li key={word}>
            <button type="button" disabled={isWorking} onClick={() => onPlay(word)}>
              <b class="word">{word}</b>{' '}
              {expectedTurns !== undefined && <small>{expectedTurns.toFixed(2)} turns</small>}
            </button>
          </li>
        ))}
      </ol>
      {!!result?.length && (
        <p class="hint">
          Choose a word to play it.
          {result[0]?.expectedTurns !== undefined &&
            ' Turns are the average to go, counting this one.'}
        </p>
      )}
    </section>
  );
}
