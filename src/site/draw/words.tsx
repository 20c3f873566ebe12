import { counted } from '../../common/wording';
import type { PaintedRow } from '../../analysis/draw';
import { Tiles } from '../parts/tiles';

interface WordsProps {
  painted: readonly PaintedRow[];
  onRepaint: (index: number, colours: string) => void;
}

/** The guesses to play, in order. An impossible row offers the nearest one in its place. */
export function Words({ painted, onRepaint }: WordsProps) {
  return (
    <ol class="painted">
      {painted.map(({ word, choices, nearest }, index) =>
        nearest ? (
          <li class="impossible">
            <span>Impossible</span>
            <button type="button" class="button" onClick={() => onRepaint(index, nearest.colours)}>
              Try <Tiles {...nearest} />
            </button>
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
