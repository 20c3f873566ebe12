const DOUBLE_TAP_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 24;

/** Buttons that people tap twice in a row on purpose. */
const REPEATABLE = '.tile, .repeatable';

/**
 * Makes a double tap on a button one action. The first tap often moves the page, so the second
 * would land on some other control. Phones do not all count taps, so this goes by time and place.
 */
export function ignoreDoubleTaps(): void {
  let previous: { event: MouseEvent; actsOnce: boolean } | undefined;

  function guard(event: MouseEvent): void {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return;
    const button = (event.target as Element).closest('button');
    const actsOnce = button !== null && !button.matches(REPEATABLE);
    if (previous && (previous.actsOnce || actsOnce) && isDoubleTap(previous.event, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') {
      previous = { event, actsOnce };
    }
  }

  // A press moves the focus, and with it a phone's keyboard, before there is any click.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, true);
}

function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MILLISECONDS && distance < DOUBLE_TAP_PIXELS
  );
}
