import { scenario } from './dom';
import type { Round } from './round';

const READERS = {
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
    const key = READERS[scenario.keyField ?? 'key'](event);
    const isForControl = key === 'Enter' && controls && document.activeElement?.closest(controls);
    if (!event.repeat && !event.ctrlKey && !event.metaKey && !isForControl) round.press(key);
  });
}

/** Makes an on-screen key work. A click leaves the focus on it, unless a person is playing. */
export function connectKey(element: HTMLElement, key: string, round: Round): void {
  element.addEventListener('click', () => round.press(key));
  if (scenario.byHand) element.addEventListener('mousedown', (event) => event.preventDefault());
}
