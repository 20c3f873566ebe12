import { useLayoutEffect, useRef } from 'preact/hooks';

/** Listens to the whole page, wherever the focus is. */
export function usePageEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  // Added only once: a page can render between two listeners, and one added then misses the event.
  useLayoutEffect(() => {
    const listen = (event: WindowEventMap[Type]) => latest.current(event);
    addEventListener(type, listen);
    return () => removeEventListener(type, listen);
  }, [type]);
}
