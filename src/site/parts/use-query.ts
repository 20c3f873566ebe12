import { useState } from 'preact/hooks';
import { usePageEvent } from './use-page-event';

/** Whether a change makes a step for the Back button, or takes the place of the last one. */
export type Trail = 'push' | 'replace';

/** The address's query, which is where a page keeps its state, and a function that changes it. */
export function useQuery() {
  const [query, setQuery] = useState(location.search);
  usePageEvent('popstate', () => setQuery(location.search));

  function go(next: string, trail: Trail = 'push'): void {
    if (next === location.search) return;
    history[`${trail}State`](null, '', location.pathname + next);
    setQuery(location.search);
  }

  return [query, go] as const;
}
