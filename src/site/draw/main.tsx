import { useState } from 'preact/hooks';
import { isWord, type Colour } from '../../game/colours';
import { messageOf } from '../../common/errors';
import { squares } from '../../game/share';
import { earlyWin } from '../../analysis/draw';
import { Button, CopyButton } from '../parts/buttons';
import { Heading, showPage } from '../parts/frame';
import { DamagedLink, Problem } from '../parts/notices';
import { usePageEvent } from '../parts/use-page-event';
import { useQuery, type Trail } from '../parts/use-query';
import { WordField } from '../parts/word-field';
import { useJob } from '../worker/use-job';
import { Canvas } from './canvas';
import './draw.css';
import { linkTo, parsePicture, readLink, type Drawing } from './link';
import { Brushes, Starters } from './tools';
import { Words } from './words';

function Draw() {
  const [query, go] = useQuery();
  const { drawing, problem } = readLink(query);
  const { picture } = drawing;
  const [halfTyped, setHalfTyped] = useState<string>();
  const letters = halfTyped ?? drawing.answer;
  const [brush, setBrush] = useState<Colour>('g');
  const [pasteProblem, setPasteProblem] = useState<string>();

  const win = earlyWin(picture);
  const played = win === undefined ? picture : picture.slice(0, win + 1);
  const job = useJob('draw', isWord(letters) ? { ...drawing, picture: played } : undefined);
  const painted = job.result ?? [];

  function change(changes: Partial<Drawing>, trail: Trail = 'replace'): void {
    setPasteProblem(undefined);
    go(linkTo({ ...drawing, ...changes }), trail);
  }

  const paint = (next: readonly string[]) => change({ picture: next });
  // A whole new picture is a step of its own, so that Back restores the one painted before it.
  const show = (next: readonly string[]) => change({ picture: next }, 'push');
  const shuffle = () => change({ seed: Math.random().toString(36).slice(2, 6) });

  function typeAnswer(typed: string): void {
    setHalfTyped(isWord(typed) ? undefined : typed);
    if (isWord(typed)) change({ answer: typed });
  }

  usePageEvent('paste', ({ target, clipboardData }) => {
    if (target instanceof HTMLInputElement && target.type === 'text') return;
    try {
      show(parsePicture(clipboardData?.getData('text') ?? ''));
    } catch (error) {
      setPasteProblem(`That is not a picture. ${messageOf(error)}`);
    }
  });

  return (
    <>
      <Heading title="Draw with guesses">
        Give the answer, paint a picture, and get the words that make it.
      </Heading>
      <DamagedLink problem={problem} />
      <div class="columns">
        <section class="easel" aria-label="Your picture">
          <div class="answer">
            <span aria-hidden="true">Answer</span>
            <WordField label="Answer" letters={letters} onChange={typeAnswer} />
          </div>
          <Canvas picture={picture} painted={painted} brush={brush} onChange={paint} />
          <Brushes brush={brush} onChange={setBrush} />
          <Problem>{pasteProblem}</Problem>
          <Problem>
            {win !== undefined && `Row ${win + 1} is all green, so the game ends there.`}
          </Problem>
        </section>
        <div class="stack">
          <section class="card" aria-labelledby="words">
            <h2 id="words">Play these words</h2>
            <Problem>{job.error}</Problem>
            {!isWord(letters) && <p class="hint">Give an answer of five letters to see them.</p>}
            <Words painted={painted} onRepaint={(index, row) => paint(picture.with(index, row))} />
            <div class="actions">
              <Button icon="shuffle" label="Shuffle" onClick={shuffle} />
              <CopyButton label="Copy as grid" text={played.map(squares).join('\n')} />
            </div>
          </section>
          <section class="card" aria-labelledby="starters">
            <h2 id="starters">Start from a picture</h2>
            <Starters onChoose={show} />
            <p class="hint keys">Or paste a share grid anywhere on this page.</p>
          </section>
        </div>
      </div>
    </>
  );
}

showPage('Draw', <Draw />);
