import { usePageEvent } from '../parts/use-page-event';
import type { Entry } from './use-entry';

/** Lets a visitor type and colour without first putting the focus anywhere. */
export function useShortcuts(entry: Entry, history: { undo(): void; redo(): void }): void {
  function actionFor({ key, target, ctrlKey, metaKey, shiftKey }: KeyboardEvent) {
    const letter = key.toLowerCase();
    if (ctrlKey || metaKey) {
      if (letter === 'z') return shiftKey ? history.redo : history.undo;
      return letter === 'y' && ctrlKey ? history.redo : undefined;
    }
    if (target instanceof HTMLSelectElement) return undefined;
    const isInField = target instanceof HTMLInputElement && target.type === 'text';
    const focusedRow = (target as Element).closest<HTMLElement>('[data-row]')?.dataset.row;
    const row = Number(focusedRow ?? entry.rows.length - 1);

    if (/^[1-5]$/.test(key)) return () => entry.cycle(row, Number(key) - 1);
    if (/^[a-z]$/.test(letter) && !isInField) return () => entry.type(entry.letters + letter);
    if (key === 'Backspace' && !(isInField && entry.letters)) return entry.erase;
    return key === 'Escape' ? entry.cancel : undefined;
  }

  usePageEvent('keydown', (event) => {
    const action = event.altKey ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
