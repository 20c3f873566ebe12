import { useMemo, useState } from 'preact/hooks';
import { usePageEvent } from '../parts/use-page-event';
import { useQuery } from '../parts/use-query';
import { linkTo, readLink, type Game } from './link';

/** The game in the address, with undo and redo. After Back or Forward they start afresh. */
export function useGame() {
  const [query, go] = useQuery();
  const [past, setPast] = useState<string[]>([]);
  const [future, setFuture] = useState<string[]>([]);
  const { game, problem } = useMemo(() => readLink(query), [query]);

  function move(to: string | undefined, newPast: string[], newFuture: string[]): void {
    if (to === undefined || to === query) return;
    go(to);
    setPast(newPast);
    setFuture(newFuture);
  }

  usePageEvent('popstate', () => {
    setPast([]);
    setFuture([]);
  });

  return {
    game,
    problem,
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    change: (changes: Partial<Game>) => move(linkTo({ ...game, ...changes }), [...past, query], []),
    undo: () => move(past.at(-1), past.slice(0, -1), [query, ...future]),
    redo: () => move(future[0], [...past, query], future.slice(1)),
  };
}
