// One guess of a game with several boards.
import { isWin } from '../../game/colours';
import { classes } from '../parts/classes';
import { Thumbnail } from '../parts/tiles';
import { ColourRow, type Colouring } from './colour-row';

type TurnProps = Colouring & { row: number };

/** The word, with its colours on every board in miniature. A tap unfolds it. */
export function FoldedTurn({ entry, culprit, row }: TurnProps) {
  const isUnfolded = row === entry.currentRow;
  // It is marked and not unfolded, which would move the tiles in the middle of a player's taps.
  const hidesCulprit = row === culprit?.row && !isUnfolded;
  return (
    <button
      type="button"
      class={classes('turn', hidesCulprit && 'culprit')}
      aria-describedby={hidesCulprit ? 'contradiction' : undefined}
      aria-expanded={isUnfolded}
      onClick={() => entry.unfold(row)}
    >
      <small>{row + 1}</small>
      <b class="word">{entry.guesses[row]}</b>
      <span class="miniatures">
        {entry.boards.map((rows) => (
          <Thumbnail rows={rows[row] ? [rows[row].colours] : []} />
        ))}
      </span>
    </button>
  );
}

/** Each board keeps its place, as in the game. One that was solved earlier shows only its word. */
export function BoardsOfTurn({ row, ...colouring }: TurnProps) {
  const { boards, toggleSolved } = colouring.entry;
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
                {isWin(rows[row]) ? 'Solved' : 'Mark solved'}
              </button>
              <ColourRow {...colouring} place={{ board, row }} />
            </>
          ) : (
            <b class="word">{rows.at(-1)!.guess}</b>
          )}
        </div>
      ))}
    </div>
  );
}
