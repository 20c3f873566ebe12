import { capitals } from '../../../game/letters';
import { mount } from '../cues';
import { edition, game, html, report, scenario } from '../dom';
import { createKeys, listenForKeys } from '../keys';
import { keyFace } from '../merriam-webster/site';
import type { Round } from '../round';
import { rowsIn, shownRow, startDrawing, times } from '../rows';

const SIGNS: Record<string, string> = { Enter: 'enter', Backspace: '⌫' };

/** The ways in which pages hide a copy. The style sheet has a rule for each. */
const HIDINGS = ['folded', 'unused', 'unseen', 'aside', 'clear'];

/** Puts up a page around the boards. The skin's name picks its rules in the style sheet. */
function createPage(round: Round, boards: string): HTMLElement {
  const page = html(`<div class="app ${scenario.skin}"><h1>${edition.title}</h1>
    <div class="field">${boards}</div></div>`);
  page.classList.toggle('slow-paint', scenario.afterWin !== undefined);
  const face = (key: string) => (scenario.screenEnter ? keyFace(key) : (SIGNS[key] ?? key));
  page.append(createKeys(round, (key) => `<button>${face(key)}</button>`));
  mount(page);
  listenForKeys(window, round);
  return page;
}

function boardMarkup(className: string): string {
  const row = `<div>${'<span></span>'.repeat(game.length)}</div>`;
  return `<section class="${className}">${row.repeat(game.turns)}</section>`;
}

function drawBoards(page: HTMLElement, className: string, round: Round): void {
  for (const { state, letters, colours, tiles } of rowsIn(page, `.${className} span`, round)) {
    tiles[0]!.parentElement!.className = state;
    tiles.forEach((tile, position) => {
      tile.textContent = letters[position] ?? '';
      tile.className = colours[position] ?? '';
    });
  }
}

/** Plain boards, for the skins that differ only in their style. */
export function showGrids(round: Round): Promise<void> {
  const page = createPage(round, boardMarkup('grid').repeat(game.boards));
  const message = html('<p role="status"></p>');
  if (scenario.byHand) page.querySelector('h1')!.after(message);
  round.addEventListener('key', () => (message.textContent = ''));
  return startDrawing(round, () => drawBoards(page, 'grid', round), {
    complain: (_, complaint) => (message.textContent = complaint),
    finish: (answers) => (message.textContent = capitals(answers.join(' '), game)),
    refusedWord: scenario.skin === 'strips' ? 'cleared' : 'kept',
  });
}

/**
 * A word goes into one text field. In `form` the board fills when the word is sent. In `outlines`
 * the field is invisible, the tiles show what it holds, and only their borders have colour.
 */
export function showWordField(round: Round): Promise<void> {
  const page = html(`<div class="app ${scenario.skin}"><h1>${edition.title}</h1>
    <input type="text" placeholder="Search the site">
    <div class="field">${boardMarkup('grid')}</div><form><input type="text"></form></div>`);
  const field = page.querySelector<HTMLInputElement>('form input')!;
  if (scenario.skin === 'form') field.maxLength = game.length;
  mount(page);
  page.querySelector('input')!.addEventListener('input', () => report('search'));
  const copyField = () => {
    const letters = field.value;
    for (const key of [...Array<string>(game.length).fill('Backspace'), ...letters])
      round.press(key);
  };
  if (scenario.skin === 'outlines') field.addEventListener('input', copyField);
  field.form!.addEventListener('submit', (event) => {
    event.preventDefault();
    copyField();
    round.press('Enter');
    field.value = '';
  });
  return startDrawing(round, () => drawBoards(page, 'grid', round), { refusedWord: 'cleared' });
}

/** Each board comes after a hidden copy of itself, which is kept up to date. */
export function showDoubled(round: Round): Promise<void> {
  const pair = (board: number) => `<div><div class="${HIDINGS[board % HIDINGS.length]}">
    ${boardMarkup('grid compact')}</div>${boardMarkup('grid roomy')}</div>`;
  const page = createPage(round, times(game.boards, pair));
  return startDrawing(round, () => {
    drawBoards(page, 'compact', round);
    drawBoards(page, 'roomy', round);
  });
}

/**
 * Two boards share each line of ten tiles, in the document as well as to the eye. Every tile is
 * replaced at each key.
 */
export function showJoined(round: Round): Promise<void> {
  const field = createPage(round, '').querySelector('.field')!;
  const abreast = Math.min(game.boards, 2);
  const tiles = (board: number, row: number) => {
    const { letters, colours } = shownRow(round, board, row);
    return times(
      game.length,
      (at) => `<span class="${colours[at] ?? ''}">${letters[at] ?? ''}</span>`,
    );
  };
  const line = (first: number, row: number) =>
    `<div>${times(abreast, (offset) => tiles(first + offset, row))}</div>`;
  const block = (index: number) =>
    `<section class="grid">${times(game.turns, (row) => line(index * abreast, row))}</section>`;
  return startDrawing(round, () => (field.innerHTML = times(game.boards / abreast, block)));
}
