import { mount } from '../cues';
import { edition, game, html } from '../dom';
import { createKeys, listenForKeys } from '../keys';
import type { Round } from '../round';
import { rowsIn, startDrawing } from '../rows';

const PAINTS: Record<string, string> = { g: 'var(--hit)', y: 'var(--near)', b: 'var(--miss)' };
const SIGNS: Record<string, string> = { Enter: '⏎', Backspace: '⌫' };

/** A page written by hand: tables in a table, colours in `style`, and keys that are no buttons. */
export function showPanels(round: Round): Promise<void> {
  const row = `<tr>${'<td class="box"></td>'.repeat(game.length)}</tr>`;
  const panel = `<td><table>${row.repeat(game.turns)}</table></td>`;
  const page = html(`<div class="panels"><h1>${edition.title}</h1>
    <table><tr>${panel.repeat(game.boards)}</tr></table><p></p></div>`);
  page.append(createKeys(round, (key) => `<span>${SIGNS[key] ?? key}</span>`));
  mount(page);
  listenForKeys(document, round);

  const draw = () => {
    for (const { letters, colours, tiles } of rowsIn(page, '.box', round)) {
      tiles.forEach((tile, position) => {
        tile.textContent = letters[position] ?? '';
        tile.style.backgroundColor = PAINTS[colours[position] ?? ''] ?? '';
      });
    }
  };
  return startDrawing(round, draw, {
    finish: (answers) => (page.querySelector('p')!.textContent = `It was ${answers.join(' + ')}.`),
  });
}
