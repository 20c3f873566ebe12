import { A_TO_Z, alphabetOf } from '../../game/letters';
import { game, html, scenario } from './dom';
import type { Round } from './round';

export const KEY_READERS = {
  key: ({ key }: KeyboardEvent) => key,
  code: ({ code }: KeyboardEvent) => code.replace(/^Key/, ''),
  keyCode: ({ keyCode }: KeyboardEvent) =>
    ({ 8: 'Backspace', 13: 'Enter' })[keyCode] ?? String.fromCharCode(keyCode),
  none: () => '',
};

/** The one listener for real keys. Enter is not heard while one of `controls` has the focus. */
export function listenForKeys(target: Window | Document, round: Round, controls?: string): void {
  target.addEventListener('keydown', (untyped) => {
    const event = untyped as KeyboardEvent;
    const key = KEY_READERS[scenario.keyField ?? 'key'](event);
    const isForControl = key === 'Enter' && controls && document.activeElement?.closest(controls);
    if (key === 'Enter' && scenario.screenEnter) return;
    if (scenario.latinKeys && !/^[a-z]+$/i.test(key)) return;
    if (!event.repeat && !event.ctrlKey && !event.metaKey && !isForControl) round.press(key);
  });
}

/** Makes an on-screen key work. A click leaves the focus on it, unless a person is playing. */
function connectKey(element: HTMLElement, key: string, round: Round): void {
  element.addEventListener('click', () => round.press(key));
  if (scenario.byHand) element.addEventListener('mousedown', (event) => event.preventDefault());
}

const QWERTY = [[...'qwertyuiop'], [...'asdfghjkl'], ['Enter', ...'zxcvbnm', 'Backspace']];

/** A to Z as on a keyboard, and any other letters in their own order. */
function linesOfKeys(): string[][] {
  const alphabet = alphabetOf(game);
  const isShown = (letter: string) =>
    !A_TO_Z.includes(letter) && !scenario.latinKeys?.missing?.includes(letter);
  const others =
    [...alphabet]
      .filter(isShown)
      .join('')
      .match(/.{1,11}/g) ?? [];
  const lines = others.map((line) => [...line]);
  return [...lines, ...(alphabet.includes(A_TO_Z) ? QWERTY : [['Enter', 'Backspace']])];
}

/** The lines of on-screen keys. `markup` gets a lower-case letter, `Enter` or `Backspace`. */
export function createKeys(round: Round, markup: (key: string) => string): HTMLElement {
  const keyboard = html('<div class="keys"></div>');
  for (const keys of linesOfKeys()) {
    const line = keyboard.appendChild(html('<div></div>'));
    for (const key of keys) connectKey(line.appendChild(html(markup(key))), key, round);
  }
  return keyboard;
}
