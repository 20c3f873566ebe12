import { render, type ComponentChildren, type TargetedMouseEvent } from 'preact';
import '../styles/theme.css';
import '../styles/frame.css';
import '../styles/tiles.css';
import '../styles/parts.css';
import '../styles/controls.css';
import { ThemeSwitch, usePreference } from './appearance';
import { Button } from './buttons';
import { ignoreDoubleTaps } from './double-taps';
import { keepFocus } from './keep-focus';
import { tabMemory } from './memory';
import { IsColourBlind } from './palette';
import { Leaves } from './tiles';
import { usePageEvent } from './use-page-event';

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
