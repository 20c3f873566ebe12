import { useLayoutEffect } from 'preact/hooks';

/** Listens to the whole page, wherever the focus is. */
export function usePageEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  });
}
