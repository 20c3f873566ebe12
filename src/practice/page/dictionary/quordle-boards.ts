import { ALL_GREEN, WORD_LENGTH } from '../../../game/colours';
import { game, html } from '../dom';
import type { Round } from '../round';
import { rowsIn, times, type DrawnRow } from '../rows';

/** How a tile's label ends, by its colour or else by the state of its row. */
const MEANINGS: Record<string, string> = {
  g: 'is correct',
  y: 'is in a different spot',
  b: 'is incorrect',
  current: 'is being guessed',
  invalid: 'is an invalid guess',
  future: 'is a future guess',
  closed: 'is never guessable (board is complete)',
};

export function createBoards(): HTMLElement {
  const tile = '<div role="cell" class="quordle-box"><div class="quordle-box-content"></div></div>';
  const row = `<div role="row">${tile.repeat(WORD_LENGTH)}</div>`;
  const board = (number: number) =>
    `<div role="table" aria-label="Game Board ${number}">${row.repeat(game.turns)}</div>`;
  const pair = (index: number) =>
    `<div aria-label="Game Boards Row ${index + 1}">${board(2 * index + 1)}${board(2 * index + 2)}</div>`;
  return html(`<div aria-label="Game Boards">${times(game.boards / 2, pair)}</div>`);
}

export function drawBoards(boards: HTMLElement, round: Round, isInvalid: boolean): void {
  for (const drawn of rowsIn(boards, '.quordle-box', round)) {
    const { state, letters, colours, tiles } = drawn;
    const row = tiles[0]!.parentElement!;
    row.ariaLabel = `Row ${drawn.row + 1}. ${describe(drawn, round)}`;
    row.className = `h-${state}`;
    tiles.forEach((tile, position) => {
      const letter = letters[position]?.toUpperCase() ?? '';
      const look = colours[position] ?? (state === 'current' && isInvalid ? 'invalid' : state);
      tile.ariaLabel = `'${letter || 'Blank'}' (letter ${position + 1}) ${MEANINGS[look]}`;
      tile.className = `quordle-box bg-${look}`;
      tile.firstElementChild!.textContent = letter;
    });
  }
}

function describe({ state, letters, colours, board }: DrawnRow, round: Round): string {
  const word = letters.toUpperCase();
  return {
    played: colours === ALL_GREEN ? `Guess ${word} is correct.` : `Guess ${word}. `,
    current: `Current guess ${word}.`,
    future: 'Future guess.',
    closed: `Answer already guessed correctly on row ${round.boards[board]!.length}.`,
  }[state];
}
