import { mount } from '../cues';
import { all, game, html, pause } from '../dom';
import { KEY_READERS } from '../keys';
import type { Round } from '../round';

/** Thirty two-faced cards in one grid, with no rows. A card's back is coloured before it turns. */
export function showCards(round: Round): Promise<void> {
  const markup = '<li><div class="leaf"><p class="recto"></p><p class="verso"></p></div></li>';
  const deck = html(`<ol class="deck">${markup.repeat(game.turns * game.length)}</ol>`);
  const cardsOf = (row: number) =>
    all(deck, '.leaf').slice(row * game.length, (row + 1) * game.length);
  mount(deck);
  // The oldest way to read a key.
  document.body.addEventListener('keydown', (event) => round.press(KEY_READERS.keyCode(event)));

  const type = (row: number, letters: string) =>
    cardsOf(row).forEach((card, position) => {
      for (const face of card.children) face.textContent = letters[position] ?? '';
    });
  return round.start({
    type,
    async reveal(row, { guess, colours }) {
      type(row, guess);
      cardsOf(row).forEach((card, position) => {
        card.lastElementChild!.classList.add(colours[position]!);
        card.style.setProperty('--order', String(position));
        card.classList.add('turned');
      });
      await pause(1600);
    },
  });
}
