import { useState } from 'preact/hooks';
import { NO_MORE_HINTS } from '../../analysis/hints';
import { isWord } from '../../game/letters';
import { Button } from '../parts/buttons';
import { Note, Problem, Working } from '../parts/notices';
import { usePalette } from '../parts/palette';
import { lettersIn, WordField } from '../parts/word-field';
import type { Question } from '../worker/jobs';
import { useJob } from '../worker/use-job';
import { Suggestions } from './suggestions';
import { WordsLeft, type WordsLeftJob } from './words-left';

interface AdviceProps {
  question: Question;
  wordsLeft: WordsLeftJob;
  /** Given while only hints are shown. */
  onShowWords: (() => void) | undefined;
  /** Missing when there is no room for another guess. */
  onPlay: ((word: string) => void) | undefined;
}

/** Help with a game that is not won yet. */
export function Advice({ question, wordsLeft, onShowWords, onPlay }: AdviceProps) {
  const showsWords = !onShowWords;
  return (
    <>
      {onShowWords && <Hints question={question} onShowWords={onShowWords} />}
      {showsWords && onPlay && <Suggestions question={question} onPlay={onPlay} />}
      {showsWords && <WordsLeft job={wordsLeft} onPlay={onPlay} />}
      {onPlay && <Idea question={question} onPlay={onPlay} />}
    </>
  );
}

/** The count of the words left, and then one letter at a time on request. It names no word. */
function Hints({ question, onShowWords }: { question: Question; onShowWords: () => void }) {
  const { result, error, isWorking } = useJob('hints', question);
  const key = JSON.stringify(question.clues);
  const [asked, setAsked] = useState<{ key: string; count: number }>();
  const count = asked?.key === key ? asked.count : 1;
  const { hints = [], deadEnds = [] } = result ?? {};
  const [counts = '', ...letters] = hints;

  return (
    <section class="card hints" aria-labelledby="hints">
      <h2 id="hints">Hints</h2>
      <Problem>{error}</Problem>
      <ol aria-live="polite" aria-busy={isWorking}>
        <li>
          {counts.split(/(?=Board \d+:)/).map((line) => (
            <div>{line}</div>
          ))}
        </li>
        {letters.slice(0, count - 1).map((hint) => (
          <li>{hint}</li>
        ))}
      </ol>
      {deadEnds.map((sentence) => (
        <Note>{sentence}</Note>
      ))}
      <Note>{count === hints.length && deadEnds.length === 0 && NO_MORE_HINTS}</Note>
      <div class="actions">
        <Button
          icon="hint"
          label="Give me a letter"
          isOff={count >= hints.length}
          onClick={() => setAsked({ key, count: count + 1 })}
        />
        <Button icon="eye" label="Show the words" onClick={onShowWords} />
      </div>
    </section>
  );
}

/** Rates a player's own guess before it is played. It names no other word. */
function Idea({ question, onPlay }: { question: Question; onPlay: (word: string) => void }) {
  const inPalette = usePalette();
  const [typed, setWord] = useState('');
  const { game } = question.settings;
  // What was typed for another game may not fit this one.
  const word = lettersIn(typed, game).slice(0, game.length);
  const isWhole = isWord(word, game);
  const { result, error, isWorking } = useJob('idea', isWhole ? { ...question, word } : undefined);

  function play(): void {
    onPlay(word);
    setWord('');
  }

  return (
    <section class="card idea" aria-labelledby="idea">
      <header>
        <h2 id="idea">Rate your own idea</h2>
        <Working isWorking={isWorking} />
      </header>
      <div class="actions">
        <WordField label="Your idea" letters={word} onChange={setWord} />
        {isWhole && <Button icon="done" label="Play it" onClick={play} />}
      </div>
      <Problem>{error}</Problem>
      <p aria-live="polite">{result && !isWorking && inPalette(result.sentences.join(' '))}</p>
    </section>
  );
}
