import { useState } from 'preact/hooks';

/**
 * Makes a grid of buttons one stop for the Tab key, with the arrow keys moving inside it. Give
 * `onKeyDown` to the grid, and spread `cell(index)` on each button.
 */
export function useArrowKeys(columns: number, count: number, first = 0, isRightToLeft = false) {
  const [visited, setVisited] = useState<number>();
  const current = Math.min(visited ?? first, count - 1);
  const steps: Record<string, number> = {
    ArrowLeft: isRightToLeft ? 1 : -1,
    ArrowRight: isRightToLeft ? -1 : 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };

  function onKeyDown(event: KeyboardEvent): void {
    const step = steps[event.key];
    const from = (event.target as HTMLElement).dataset.cell;
    if (!step || !from || event.altKey || event.metaKey) return;
    event.preventDefault();
    const grid = event.currentTarget as HTMLElement;
    grid.querySelector<HTMLElement>(`[data-cell="${Number(from) + step}"]`)?.focus();
  }

  const cell = (index: number) => ({
    'data-cell': index,
    tabIndex: index === current ? 0 : -1,
    onFocus: () => setVisited(index),
  });

  return { onKeyDown, cell };
}
