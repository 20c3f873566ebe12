import { useState } from 'preact/hooks';
import { isWord } from '../../game/colours';
import { Button } from '../parts/buttons';
import { Problem, Working } from '../parts/notices';
import { usePalette } from '../parts/palette';
import { WordField } from '../parts/word-field';
import type { Question } from '../worker/jobs';
import { useJob } from '../worker/use-job';

/** Rates a player's own guess before it is played. It names no other word. */
export function Idea({ question, onPlay }: { question: Question; onPlay: (word: string) => void }) {
  const inPalette = usePalette();
  const [word, setWord] = useState('');
  const { result, error, isWorking } = useJob(
    'idea',
    isWord(word) ? { ...question, word } : undefined,
  );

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
        {isWord(word) && <Button icon="done" label="Play it" onClick={play} />}
      </div>
      <Problem>{error}</Problem>
      <p aria-live="polite">{result && !isWorking && inPalette(result.sentences.join(' '))}</p>
    </section>
  );
}
