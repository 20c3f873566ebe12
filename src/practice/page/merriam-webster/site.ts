import { cover, mount, onCue } from '../cues';
import { edition, html, pressed } from '../dom';
import type { Round } from '../round';

/** Puts up the page that Quordle and Octordle sit in, and returns the place for the game. */
export function showSite(round: Round): HTMLElement {
  const site = html(`<div class="site"><nav><b>${edition.title}</b>
    <a href="/elsewhere" data-report="leave">Dictionary</a>
    <a href="/elsewhere" data-report="leave">More games</a></nav><main></main></div>`);
  mount(site);
  void onCue('welcome', round, showWelcome);
  void onCue('topAdvertisement', round, () =>
    site.prepend(html('<div class="leaderboard">Advertisement</div>')),
  );
  return site.querySelector('main')!;
}

function showWelcome(): Promise<void> {
  const welcome = html(`<div class="veil"><div role="dialog" class="card">
    <h2>Welcome to ${edition.title}</h2><p>Each guess goes to every board.</p>
    <button class="primary" data-report="log in">Sign up</button>
    <button class="dismiss">Close</button></div></div>`);
  return cover(welcome, pressed(welcome, '.dismiss'));
}

const ICONS: Record<string, string> = {
  Enter: 'M20 5v9H5m5-5-5 5 5 5',
  Backspace: 'M21 5H9l-6 7 6 7h12zM11 9l6 6m0-6-6 6',
};

/** What is on a key: a capital, or a drawing with no text. */
export function keyFace(key: string): string {
  const icon = ICONS[key];
  return icon ? `<svg viewBox="0 0 24 24"><path d="${icon}"/></svg>` : key.toUpperCase();
}
