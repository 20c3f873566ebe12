import { useState } from 'preact/hooks';
import { Button } from '../parts/buttons';
import { Problem } from '../parts/notices';
import type { Question } from '../worker/jobs';
import { useJob } from '../worker/use-job';

/** The count of the words left, and then one letter at a time on request. It names no word. */
export function Hints({ question, onShowWords }: { question: Question; onShowWords: () => void }) {
  const { result, error, isWorking } = useJob('hints', question);
  const key = JSON.stringify(question.clues);
  const [asked, setAsked] = useState<{ key: string; count: number }>();
  const count = asked?.key === key ? asked.count : 1;
  const hints = result ?? [];

  return (
    <section class="card hints" aria-labelledby="hints">
      <h2 id="hints">Hints</h2>
      <Problem>{error}</Problem>
      <ol aria-live="polite" aria-busy={isWorking}>
        {hints.slice(0, count).map((hint) => (
          <li>{hint}</li>
        ))}
      </ol>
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
