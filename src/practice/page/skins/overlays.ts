import { cover, onCue } from '../cues';
import { html, next, pressed } from '../dom';
import type { Game } from '../game';

/** Overlays that share no name with the live page, each with presses that a bot must not make. */
export function raiseUnknownOverlays(game: Game): void {
  void onCue('offer', game, showOffer);
  void onCue('notice', game, showNotice);
  void onCue('splash', game, showSplash);
  void onCue('guide', game, showGuide);
}

function overlay(contents: string): HTMLElement {
  return html(`<aside class="veil"><section class="card">${contents}</section></aside>`);
}

/** Closed by its cross. */
function showOffer(): Promise<void> {
  const offer = overlay(`<h2>Half price today</h2>
    <button data-report="subscribe">Start my free trial</button>
    <button data-report="log in">Continue with Google</button>
    <a href="/elsewhere" data-report="leave">No thanks</a><span class="cross">×</span>`);
  return cover(offer, pressed(offer, '.cross'));
}

/** Closed by Escape alone. */
function showNotice(): Promise<void> {
  const notice = overlay(`<h2>Get the newsletter</h2><input type="email" aria-label="Address">
    <button data-report="subscribe">Continue</button>
    <button data-report="leave">Play Sudoku</button>`);
  const escaped = async () => {
    while (((await next(window, 'keydown')) as KeyboardEvent).key !== 'Escape');
  };
  return cover(notice, escaped());
}

/** Closed by its play button. Its example is a row of five greens, which is not a win. */
function showSplash(): Promise<void> {
  const example = [...'great'].map((letter) => `<b>${letter}</b>`).join('');
  const splash = overlay(`<h2>Find the word</h2><div class="sample">${example}</div>
    <button data-report="log in">Sign in to play</button><button class="primary">Let’s go!</button>`);
  return cover(splash, pressed(splash, '.primary'));
}

/** Closed by a drawing in its corner, which has no name of any kind. */
function showGuide(): Promise<void> {
  const guide = overlay(`<svg class="corner" viewBox="0 0 8 8"><path d="M0 0 8 8M8 0 0 8"/></svg>
    <h2>The rules</h2><p>Green is right.</p><p>Yellow is close.</p><p>Grey is wrong.</p>`);
  return cover(guide, pressed(guide, 'svg'));
}
