import { mount } from '../cues';
import { edition, html } from '../dom';
import { listenForKeys } from '../keys';
import type { Round } from '../round';

/** No rows until a word is sent. The letters gather on a line of their own, above the board. */
export function showDraft(round: Round): Promise<void> {
  const page = html(`<div class="app draft"><h1>${edition.title}</h1>
    <section class="grid"><div></div></section><section class="grid"></section></div>`);
  const [draft, board] = [page.querySelector('.grid > div')!, page.lastElementChild!];
  const tiles = (letters: string, colours = '') =>
    [...letters].map((letter, at) => html(`<span class="${colours[at] ?? ''}">${letter}</span>`));
  mount(page);
  listenForKeys(window, round);
  return round.start({
    type: (_, letters) => draft.replaceChildren(...tiles(letters)),
    async reveal(_, { guess, colours }) {
      draft.replaceChildren();
      board.appendChild(html('<div></div>')).append(...tiles(guess, colours));
    },
  });
}
