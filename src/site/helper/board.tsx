import { useLayoutEffect, useRef } from 'preact/hooks';
import { WORD_LENGTH } from '../../game/colours';
import { Button } from '../parts/buttons';
import { classes } from '../parts/classes';
import { POSITIONS } from '../parts/tiles';
import { useArrowKeys } from '../parts/use-arrow-keys';
import { WordField } from '../parts/word-field';
import { ColourRow, type Colouring, type Culprit } from './colour-row';
import { BoardsOfTurn, FoldedTurn } from './turn';
import type { Entry } from './use-entry';

/**
 * The guesses so far, and the field for the next. With one board a guess is a row of tiles. With
 * several, one guess at a time unfolds into a row of tiles for each board.
 */
export function Board({ entry, culprit }: { entry: Entry; culprit: Culprit | undefined }) {
  const { game, boards, guesses, fieldRow, currentRow, focus } = entry;
  const hasSeveral = game.boards > 1;
  const isUnfolded = (row: number) => !hasSeveral || row === currentRow;
  const places = guesses.flatMap((_, row) =>
    boards.flatMap((rows, board) => (rows[row] && isUnfolded(row) ? [{ board, row }] : [])),
  );
  const arrows = useArrowKeys(WORD_LENGTH, places.length * WORD_LENGTH);
  const colouring: Colouring = { entry, culprit, places, cell: arrows.cell };

  const element = useRef<HTMLDivElement>(null);
  const find = (selector: string) => element.current?.querySelector<HTMLElement>(selector);
  // A finished row takes the focus as a whole: a phone's keyboard closes, and Enter does no harm.
  useLayoutEffect(() => {
    const target = focus && (find(`[data-board][data-row="${focus.on}"]`) ?? find('input'));
    target?.closest('.boards-of-turn')?.scrollIntoView({ block: 'nearest' });
    target?.focus();
  }, [focus]);

  /** From a whole row, or from the field, an arrow key steps on to the nearest first tile. */
  function onKeyDown(event: KeyboardEvent): void {
    const from = event.target as HTMLElement;
    if (!from.matches('input, [data-board]')) return arrows.onKeyDown(event);
    if (!event.key.startsWith('Arrow') || event.altKey || event.metaKey) return;
    event.preventDefault();
    const own = Number(from.dataset.line ?? places.length);
    const wanted = own + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0);
    const line = Math.max(0, Math.min(wanted, places.length - 1));
    find(`[data-cell="${line * WORD_LENGTH}"]`)?.focus();
  }

  function fieldAt(row: number) {
    return (
      <div class="row" key="field">
        <WordField
          label={`Guess ${row + 1}`}
          letters={entry.letters}
          placeholder={guesses[row] ?? (entry.letters ? undefined : 'guess')}
          colours={hasSeveral ? undefined : boards[0]![row]?.colours}
          onChange={entry.type}
        />
        {guesses[row] && (
          <Button icon="undo" label="Keep the word" isCompact onClick={entry.cancel} />
        )}
      </div>
    );
  }

  function guessAt(row: number, guess: string) {
    return (
      <div
        class="row"
        key={row}
        role="group"
        aria-label={`Row ${row + 1}, ${guess}`}
        data-row={row}
      >
        <Button icon="edit" label={`Retype ${guess}`} isCompact onClick={() => entry.retype(row)} />
        {hasSeveral ? (
          <FoldedTurn {...colouring} row={row} />
        ) : (
          <ColourRow {...colouring} place={{ board: 0, row }} />
        )}
        <Button
          icon="remove"
          label={`Remove ${guess}`}
          isCompact
          onClick={() => entry.remove(row)}
        />
      </div>
    );
  }

  const rows = Array.from({ length: game.turns }, (_, row) => {
    const guess = guesses[row];
    if (!guess) return row === fieldRow ? fieldAt(row) : !hasSeveral && <UnusedRow key={-row} />;
    return [
      row === fieldRow ? fieldAt(row) : guessAt(row, guess),
      hasSeveral && isUnfolded(row) && <BoardsOfTurn key={`of ${row}`} {...colouring} row={row} />,
    ];
  });

  return (
    <div class={classes('board', hasSeveral && 'several')} ref={element} onKeyDown={onKeyDown}>
      {rows.flat()}
    </div>
  );
}

function UnusedRow() {
  return (
    <div class="row unused">
      <span class="tiles">
        {POSITIONS.map(() => (
          <span class="tile" />
        ))}
      </span>
    </div>
  );
}
