import { Swatch } from '../parts/tiles';

export function Legend({ hasSeveralBoards }: { hasSeveralBoards: boolean }) {
  return (
    <div class="legend">
      <p>
        <span>
          <Swatch colour="b" /> not in it
        </span>
        <span>
          <Swatch colour="y" /> elsewhere
        </span>
        <span>
          <Swatch colour="g" /> right here
        </span>
      </p>
      <p class="keys">
        <kbd>1</kbd>–<kbd>5</kbd> colour a row, and <kbd>↑</kbd> <kbd>↓</kbd> choose{' '}
        {hasSeveralBoards ? 'a board' : 'another'}
      </p>
    </div>
  );
}
