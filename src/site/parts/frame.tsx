import { render, type ComponentChildren } from 'preact';
import '../styles/theme.css';
import '../styles/frame.css';
import '../styles/tiles.css';
import '../styles/parts.css';
import { Appearance } from './appearance';
import { Leaves } from './tiles';

const PAGES = { Helper: './', Draw: './draw.html', Record: './record.html' };

/** Shows a page inside the header and footer that all pages share. */
export function showPage(current: keyof typeof PAGES, page: ComponentChildren): void {
  render(
    <>
      <header class="masthead">
        <a class="brand" href={PAGES.Helper}>
          <Leaves />
          fivegreen
        </a>
        <nav aria-label="Pages">
          {Object.entries(PAGES).map(([name, address]) => (
            <a href={address} aria-current={name === current ? 'page' : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <Appearance />
      </header>
      <main>{page}</main>
      <footer>
        All of this runs in your browser. Not affiliated with The New York Times, which owns Wordle.{' '}
        <a href="./licences.txt">Licences</a>
      </footer>
    </>,
    document.body,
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
