import type { Colour, Row } from '../../../game/colours';
import { html } from '../dom';
import type { Game } from '../game';
import { STATES } from './board';

const LINES = ['qwertyuiop', 'asdfghjkl', '↵zxcvbnm←'];
const NAMES: Record<string, string> = { '↵': 'Enter', '←': 'Backspace' };
const WORST_FIRST = [undefined, STATES.b, STATES.y, STATES.g];

/** The on-screen keys, and the one listener for real ones. */
export function createKeyboard(game: Game): HTMLElement {
  const button = (key: string) =>
    `<button type="button" data-key="${key}" aria-label="${NAMES[key] ?? `add ${key}`}">${key}</button>`;
  const lines = LINES.map((line) => `<div>${[...line].map(button).join('')}</div>`);
  const keyboard = html(`<div role="group" aria-label="Keyboard">${lines.join('')}</div>`);

  keyboard.addEventListener('click', ({ target }) => {
    const { key } = (target as HTMLElement).dataset;
    if (key) game.press(NAMES[key] ?? key);
  });
  window.addEventListener('keydown', ({ key, repeat, ctrlKey, metaKey }) => {
    const isForControl = key === 'Enter' && document.activeElement?.closest('header, [data-key]');
    if (!repeat && !ctrlKey && !metaKey && !isForControl) game.press(key);
  });
  return keyboard;
}

export function colourKeys(keyboard: HTMLElement, { guess, colours }: Row): void {
  [...guess].forEach((letter, position) => {
    const key = keyboard.querySelector<HTMLElement>(`[data-key="${letter}"]`)!;
    const state = STATES[colours[position] as Colour];
    if (WORST_FIRST.indexOf(state) > WORST_FIRST.indexOf(key.dataset.state)) {
      key.dataset.state = state;
    }
  });
}
