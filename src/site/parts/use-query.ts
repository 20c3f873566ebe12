import { useState } from 'preact/hooks';
import { usePageEvent } from './use-page-event';

/** Whether a change makes a step for the Back button, or takes the place of the last one. */
export type Trail = 'push' | 'replace';

/** Puts a query in the address bar, without loading anything. */
export function showQuery(query: string, trail: Trail): void {
  if (query !== location.search) history[`${trail}State`](null, '', location.pathname + query);
}

/** The address's query, which is where a page keeps its state, and a function that changes it. */
export function useQuery() {
  const [query, setQuery] = useState(location.search);
  usePageEvent('popstate', () => setQuery(location.search));

  function go(next: string, trail: Trail = 'push'): void {
    showQuery(next, trail);
    setQuery(location.search);
  }

  return [query, go] as const;
}
