import type { TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { WORD_LENGTH, type Row } from '../../game/colours';
import { WORDLE } from '../../game/games';
import { ORDINALS } from '../../game/hard-mode';
import { Button } from '../parts/buttons';
import { coloursIn, POSITIONS, tileLabel } from '../parts/tiles';
import { useArrowKeys } from '../parts/use-arrow-keys';
import { WordField } from '../parts/word-field';
import type { Entry } from './use-entry';

interface BoardProps {
  entry: Entry;
  /** The tile that contradicts the others. The element `#contradiction` says how. */
  culprit: { readonly row: number; readonly position: number } | undefined;
}

export function Board({ entry, culprit }: BoardProps) {
  const { rows, fieldRow, focus } = entry;
  const board = useRef<HTMLDivElement>(null);
  const arrows = useArrowKeys(WORD_LENGTH, rows.length * WORD_LENGTH);
  const find = (selector: string) => board.current?.querySelector<HTMLElement>(selector);

  // A finished row takes the focus as a whole: a phone's keyboard closes, and Enter does no harm.
  useLayoutEffect(() => {
    if (focus) (find(`[data-row="${focus.on}"]`) ?? find('input'))?.focus();
  }, [focus]);

  /** From a whole row, or from the field below it, an arrow key steps on to the row's first tile. */
  function stepIn(event: TargetedKeyboardEvent<HTMLElement>, index: number): void {
    if (event.target !== event.currentTarget || !event.key.startsWith('Arrow')) return;
    if (event.altKey || event.metaKey) return;
    event.preventDefault();
    find(`[data-cell="${index * WORD_LENGTH}"]`)?.focus();
  }

  const fieldAt = (index: number) => (
    <div class="row" key={`field ${index}`}>
      <WordField
        label={`Guess ${index + 1}`}
        letters={entry.letters}
        placeholder={rows[index]?.guess ?? (index === 0 && !entry.letters ? 'guess' : undefined)}
        onChange={entry.type}
        onKeyDown={(event) => stepIn(event, index - 1)}
      />
      {rows[index] && <Button icon="undo" label="Keep the word" isCompact onClick={entry.cancel} />}
    </div>
  );

  const rowAt = (index: number, { guess, colours }: Row) => (
    <div
      class="row"
      key={index}
      role="group"
      aria-label={`Row ${index + 1}, ${guess}`}
      data-row={index}
      tabIndex={-1}
      onKeyDown={(event) => stepIn(event, index)}
    >
      <Button icon="edit" label={`Retype ${guess}`} isCompact onClick={() => entry.retype(index)} />
      <span class="tiles">
        {coloursIn(colours).map((colour, position) => {
          const isCulprit = culprit?.row === index && culprit.position === position;
          return (
            <button
              type="button"
              class={isCulprit ? 'tile culprit' : 'tile'}
              data-colour={colour}
              aria-label={`${ORDINALS[position]} letter, ${tileLabel(colour, guess[position])}`}
              aria-describedby={isCulprit ? 'contradiction' : undefined}
              onClick={() => entry.cycle(index, position)}
              {...arrows.cell(index * WORD_LENGTH + position)}
            >
              {guess[position]}
            </button>
          );
        })}
      </span>
      <Button
        icon="remove"
        label={`Remove ${guess}`}
        isCompact
        onClick={() => entry.remove(index)}
      />
    </div>
  );

  return (
    <div class="board" ref={board} onKeyDown={arrows.onKeyDown}>
      {Array.from({ length: WORDLE.turns }, (_, index) => {
        if (index === fieldRow) return fieldAt(index);
        return rows[index] ? rowAt(index, rows[index]) : <UnusedRow key={`unused ${index}`} />;
      })}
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
