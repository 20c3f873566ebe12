import { isWon } from '../../../game/boards';
import { game, html, scenario } from '../dom';
import { createKeys, listenForKeys } from '../keys';
import type { Round } from '../round';
import { rowsIn, startDrawing, times } from '../rows';
import { keyFace, showSite } from './site';

/** The game with the markup of Octordle's page, where grey is the absence of a class. */
export function showOctordle(round: Round): Promise<void> {
  const tile = '<div class="letter"><div class="letter-content"></div></div>';
  const row = `<div class="board-row">${tile.repeat(game.length)}</div>`;
  const board = (index: number) =>
    `<div class="board" id="board-${index + 1}">${row.repeat(game.turns)}</div>`;
  const scroller = html(`<div class="scroller">
    <div class="${scenario.wide ? 'one-row' : 'two-columns'}">${times(game.boards, board)}</div></div>`);
  const keyboard = createKeys(
    round,
    (key) => `<button aria-label="${key}">${keyFace(key)}</button>`,
  );
  showSite(round).append(scroller, keyboard);
  listenForKeys(document, round);

  return startDrawing(round, () => draw(scroller, round), {
    finish(answers) {
      keyboard.remove();
      scroller.before(
        html(`<div class="verdict"><h2>${isWon(round.boards) ? 'All found!' : 'So close!'}</h2>
          ${answers.join(', ').toUpperCase()}</div>`),
      );
    },
  });
}

function draw(boards: HTMLElement, round: Round): void {
  for (const { row, state, letters, colours, tiles } of rowsIn(boards, '.letter', round)) {
    const isCurrent = state === 'current';
    tiles[0]!.parentElement!.ariaLabel = `Row ${row + 1}${isCurrent ? ', Current Guess' : ''}`;
    tiles.forEach((tile, position) => {
      tile.classList.toggle('exact-match', colours[position] === 'g');
      tile.classList.toggle('word-match', colours[position] === 'y');
      tile.classList.toggle('current-guess', isCurrent);
      tile.firstElementChild!.textContent = letters[position]?.toUpperCase() ?? '';
    });
  }
}
