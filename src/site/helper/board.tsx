import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Mistake } from '../../analysis/clues';
import { isWin } from '../../game/colours';
import { ORDINALS } from '../../game/hard-mode';
import { isRightToLeft } from '../../game/letters';
import { Button } from '../parts/buttons';
import { classes } from '../parts/classes';
import { useGame, withOneCapitalEach, Word } from '../parts/game';
import { usePalette } from '../parts/palette';
import { coloursIn, positionsOf, Thumbnail, tileLabel } from '../parts/tiles';
import { useArrowKeys } from '../parts/use-arrow-keys';
import { WordField } from '../parts/word-field';
import type { Place } from './sheet';
import type { Editor } from './use-editor';

/**
 * The guesses so far, and the field for the next. With one board a guess is a row of tiles. With
 * several, one guess at a time unfolds into a row of tiles for each board.
 */
export function Board({ editor, culprit }: { editor: Editor; culprit: Culprit | undefined }) {
  const { game, boards, guesses, fieldRow, currentRow, focus } = editor;
  const hasSeveral = game.boards > 1;
  const isUnfolded = (row: number) => !hasSeveral || row === currentRow;
  const places = guesses.flatMap((_, row) =>
    boards.flatMap((rows, board) => (rows[row] && isUnfolded(row) ? [{ board, row }] : [])),
  );
  const arrows = useArrowKeys(game.length, places.length * game.length, 0, isRightToLeft(game));
  const colouring: Colouring = { editor, culprit, places, cell: arrows.cell };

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
    find(`[data-cell="${line * game.length}"]`)?.focus();
  }

  function fieldAt(row: number) {
    return (
      <div class="row" key="field">
        <WordField
          label={`Guess ${row + 1}`}
          letters={editor.letters}
          placeholder={guesses[row] ?? (editor.letters || game.alphabet ? undefined : 'guess')}
          colours={hasSeveral ? undefined : boards[0]![row]?.colours}
          onChange={editor.type}
        />
        {guesses[row] && (
          <Button icon="undo" label="Keep the word" isCompact onClick={editor.cancel} />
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
        <Button
          icon="edit"
          label={`Retype ${guess}`}
          isCompact
          onClick={() => editor.retype(row)}
        />
        {hasSeveral ? (
          <FoldedTurn {...colouring} row={row} />
        ) : (
          <ColourRow {...colouring} place={{ board: 0, row }} />
        )}
        <Button
          icon="remove"
          label={`Remove ${guess}`}
          isCompact
          onClick={() => editor.remove(row)}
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
        {positionsOf(useGame()).map(() => (
          <span class="tile" />
        ))}
      </span>
    </div>
  );
}

type TurnProps = Colouring & { row: number };

/** The word, with its colours on every board in miniature. A tap unfolds it. */
function FoldedTurn({ editor, culprit, row }: TurnProps) {
  const isUnfolded = row === editor.currentRow;
  // It is marked and not unfolded, which would move the tiles in the middle of a player's taps.
  const hidesCulprit = row === culprit?.row && !isUnfolded;
  return (
    <button
      type="button"
      class={classes('turn', hidesCulprit && 'culprit')}
      aria-describedby={hidesCulprit ? 'contradiction' : undefined}
      aria-expanded={isUnfolded}
      onClick={() => editor.unfold(row)}
    >
      <small>{row + 1}</small>
      <Word>{editor.guesses[row]}</Word>
      <span class="miniatures">
        {editor.boards.map((rows) => (
          <Thumbnail rows={rows[row] ? [rows[row].colours] : []} />
        ))}
      </span>
    </button>
  );
}

/** Each board keeps its place, as in the game. One that was solved earlier shows only its word. */
function BoardsOfTurn({ row, ...colouring }: TurnProps) {
  const { boards, toggleSolved, confirm } = colouring.editor;
  return (
    <div class="boards-of-turn">
      {boards.map((rows, board) => (
        <div role="group" aria-label={`Board ${board + 1}`}>
          <small>Board {board + 1}</small>
          {rows[row] ? (
            <>
              <button
                type="button"
                class="solved"
                aria-label={`Mark solved: board ${board + 1}`}
                aria-pressed={isWin(rows[row])}
                onClick={() => toggleSolved({ board, row })}
              >
                {isWin(rows[row])
                  ? `Solved${rows[row].isFilledIn.includes(true) ? '?' : ''}`
                  : 'Mark solved'}
              </button>
              <ColourRow {...colouring} place={{ board, row }} />
              {rows[row].isMissing && (
                <button
                  type="button"
                  class="solved missing"
                  onClick={() => confirm({ board, row })}
                >
                  These colours are right
                </button>
              )}
            </>
          ) : (
            <Word>{rows.at(-1)!.guess}</Word>
          )}
        </div>
      ))}
    </div>
  );
}

/** The tile that contradicts the others. The element `#contradiction` says how. */
type Culprit = Omit<Mistake, 'message'>;

/** What all the rows of tiles share. */
interface Colouring {
  editor: Editor;
  culprit: Culprit | undefined;
  /** The rows that show, in the order in which the arrow keys pass through them. */
  places: readonly Place[];
  cell: ReturnType<typeof useArrowKeys>['cell'];
}

/** One board's tiles for one guess. A tap gives a tile its next colour. */
function ColourRow({ editor, culprit, places, cell, place }: Colouring & { place: Place }) {
  const inPalette = usePalette();
  const isHere = (other: Partial<Culprit> | undefined) =>
    other?.board === place.board && other.row === place.row;
  const line = places.findIndex(isHere);
  const { guess, colours, isFilledIn } = editor.boards[place.board]![place.row]!;

  return (
    <span
      class="tiles"
      lang={editor.game.locale}
      role="group"
      aria-label={`Colours of ${guess}`}
      tabIndex={-1}
      data-board={place.board}
      data-row={place.row}
      data-line={line}
    >
      {coloursIn(colours).map((colour, position) => {
        const isCulprit = isHere(culprit) && culprit?.position === position;
        const label = inPalette(tileLabel(editor.game, colour, guess[position]));
        return (
          <button
            type="button"
            class={classes('tile', isFilledIn[position] && 'filled-in', isCulprit && 'culprit')}
            data-colour={colour}
            aria-label={`${ORDINALS[position]} letter, ${label}${isFilledIn[position] ? ', filled in' : ''}`}
            aria-describedby={isCulprit ? 'contradiction' : undefined}
            onClick={() => editor.cycle(place, position)}
            {...cell(line * editor.game.length + position)}
          >
            {withOneCapitalEach(guess[position])}
          </button>
        );
      })}
    </span>
  );
}
