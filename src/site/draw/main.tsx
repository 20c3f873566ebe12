import { useState } from 'preact/hooks';
import { earlyWin, type PaintedRow } from '../../analysis/draw';
import { counted, spelledOut } from '../../common/wording';
import type { Colour } from '../../game/colours';
import { WORDLE, type Game } from '../../game/games';
import { capitals, isWord } from '../../game/letters';
import { squares } from '../../game/share';
import { Button, CopyButton, GamePicker } from '../parts/buttons';
import { Heading, showPage } from '../parts/frame';
import { InGame, SITE_GAMES, Word } from '../parts/game';
import { DamagedLink, Note, Problem } from '../parts/notices';
import { usePalette } from '../parts/palette';
import { queryOf, useQuery, type Trail } from '../parts/query';
import { Tiles } from '../parts/tiles';
import { WordField } from '../parts/word-field';
import { useJob } from '../worker/use-job';
import { Brushes, Canvas, Starters, usePaste } from './canvas';
import { linkTo, readLink, type Drawing } from './link';
import './draw.css';

/** A picture needs a single board. */
const DRAWN_GAMES = SITE_GAMES.filter(({ boards }) => boards === 1);

interface WordsProps {
  painted: readonly PaintedRow[];
  isWorking: boolean;
  onRepaint: (index: number, colours: string) => void;
}

/** The guesses to play, in order. A row that no word paints says why, and offers the nearest. */
function Words({ painted, isWorking, onRepaint }: WordsProps) {
  return (
    <ol class="painted" aria-busy={isWorking}>
      {painted.map(({ word, choices, nearest, reason, warning }, index) =>
        nearest ? (
          <li class="impossible">
            <Note>{reason}</Note>
            <button type="button" class="button" onClick={() => onRepaint(index, nearest.colours)}>
              Try <Tiles {...nearest} />
            </button>
          </li>
        ) : warning ? (
          <li class="impossible">
            <Note>{warning}</Note>
          </li>
        ) : (
          <li>
            <Word>{word}</Word>{' '}
            <small>{choices === 1 ? 'the only word' : `one of ${counted(choices, 'word')}`}</small>
          </li>
        ),
      )}
    </ol>
  );
}

function Draw() {
  const [query, go] = useQuery();
  const { drawing, problem } = readLink(query, DRAWN_GAMES);
  const { game, picture } = drawing;
  const [halfTyped, setHalfTyped] = useState<string>();
  const letters = drawing.answer || (halfTyped ?? '');
  const [brush, setBrush] = useState<Colour>('g');
  const paste = usePaste(game, showPasted);
  const inPalette = usePalette();

  const win = earlyWin(picture);
  const played = win === undefined ? picture : picture.slice(0, win + 1);
  const job = useJob('draw', isWord(letters, game) ? { ...drawing, picture: played } : undefined);
  const painted = job.result ?? [];
  const isPaintedPastWin = /[gy]/.test(picture.slice(played.length).join(''));
  const words = painted.map(({ word }) => (word ? capitals(word, game) : '?'.repeat(game.length)));

  function change(changes: Partial<Drawing>, trail: Trail = 'replace'): void {
    paste.forgetProblem();
    go(linkTo({ ...drawing, ...changes }), trail);
  }

  // A whole new picture is a step of its own, so that Back restores the one painted before it.
  function show(next: readonly string[]): void {
    change({ picture: next }, 'push');
    document.querySelector('.canvas')!.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  /** A pasted game had an answer of its own, which the old one would pass for. */
  function showPasted(next: readonly string[]): void {
    change({ picture: next, answer: '' }, 'push');
    setHalfTyped(undefined);
    document.querySelector<HTMLElement>('.answer input')?.focus();
  }

  function start(next: Game): void {
    setHalfTyped(undefined);
    go(queryOf({ game: next !== WORDLE && next.id }));
  }

  const paint = (next: readonly string[]) => change({ picture: next });
  const shuffle = () => change({ seed: Math.random().toString(36).slice(2, 6) });

  function typeAnswer(typed: string): void {
    setHalfTyped(isWord(typed, game) ? undefined : typed);
    change({ answer: isWord(typed, game) ? typed : '' });
  }

  return (
    <InGame game={game}>
      <Heading title="Draw with guesses">
        Give the answer, paint a picture, and get the words that make it.
      </Heading>
      <DamagedLink problem={problem} />
      <div class="columns">
        <section class="easel" aria-label="Your picture">
          {DRAWN_GAMES.length > 1 && (
            <GamePicker games={DRAWN_GAMES} chosen={game} onChoose={start} />
          )}
          <div class="answer">
            <span aria-hidden="true">Answer</span>
            <WordField label="Answer" letters={letters} onChange={typeAnswer} />
          </div>
          <Note>{letters === '' && 'Which word was the answer? Type it above.'}</Note>
          <Canvas picture={picture} win={win} painted={painted} brush={brush} onChange={paint} />
          <Brushes brush={brush} onChange={setBrush} />
          <Note>
            {isPaintedPastWin && `Row ${played.length} is all green, so the game ends there.`}
          </Note>
          <div class="actions">
            <Button icon="paste" label="Paste a share grid" onClick={paste.pasteFromClipboard} />
          </div>
          <div class="in-sight">
            <Problem>{paste.problem}</Problem>
          </div>
        </section>
        <div class="stack">
          <section class="card" aria-labelledby="words">
            <h2 id="words">Play these words</h2>
            <Problem>{job.error}</Problem>
            <Note>
              {!isWord(letters, game) &&
                `Give an answer of ${spelledOut(game.length)} letters to see them.`}
            </Note>
            <Words
              painted={painted}
              isWorking={job.isWorking}
              onRepaint={(index, row) => paint(picture.with(index, row))}
            />
            <div class="actions">
              <Button icon="shuffle" label="Shuffle" isRepeatable onClick={shuffle} />
              {words.length > 0 && <CopyButton label="Copy words" text={words.join('\n')} />}
              <CopyButton
                label="Copy grid"
                text={inPalette(played.map((row) => squares(row, game)).join('\n'))}
              />
              <CopyButton label="Copy link" text={new URL(linkTo(drawing), location.href).href} />
            </div>
          </section>
          {game === WORDLE && (
            <section class="card" aria-labelledby="starters">
              <h2 id="starters">Start from a picture</h2>
              <Starters onChoose={show} />
            </section>
          )}
        </div>
      </div>
    </InGame>
  );
}

showPage('Draw', <Draw />);
