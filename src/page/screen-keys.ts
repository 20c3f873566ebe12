import { ALPHABET } from '../game/colours';
import { ancestryOf, isPressable, isShown, ownText, treeOf } from './dom';

const KEY_NAMES: Record<string, RegExp> = {
  Enter: /^(enter|return|submit|[↵⏎↩✓✔])$/,
  Backspace: /^(backspace|back|del|delete|erase|<+|[⌫←⇦«])$/,
};

/** A key of the on-screen keyboard, which is the innermost element that shows the whole alphabet. */
export function screenKey(document: Document, key: string): HTMLElement | undefined {
  const parts = treeOf(document.documentElement).filter(isShown);
  const texts = parts.map((part) => ownText(part).toLowerCase());
  const holders = [...ALPHABET].map(
    (letter) => new Set(parts.filter((_, index) => texts[index] === letter).flatMap(ancestryOf)),
  );
  const keyboard = parts.findLast((part) => holders.every((each) => each.has(part)));
  if (!keyboard) return undefined;

  const isKey = (name: string) => KEY_NAMES[key]?.test(name) ?? name === key;
  return treeOf(keyboard).find((part) => namesOf(part).some(isKey) && isPressable(part));
}

function namesOf(element: Element): string[] {
  const labels = ['aria-label', 'title', 'data-key'].map((name) => element.getAttribute(name));
  return [ownText(element), ...labels].map((name) => name?.toLowerCase() ?? '');
}
