import type { Colour, Row } from '../../../game/colours';
import { createKeys, listenForKeys } from '../keys';
import type { Round } from '../round';
import { STATES } from './board';

const SIGNS: Record<string, string> = { Enter: '↵', Backspace: '←' };
const WORST_FIRST = [undefined, STATES.b, STATES.y, STATES.g];

/** The on-screen keys, and the one listener for real ones. */
export function createKeyboard(round: Round): HTMLElement {
  const keyboard = createKeys(round, (key) => {
    const sign = SIGNS[key] ?? key;
    const label = key in SIGNS ? key : `add ${key}`;
    return `<button type="button" data-key="${sign}" aria-label="${label}">${sign}</button>`;
  });
  Object.assign(keyboard, { role: 'group', ariaLabel: 'Keyboard' });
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
