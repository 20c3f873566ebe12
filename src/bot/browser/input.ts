import { centreOf, elementOver, holds } from '../../page/dom';

type Page = Window & typeof globalThis;

const KEY_CODES: Record<string, number> = { Backspace: 8, Enter: 13, Escape: 27 };

/**
 * Presses and releases a key: a letter, `Enter`, `Backspace` or `Escape`. `field` is the
 * page's field for a whole word, if the key is to go there.
 */
export function pressKey(document: Document, key: string, field?: HTMLInputElement): void {
  field?.focus({ preventScroll: true });
  field?.setSelectionRange(field.value.length, field.value.length);
  const { KeyboardEvent } = document.defaultView as Page;
  const isLetter = key.length === 1;
  const keyCode = KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0);
  const code = isLetter ? `${/\d/.test(key) ? 'Digit' : 'Key'}${key.toUpperCase()}` : key;

  // A focused control would keep Enter for itself.
  const focused = focusIn(document);
  if (key !== 'Escape' && focused.matches('button, a, [role="button"], [role="switch"]'))
    focused.blur();

  const send = (type: string, number: number) =>
    focusIn(document).dispatchEvent(
      new KeyboardEvent(type, {
        key,
        code,
        keyCode: number,
        which: number,
        charCode: type === 'keypress' ? number : 0,
        bubbles: true,
        cancelable: true,
        composed: true,
      }),
    );
  const isDefaultAllowed = send('keydown', keyCode);
  const isTyped =
    isDefaultAllowed &&
    (isLetter || key === 'Enter') &&
    send('keypress', isLetter ? key.charCodeAt(0) : keyCode);
  // A scripted key has no default action, so these stand in for it.
  if (focusIn(document) === field || isLetterField(focusIn(document))) {
    if (isTyped && isLetter) document.execCommand('insertText', false, key);
    if (isDefaultAllowed && key === 'Backspace') document.execCommand('delete');
  }
  if (field && isTyped && key === 'Enter') {
    field.dispatchEvent(new Event('change', { bubbles: true }));
    field.form?.requestSubmit();
  }
  if (isDefaultAllowed && key === 'Escape') cancelDialog(focusIn(document).closest('dialog'));
  send('keyup', keyCode);
}

export function click(element: Element): void {
  const { PointerEvent } = element.ownerDocument.defaultView as Page;
  // The press goes to the part in its middle, and never to something that has come over it.
  const top = elementOver(element);
  const target = holds(element, top) ? top! : element;
  const { x: clientX, y: clientY } = centreOf(element);
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    const how = { clientX, clientY, bubbles: true, cancelable: true, composed: true };
    target.dispatchEvent(new PointerEvent(type, { ...how, pointerType: 'mouse', isPrimary: true }));
  }
}

function focusIn(document: Document): HTMLElement {
  let focused = document.activeElement ?? document.documentElement;
  while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused as HTMLElement;
}

/** A field with room for one letter is a tile. */
function isLetterField(element: Element): boolean {
  return element.matches(':is(input, textarea)[maxlength="1"]');
}

function cancelDialog(dialog: HTMLDialogElement | null): void {
  if (dialog?.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
}
