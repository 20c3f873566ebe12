import type { Colour, Row } from '../../../game/colours';
import { all, html } from '../dom';
import { connectKey, listenForKeys } from '../keys';
import type { Round } from '../round';
import { STATES } from './board';

const LINES = ['qwertyuiop', 'asdfghjkl', '↵zxcvbnm←'];
const NAMES: Record<string, string> = { '↵': 'Enter', '←': 'Backspace' };
const WORST_FIRST = [undefined, STATES.b, STATES.y, STATES.g];

/** The on-screen keys, and the one listener for real ones. */
export function createKeyboard(round: Round): HTMLElement {
  const button = (key: string) =>
    `<button type="button" data-key="${key}" aria-label="${NAMES[key] ?? `add ${key}`}">${key}</button>`;
  const lines = LINES.map((line) => `<div>${[...line].map(button).join('')}</div>`);
  const keyboard = html(`<div role="group" aria-label="Keyboard">${lines.join('')}</div>`);

  for (const element of all(keyboard, 'button')) {
    const key = element.dataset.key!;
    connectKey(element, NAMES[key] ?? key, round);
  }
  listenForKeys(window, round, 'header, [data-key]');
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
