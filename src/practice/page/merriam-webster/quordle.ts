import { isSolved, isWon } from '../../../game/boards';
import { isAllGreen } from '../../../game/colours';
import { game, html, next, pause, scenario } from '../dom';
import { createKeys, listenForKeys } from '../keys';
import type { Round } from '../round';
import { rowsIn, startDrawing, times, type DrawnRow } from '../rows';
import { keyFace, showSite } from './site';

const ROUTE = '#/classic';

const TROPHY = `<svg class="trophy" viewBox="0 0 24 24"><path d="M6 2h12v2h4v3a5 5 0 0 1-5 5 6 6 0
  0 1-4 3v4h4v3H7v-3h4v-4a6 6 0 0 1-4-3 5 5 0 0 1-5-5V4h4z"/></svg>`;

/** The game with the markup and the habits of Quordle's page. */
export async function showQuordle(round: Round): Promise<void> {
  const main = showSite(round);
  if (scenario.obstacles?.forcedMenu) history.replaceState(null, '', '#/');
  if (location.hash !== ROUTE) await showMenu(main);
  window.addEventListener('hashchange', () => location.reload());

  const boards = createBoards();
  const scroller = html('<div class="scroller"></div>');
  const keyboard = createKeys(
    round,
    (key) => `<button class="quordle-key" aria-label="${key[1] ? key : `'${keyFace(key)}'`} key">
      <div class="quordle-box-content">${keyFace(key)}</div></button>`,
  );
  scroller.append(boards);
  main.replaceChildren(scroller, keyboard);
  listenForKeys(document, round, '.quordle-key');

  const invalidWords = new Set<string>();
  const draw = () => drawBoards(boards, round, invalidWords.has(round.letters));
  const markIfInvalid = async (letters: string) => {
    if (letters.length < game.length || (await round.isGuessValid())) return;
    invalidWords.add(letters);
    draw();
  };
  await startDrawing(round, draw, {
    refusedWord: 'cleared',
    type(_, letters) {
      draw();
      void markIfInvalid(letters);
    },
    finish(answers) {
      keyboard.replaceWith(createResults(round, answers));
      void layOutAgain(boards, round);
    },
  });
}

async function showMenu(main: HTMLElement): Promise<void> {
  const other = (name: string) => `<li><h2>${name}</h2>
    <a href="#/${name.toLowerCase()}" data-report="other game">Play</a></li>`;
  main.innerHTML = `<ul class="menu"><li><h2>Classic</h2><a href="${ROUTE}">Play</a></li>
    ${['Gentle', 'Fierce', 'Relay'].map(other).join('')}</ul>`;
  while (location.hash !== ROUTE) await next(window, 'hashchange');
}

/** These labels give the answers away, also after a loss. */
function createResults(round: Round, answers: readonly string[]): HTMLElement {
  const results = round.boards.map((rows, board) => {
    const word = answers[board]!.toUpperCase();
    return `<p aria-label="Answer is ${word} for game board ${board + 1}.">${word}
      <b class="${isSolved(rows) ? 'bg-g' : 'missed'}">${isSolved(rows) ? rows.length : '✕'}</b></p>`;
  });
  return html(`<section class="results">${results.join('')}</section>`);
}

/** Banners push the boards down and narrow them, and then the trophy comes. */
async function layOutAgain(boards: HTMLElement, round: Round): Promise<void> {
  const hasWon = isWon(round.boards);
  await pause(300);
  boards.before(html(`<h2 class="verdict">${hasWon ? 'All four found!' : 'So close!'}</h2>`));
  boards.classList.add('over');
  await pause(400);
  boards.parentElement!.before(html('<p class="verdict">There are new words tomorrow.</p>'));
  if (hasWon) boards.append(html(TROPHY));
}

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

function createBoards(): HTMLElement {
  const tile = '<div role="cell" class="quordle-box"><div class="quordle-box-content"></div></div>';
  const row = `<div role="row">${tile.repeat(game.length)}</div>`;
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
    played: isAllGreen(colours) ? `Guess ${word} is correct.` : `Guess ${word}. `,
    current: `Current guess ${word}.`,
    future: 'Future guess.',
    closed: `Answer already guessed correctly on row ${round.boards[board]!.length}.`,
  }[state];
}
