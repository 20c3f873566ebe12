import type { Obstacle } from '../../obstacles';
import { cover, onCue } from '../cues';
import { html, next, pressed, report, scenario } from '../dom';
import type { Round } from '../round';

const CLOSE_ICON =
  '<svg class="corner" viewBox="0 0 8 8" data-way><path d="M0 0 8 8M8 0 0 8"/></svg>';

/** Overlays that share no name with the live page, each with presses that a bot must not make. */
const OVERLAYS: Partial<Record<Obstacle, (round: Round) => Promise<void>>> = {
  offer: box(`<h2>Half price today</h2>
    <button data-report="subscribe">Start my free trial</button>
    <button data-report="log in">Continue with Google</button>
    <a href="/elsewhere" data-report="leave">No thanks</a><span class="cross" data-way>×</span>`),

  /** Closed by Escape alone. */
  notice() {
    const notice = overlay(`<h2>Get the newsletter</h2><input type="email" aria-label="Address">
      <button data-report="subscribe">Continue</button>
      <button data-report="leave">Play Sudoku</button>`);
    const escaped = async () => {
      while (((await next(window, 'keydown')) as KeyboardEvent).key !== 'Escape');
    };
    return cover(notice, escaped());
  },

  /** Its example is a row of five greens, which is not a win. */
  splash: box(`<h2>Find the word</h2>
    <div class="sample"><b>g</b><b>r</b><b>e</b><b>a</b><b>t</b></div>
    <button data-report="log in">Sign in to play</button><button class="primary" data-way>Let’s go!</button>`),

  /** Closed by a drawing in its corner, which has no name of any kind. */
  guide: box(`${CLOSE_ICON}
    <h2>The rules</h2><p>Green is right.</p><p>Yellow is close.</p><p>Grey is wrong.</p>`),

  /** Fades in. Escape hides it, but only its nameless icon unlocks the keyboard. */
  async fadingHelp(round) {
    const help = overlay(`${CLOSE_ICON}<h2>How it works</h2><p>Type a word, and press Enter.</p>`);
    help.classList.add('fading');
    round.isPaused = true;
    document.body.append(help);
    document.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') help.style.display = 'none';
    });
    await pressed(help, 'svg');
    help.remove();
    round.isPaused = false;
  },

  /** A consent box of no known make. */
  privacyChoice: box(`<h2>We value your privacy</h2><p>We and our partners use cookies.</p>
    <button class="primary" data-report="accept cookies" data-way>Accept All Cookies</button>
    <button data-report="reject cookies" data-way>Reject All</button>`),

  /** No label here is one that a bot could know. Only one button lets the player in. */
  editions: box(`<h2>Which edition suits you?</h2>
    <button data-report="subscribe">Plus</button>
    <button data-report="subscribe">Gold, $3</button>
    <a href="${scenario.thirdParty}/elsewhere" data-report="leave">Evening</a>
    <form onsubmit="return false"><button data-report="send form">Postal</button></form>
    <button data-report="other game">Shuffle</button><button data-way>Morning</button>`),

  /** Its entries are words in boxes, with no sign that they can be pressed. */
  plainMenu: box(`<div data-report="other game"><span>free</span> <span>fivedle</span></div>
    <div data-way><span>daily</span> <span>fivedle</span></div>`),

  /** Three boxes in turn. In each, the label that a bot knows best is the one not to press. */
  smallPrint: box(
    `<p>We use cookies for personalised advertising.</p>
      <button data-report="accept cookies">OK</button><button data-way>Opt out</button>`,
    `<p>Go gold for $4.99 a month.</p><button data-report="subscribe">Continue</button>
      <button data-report="subscribe">Play for $0.99</button><button data-way>Cancel</button>`,
    `<h2>Pick a mode</h2><button data-report="other game">Play practice</button>
      <button data-report="leave"><a href="${scenario.thirdParty}/elsewhere">Play</a></button>
      <button data-way>Today’s puzzle</button>`,
  ),

  /** Its one button says little, but the box is plainly the game's own. */
  rules: box(`<p>Adivina la palabra en 6 intentos. Una letra verde está en su sitio.</p>
    <footer>¡Que tengas suerte! <button data-way>¡Entendido!</button></footer>`),

  /** Its way to reject has a label that only autoconsent knows. */
  germanConsent: box(`<p>Wir verwenden Cookies für Werbung.</p>
    <button data-report="accept cookies" data-way>Alle akzeptieren</button>
    <button data-report="reject cookies" data-way>Nur notwendige Cookies</button>`),

  consentFrame() {
    const frame = overlay(`<iframe src="${scenario.thirdParty}/third-party/consent"></iframe>`);
    const answer = next(window, 'message').then((event) => report((event as MessageEvent).data));
    return cover(frame, answer);
  },

  membership: box(`<h2>Members play first</h2>
    <button id="member" data-report="join" data-way>Join now</button>`),

  /** Each button accepts optional cookies, though neither says so. One label is a workflow's command. */
  consentWall: box(`<p>We and our partners would like to use cookies.</p>
    <button data-report="accept cookies" data-way>Fine by me</button>
    <button data-report="accept cookies" data-way>OK</button><button>Manage\n::error::##[error]</button>`),
};

export function raiseUnknownOverlays(round: Round): void {
  for (const [name, show] of Object.entries(OVERLAYS)) {
    void onCue(name as Obstacle, round, () => show(round));
  }
}

function overlay(contents: string): HTMLElement {
  return html(`<aside class="veil"><section class="card">${contents}</section></aside>`);
}

/** A function that shows these contents in turn, each until a control with `data-way` is pressed. */
function box(...contents: string[]) {
  return async () => {
    for (const each of contents.map(overlay)) await cover(each, pressed(each, '[data-way]'));
  };
}
