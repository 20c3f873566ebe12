import { usePageEvent } from '../parts/use-page-event';
import { lettersIn } from '../parts/word-field';
import type { Place } from './sheet';
import type { Editor } from './use-editor';

/** Controls that need the keys for themselves. */
const OTHER_FIELDS = 'select, input[type=text]:not(.board *)';

/** Lets a visitor type and colour without first putting the focus anywhere. */
export function useShortcuts(editor: Editor, history: { undo(): void; redo(): void }): void {
  /** The row that has the focus, or else the one being worked on, in its first open board. */
  function placeOf(target: Element): Place {
    const marked = target.closest<HTMLElement>('[data-row]')?.dataset;
    const row = Number(marked?.row ?? editor.currentRow);
    const board = Number(marked?.board ?? editor.boards.findIndex((rows) => rows[row]));
    return { board, row };
  }

  function actionFor({ key, target, ctrlKey, metaKey, shiftKey, repeat }: KeyboardEvent) {
    if ((target as Element).matches(OTHER_FIELDS)) return undefined;
    const letter = key.toLowerCase();
    if (ctrlKey || metaKey) {
      if (letter === 'z') return shiftKey ? history.redo : history.undo;
      return letter === 'y' && ctrlKey ? history.redo : undefined;
    }
    const isInField = (target as Element).matches('.board input');
    const place = placeOf(target as Element);

    const typed = key.length === 1 && lettersIn(key, editor.game);
    // The key 0 comes after 9. In a game of digits, they type.
    const position = /^\d$/.test(key) && !typed ? (Number(key) + 9) % 10 : Infinity;
    if (position < editor.game.length) return () => editor.cycle(place, position);
    if (typed && !isInField) return () => editor.type(editor.letters + typed);
    // A key that is held down stops at the start of its own row.
    if (key === 'Backspace' && repeat && editor.letters === '') return undefined;
    if (key === 'Backspace' && !(isInField && editor.letters)) return () => editor.erase(place.row);
    return key === 'Escape' ? editor.cancel : undefined;
  }

  usePageEvent('keydown', (event) => {
    const action = event.altKey ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
