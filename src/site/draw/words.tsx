import type { PaintedRow } from '../../analysis/draw';
import { counted } from '../../common/wording';
import { Note } from '../parts/notices';
import { Tiles } from '../parts/tiles';

interface WordsProps {
  painted: readonly PaintedRow[];
  isWorking: boolean;
  onRepaint: (index: number, colours: string) => void;
}

/** The guesses to play, in order. A row that no word paints says why, and offers the nearest. */
export function Words({ painted, isWorking, onRepaint }: WordsProps) {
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
            <b class="word">{word}</b>{' '}
            <small>{choices === 1 ? 'the only word' : `one of ${counted(choices, 'word')}`}</small>
          </li>
        ),
      )}
    </ol>
  );
}
