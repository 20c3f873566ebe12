import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from './buttons';

/** The switches for the theme, which follows the system's until it is chosen, and the palette. */
export function Appearance() {
  const [theme, setTheme] = usePreference('theme');
  const [palette, setPalette] = usePreference('palette');
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const isColourBlind = palette === 'colour-blind';
  return (
    <div class="appearance">
      <Button
        icon="palette"
        label="Colour-blind palette"
        isCompact
        isPressed={isColourBlind}
        onClick={() => setPalette(isColourBlind ? 'standard' : 'colour-blind')}
      />
      <Button
        icon="moon"
        label="Dark theme"
        isCompact
        isPressed={isDark}
        onClick={() => setTheme(isDark ? 'light' : 'dark')}
      />
    </div>
  );
}

/** A choice that the browser remembers, and that style sheets see as a `data-` attribute. */
function usePreference(name: string) {
  const key = `fivegreen-${name}`;
  const [value, setValue] = useState(() => withStorage((storage) => storage.getItem(key)));
  useLayoutEffect(() => {
    if (!value) return;
    document.documentElement.dataset[name] = value;
    withStorage((storage) => storage.setItem(key, value));
  }, [value]);
  return [value, setValue] as const;
}

/** A browser that blocks site data throws on any use of storage. The choice then lasts one page. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
