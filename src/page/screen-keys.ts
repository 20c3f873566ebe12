// The on-screen keyboard.
import type { Writing } from '../game/games';
import { A_TO_Z, letterShown } from '../game/letters';
import { ancestorsOf, isPressable, isShown, ownText, descendantsOf, visibleText } from './dom';

/** What the two keys that are no letters are called: on the keyboard, and as a button apart from it. */
const NAMES = {
  Enter: {
    key: /\b(enter|return|submit|guess|check)\b|[↵⏎↩⮐✓✔]/i,
    button: /^(enter|submit|guess|check|go|try)( (word|guess))?!?$/i,
  },
  Backspace: {
    key: /\b(backspace|back|del|delete|erase)\b|^<+$|[⌫←⇦«]/i,
    button: /^(backspace|del|⌫)$/i,
  },
};

/** A keyboard may draw each letter twice. Boards that show all of A to Z have more. */
const MAX_LETTERS = 60;
/** Few alphabets have fewer letters than this, and no board shows so many with hardly a repeat. */
const MIN_KEYS = 20;

export interface ScreenKeyboard {
  readonly element: HTMLElement;
  /** The parts that show a letter. */
  readonly letters: readonly HTMLElement[];
}

/** The on-screen keyboard within an element: the innermost part that shows the whole alphabet. */
export function screenKeyboard(within: Element): ScreenKeyboard | undefined {
  const lettersIn = new Map<Element, HTMLElement[]>();
  for (const part of descendantsOf(within)) {
    if (!/^\p{L}$/u.test(ownText(part).normalize()) || !isShown(part)) continue;
    for (const holder of ancestorsOf(part)) {
      if (!lettersIn.has(holder)) lettersIn.set(holder, []);
      lettersIn.get(holder)!.push(part);
    }
  }
  const [keyboard] = [...lettersIn]
    .filter(([, letters]) => letters.length >= MIN_KEYS && isAlphabet(letters.map(letterOf)))
    .sort(([, first], [, second]) => first.length - second.length);
  return keyboard && { element: keyboard[0] as HTMLElement, letters: keyboard[1] };
}

/** All of A to Z, or else many letters that are nearly all shown equally often. */
function isAlphabet(shown: readonly string[]): boolean {
  if (shown.length <= MAX_LETTERS && [...A_TO_Z].every((letter) => shown.includes(letter)))
    return true;
  const copies = [...new Set(shown)].map(
    (letter) => shown.filter((each) => each === letter).length,
  );
  const even = copies.filter((count) => count === Math.min(...copies));
  return even.length >= Math.max(MIN_KEYS, 0.9 * copies.length);
}

/** The letters that are surely keys. If a board shares their holder, its letters come more often. */
export function letterKeysIn(within: Element): HTMLElement[] {
  const { letters = [] } = screenKeyboard(within) ?? {};
  const shown = letters.map(letterOf);
  const copies = shown.map((letter) => shown.filter((each) => each === letter).length);
  return letters.filter((_, at) => copies[at] === Math.min(...copies));
}

/** The letters, and Enter and Backspace where they have names. */
export function keysIn(within: Element): HTMLElement[] {
  const keyboard = screenKeyboard(within);
  return [
    ...letterKeysIn(within),
    ...namedKeys(keyboard, 'Enter'),
    ...namedKeys(keyboard, 'Backspace'),
  ];
}

/** What may be the on-screen key for a lower-case letter, `Enter` or `Backspace`, likeliest first. */
export function screenKeys(document: Document, key: string, game: Writing): HTMLElement[] {
  const keyboard = screenKeyboard(document.body);
  const showsKey = (part: Element) => letterShown(ownText(part), game) === key;
  // Letters with accents often have a line of their own, apart from the rest.
  const apart = () =>
    descendantsOf(document.body).filter(
      (part) => showsKey(part) && part.closest('button, [role="button"], [data-key], [onclick]'),
    );
  const found =
    key === 'Enter' || key === 'Backspace'
      ? [...namedKeys(keyboard, key), ...buttonsFor(document, key), ...drawnKeys(keyboard, key)]
      : [
          ...(keyboard?.letters.filter(showsKey).reverse() ?? []),
          ...(game.alphabet ? apart() : []),
        ];
  return [...new Set(found)].filter(isPressable);
}

function namedKeys(keyboard: ScreenKeyboard | undefined, key: keyof typeof NAMES): HTMLElement[] {
  const other = key === 'Enter' ? 'Backspace' : 'Enter';
  const parts = otherKeys(keyboard).flatMap(descendantsOf);
  return parts.filter((part) => isNamed(part, key) && !isNamed(part, other)).slice(0, 1);
}

function buttonsFor(document: Document, key: keyof typeof NAMES): HTMLElement[] {
  return descendantsOf(document.body).filter(
    (part) =>
      part.matches(':is(button, [role="button"], input[type="button"]):not(form *)') &&
      NAMES[key].button.test(visibleText(part) || (part as HTMLInputElement).value),
  );
}

/** The two keys can be bare drawings. Enter is then more often the first. */
function drawnKeys(keyboard: ScreenKeyboard | undefined, key: keyof typeof NAMES): HTMLElement[] {
  const drawings = otherKeys(keyboard).filter(
    (part) =>
      !isNamed(part, 'Enter') &&
      !isNamed(part, 'Backspace') &&
      descendantsOf(part).some((each) => each.matches('svg, img, i') || ownText(each) !== ''),
  );
  return key === 'Enter' ? drawings : drawings.reverse();
}

/** The largest parts of the keyboard that hold no letter. */
function otherKeys(keyboard: ScreenKeyboard | undefined): HTMLElement[] {
  if (!keyboard) return [];
  const aroundLetters = new Set(keyboard.letters.flatMap(ancestorsOf));
  return descendantsOf(keyboard.element).filter(
    (part) => !aroundLetters.has(part) && aroundLetters.has(ancestorsOf(part)[1]!),
  );
}

function isNamed(part: HTMLElement, key: keyof typeof NAMES): boolean {
  const names = descendantsOf(part).flatMap((each) => [
    ownText(each),
    ...[...each.attributes].map(({ value }) => value.replaceAll('_', ' ')),
  ]);
  return names.some((name) => NAMES[key].key.test(name));
}

function letterOf(part: Element): string {
  return ownText(part).toLowerCase();
}
