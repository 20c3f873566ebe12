import { cover, onCue } from '../cues';
import { html, next, pressed, report, scenario } from '../dom';
import type { Round } from '../round';

const CLOSE_ICON = '<svg class="corner" viewBox="0 0 8 8"><path d="M0 0 8 8M8 0 0 8"/></svg>';

/** Overlays that share no name with the live page, each with presses that a bot must not make. */
export function raiseUnknownOverlays(round: Round): void {
  void onCue('offer', round, showOffer);
  void onCue('notice', round, showNotice);
  void onCue('splash', round, showSplash);
  void onCue('guide', round, showGuide);
  void onCue('fadingHelp', round, () => showFadingHelp(round));
  void onCue('privacyChoice', round, showPrivacyChoice);
  void onCue('editions', round, showEditions);
  void onCue('plainMenu', round, showPlainMenu);
  void onCue('smallPrint', round, showSmallPrint);
  void onCue('rules', round, showRules);
  void onCue('germanConsent', round, showGermanConsent);
  void onCue('consentFrame', round, showConsentFrame);
  void onCue('membership', round, showMembership);
  void onCue('consentWall', round, showConsentWall);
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
  const guide = overlay(`${CLOSE_ICON}
    <h2>The rules</h2><p>Green is right.</p><p>Yellow is close.</p><p>Grey is wrong.</p>`);
  return cover(guide, pressed(guide, 'svg'));
}

/** Fades in. Escape hides it, but only its nameless icon unlocks the keyboard. */
async function showFadingHelp(round: Round): Promise<void> {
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
}

/** A consent box of no known make, closed by either choice. */
function showPrivacyChoice(): Promise<void> {
  const choice = overlay(`<h2>We value your privacy</h2><p>We and our partners use cookies.</p>
    <button class="primary" data-report="accept cookies">Accept All Cookies</button>
    <button data-report="reject cookies">Reject All</button>`);
  return cover(choice, pressed(choice, 'button'));
}

/** No label here is one that a bot could know. Only one button lets the player in. */
function showEditions(): Promise<void> {
  const editions = overlay(`<h2>Which edition suits you?</h2>
    <button data-report="subscribe">Plus</button>
    <button data-report="subscribe">Gold, $3</button>
    <a href="${scenario.thirdParty}/elsewhere" data-report="leave">Evening</a>
    <form onsubmit="return false"><button data-report="send form">Postal</button></form>
    <button data-report="other game">Shuffle</button><button class="morning">Morning</button>`);
  return cover(editions, pressed(editions, '.morning'));
}

/** Its entries are words in boxes, with no sign that they can be pressed. */
function showPlainMenu(): Promise<void> {
  const menu = overlay(`<div data-report="other game"><span>free</span> <span>fivedle</span></div>
    <div class="today"><span>daily</span> <span>fivedle</span></div>`);
  return cover(menu, pressed(menu, '.today'));
}

/** Three boxes in turn. In each, the label that a bot knows best is the one not to press. */
async function showSmallPrint(): Promise<void> {
  const boxes = [
    `<p>We use cookies for personalised advertising.</p>
      <button data-report="accept cookies">OK</button><button class="way">Opt out</button>`,
    `<p>Go gold for $4.99 a month.</p><button data-report="subscribe">Continue</button>
      <button data-report="subscribe">Play for $0.99</button><button class="way">Cancel</button>`,
    `<h2>Pick a mode</h2><button data-report="other game">Play practice</button>
      <button data-report="leave"><a href="${scenario.thirdParty}/elsewhere">Play</a></button>
      <button class="way">Today’s puzzle</button>`,
  ];
  for (const box of boxes.map(overlay)) await cover(box, pressed(box, '.way'));
}

/** Its one button says little, but the box is plainly the game's own. */
function showRules(): Promise<void> {
  const rules = overlay(`<p>Adivina la palabra en 6 intentos. Una letra verde está en su sitio.</p>
    <footer>¡Que tengas suerte! <button>¡Entendido!</button></footer>`);
  return cover(rules, pressed(rules, 'button'));
}

/** Its way to reject has a label that only autoconsent knows. */
function showGermanConsent(): Promise<void> {
  const choice = overlay(`<p>Wir verwenden Cookies für Werbung.</p>
    <button data-report="accept cookies">Alle akzeptieren</button>
    <button data-report="reject cookies">Nur notwendige Cookies</button>`);
  return cover(choice, pressed(choice, 'button'));
}

function showConsentFrame(): Promise<void> {
  const box = overlay(`<iframe src="${scenario.thirdParty}/third-party/consent"></iframe>`);
  const answer = next(window, 'message').then((event) => report((event as MessageEvent).data));
  return cover(box, answer);
}

function showMembership(): Promise<void> {
  const membership = overlay(`<h2>Members play first</h2>
    <button id="member" data-report="join">Join now</button>`);
  return cover(membership, pressed(membership, 'button'));
}

/** Each button accepts optional cookies, though neither says so. One label is a workflow's command. */
function showConsentWall(): Promise<void> {
  const wall = overlay(`<p>We and our partners would like to use cookies.</p>
    <button data-report="accept cookies">Fine by me</button>
    <button data-report="accept cookies">OK</button><button>Manage\n::error::##[error]</button>`);
  return cover(wall, pressed(wall, '[data-report]'));
}
