import { render, type ComponentChildren, type TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from './buttons';
import { lastingMemory, tabMemory } from './memory';
import { IsColourBlind } from './palette';
import { Leaves } from './tiles';
import { usePageEvent } from './use-page-event';
import '../styles/theme.css';
import '../styles/frame.css';
import '../styles/tiles.css';
import '../styles/parts.css';
import '../styles/controls.css';

const PAGES = { Helper: './', Draw: './draw.html', Record: './record.html' };

type Page = keyof typeof PAGES;

/** Shows a page inside the header and footer that all pages share. */
export function showPage(current: Page, page: ComponentChildren): void {
  ignoreDoubleTaps();
  keepFocus();
  render(<Frame current={current}>{page}</Frame>, document.body);
}

function Frame({ current, children }: { current: Page; children: ComponentChildren }) {
  const [palette, setPalette] = usePreference('palette');
  const isColourBlind = palette === 'colour-blind';
  usePageEvent('pagehide', () => tabMemory.set(current, location.search));

  /** A link leads to a page as the visitor left it, so that no game or drawing is lost. */
  const linkTo = (page: Page) => ({
    href: PAGES[page],
    onClick(event: TargetedMouseEvent<HTMLAnchorElement>) {
      if (page !== current) event.currentTarget.search = tabMemory.get(page) ?? '';
      else if (!event.ctrlKey && !event.metaKey) event.preventDefault();
    },
  });

  return (
    <IsColourBlind.Provider value={isColourBlind}>
      <header class="masthead">
        <a class="brand" {...linkTo('Helper')}>
          <Leaves />
          fivegreen
        </a>
        <nav aria-label="Pages">
          {(Object.keys(PAGES) as Page[]).map((page) => (
            <a {...linkTo(page)} aria-current={page === current ? 'page' : undefined}>
              {page}
            </a>
          ))}
        </nav>
        <div class="appearance">
          <Button
            icon="palette"
            label="Colour-blind palette"
            isCompact
            isPressed={isColourBlind}
            onClick={() => setPalette(isColourBlind ? 'standard' : 'colour-blind')}
          />
          <ThemeSwitch />
        </div>
      </header>
      <main>{children}</main>
      <footer>
        All of this runs in your browser. Not affiliated with The New York Times, which owns Wordle,
        or with the makers of the other games. <a href="./licences.txt">Licences</a>
      </footer>
    </IsColourBlind.Provider>
  );
}

export function Heading({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="heading">
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}

function ThemeSwitch() {
  const [theme, setTheme] = usePreference('theme');
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const toggle = () => setTheme(isDark ? 'light' : 'dark');
  return <Button icon="moon" label="Dark theme" isCompact isPressed={isDark} onClick={toggle} />;
}

/** A choice that the browser remembers, and that style sheets see as a `data-` attribute. */
function usePreference(name: string) {
  const [value, setValue] = useState(() => lastingMemory.get(name));
  useLayoutEffect(() => {
    if (!value) return;
    document.documentElement.dataset[name] = value;
    lastingMemory.set(name, value);
  }, [value]);
  return [value, setValue] as const;
}

const DOUBLE_TAP_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 24;

/** Buttons that people tap twice in a row on purpose. */
const REPEATABLE = '.tile, .repeatable';

/**
 * Makes a double tap on a button one action. The first tap often moves the page, so the second
 * would land on some other control. Phones do not all count taps, so this goes by time and place.
 */
function ignoreDoubleTaps(): void {
  let previous: { event: MouseEvent; actsOnce: boolean } | undefined;

  function guard(event: MouseEvent): void {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return;
    const button = (event.target as Element).closest('button');
    const actsOnce = button !== null && !button.matches(REPEATABLE);
    if (previous && (previous.actsOnce || actsOnce) && isDoubleTap(previous.event, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') {
      previous = { event, actsOnce };
    }
  }

  // A press moves the focus, and with it a phone's keyboard, before there is any click.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, true);
}

function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MILLISECONDS && distance < DOUBLE_TAP_PIXELS
  );
}

/** When the focused control goes away, gives the focus to the nearest thing that held it. */
function keepFocus(): void {
  let holders: HTMLElement[] = [];
  addEventListener('focusin', (event) => {
    holders = event.composedPath().filter((holder) => holder instanceof HTMLElement);
  });

  new MutationObserver(() => {
    if (holders[0]?.isConnected || document.activeElement !== document.body) return;
    const nearest = holders.find((holder) => holder.isConnected && holder.offsetHeight > 0);
    if (!nearest) return;
    nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
