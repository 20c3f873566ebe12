import type { AdvisedGuess } from '../../analysis/best-guesses';
import { percentage } from '../../common/wording';
import { Word } from '../parts/game';
import { Note, Problem, Working } from '../parts/notices';
import type { Question } from '../worker/jobs';
import { useJob } from '../worker/use-job';

/** In milliseconds. Searching between two quick taps would only slow the words left down. */
const DEBOUNCE_MS = 300;

const SOURCES = { dictionary: 'from a dictionary', spelling: 'a spelling' };

interface SuggestionsProps {
  question: Question;
  onPlay: (word: string) => void;
}

export function Suggestions({ question, onPlay }: SuggestionsProps) {
  const { result, error, isWorking } = useJob('bestGuesses', question, DEBOUNCE_MS);
  const { suggestions = [], notes = [], hasDeadEnd } = result ?? {};
  const first = suggestions[0];

  return (
    <section class="card suggestions" aria-labelledby="best-guesses">
      <header>
        <h2 id="best-guesses">Best guesses</h2>
        <Working isWorking={isWorking} />
      </header>
      <Problem>{error}</Problem>
      <ol aria-busy={isWorking}>
        {suggestions.map((guess) => (
          <li key={guess.word}>
            <button
              type="button"
              aria-disabled={isWorking}
              onClick={() => isWorking || onPlay(guess.word)}
            >
              <Word>{guess.word}</Word>
              {guess.probability > 0 && (
                <span role="img" aria-label="could be an answer">
                  ★
                </span>
              )}
              <small>
                {(hasDeadEnd ? sourceOf(guess) : figuresOf(guess, guess === first)).map((text) => (
                  <span>{text} </span>
                ))}
              </small>
            </button>
          </li>
        ))}
      </ol>
      {notes.map((note) => (
        <Note>{note}</Note>
      ))}
      {first && (
        <p class="note">
          Choose a word to play it.
          {suggestions.some(({ probability }) => probability > 0) && ' ★ could be an answer.'}
          {!hasDeadEnd && ' Turns are the average to go, counting this one.'}
        </p>
      )}
    </section>
  );
}

/** The chance of winning is given for the first guess, and for any other that may lose. */
function figuresOf(guess: AdvisedGuess, isFirst: boolean): string[] {
  const { turnsToPlay, winChance, score, isOldAnswer } = guess;
  const showsChance = winChance !== undefined && (isFirst || winChance < 0.999);
  return [
    score !== undefined && `score ${score.toFixed(1)}`,
    turnsToPlay !== undefined && `${turnsToPlay.toFixed(2)} turns`,
    showsChance && `${percentage(winChance)} to win`,
    isOldAnswer && 'used before',
  ].filter((figure) => figure !== false);
}

/** When no word of the bank fits, the chances rest on too much guesswork to show. */
function sourceOf({ source }: AdvisedGuess): string[] {
  return source ? [SOURCES[source]] : [];
}
