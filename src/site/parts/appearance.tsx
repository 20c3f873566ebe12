import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from './buttons';
import { lastingMemory } from './memory';

export function ThemeSwitch() {
  const [theme, setTheme] = usePreference('theme');
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const toggle = () => setTheme(isDark ? 'light' : 'dark');
  return <Button icon="moon" label="Dark theme" isCompact isPressed={isDark} onClick={toggle} />;
}

/** A choice that the browser remembers, and that style sheets see as a `data-` attribute. */
export function usePreference(name: string) {
  const [value, setValue] = useState(() => lastingMemory.get(name));
  useLayoutEffect(() => {
    if (!value) return;
    document.documentElement.dataset[name] = value;
    lastingMemory.set(name, value);
  }, [value]);
  return [value, setValue] as const;
}
