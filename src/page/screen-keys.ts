import { ALPHABET } from '../game/colours';
import { ancestryOf, isPressable, isShown, ownText, treeOf } from './dom';

const KEY_NAMES: Record<string, RegExp> = {
  Enter: /^(enter|return|submit|[↵⏎↩✓✔])( key)?$/,
  Backspace: /^(backspace|back|del|delete|erase|<+|[⌫←⇦«])( key)?$/,
};

/**
 * The on-screen keyboard within an element: the innermost part that shows the whole alphabet.
 * Several boards can show it too, so the keyboard is the one with the fewest letters besides.
 */
export function screenKeyboard(within: Element): HTMLElement | undefined {
  const lettersIn = new Map<Element, string[]>();
  for (const part of treeOf(within)) {
    const text = ownText(part).toLowerCase();
    if (!/^[a-z]$/.test(text) || !isShown(part)) continue;
    for (const holder of ancestryOf(part))
      lettersIn.set(holder, [...(lettersIn.get(holder) ?? []), text]);
  }
  const [keyboard] = [...lettersIn]
    .filter(([, letters]) => new Set(letters).size === ALPHABET.length)
    .sort(([, first], [, second]) => first.length - second.length);
  return keyboard?.[0] as HTMLElement | undefined;
}

export function screenKey(document: Document, key: string): HTMLElement | undefined {
  const keyboard = screenKeyboard(document.body);
  const isKey = (name: string) => KEY_NAMES[key]?.test(name) ?? name === key;
  return (
    keyboard && treeOf(keyboard).find((part) => namesOf(part).some(isKey) && isPressable(part))
  );
}

function namesOf(element: Element): string[] {
  const labels = ['aria-label', 'title', 'data-key'].map((name) => element.getAttribute(name));
  return [ownText(element), ...labels].map((name) => name?.toLowerCase() ?? '');
}
