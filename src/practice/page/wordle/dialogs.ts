import { cover } from '../cues';
import { html, NEW_GAME, next, pause, pressed, report, scenario, sleep } from '../dom';
import type { Round } from '../round';
import { tileMarkup } from './board';

function dialog(name: string, contents: string): HTMLElement {
  return html(`<dialog id="${name}-dialog" data-testid="modal-overlay"><div class="card">
    <button type="button" aria-label="Close">✕</button>${contents}</div></dialog>`);
}

function open(element: HTMLElement): Promise<void> {
  const asked = Promise.race([pressed(element, '[aria-label="Close"]'), next(element, 'close')]);
  const closed = asked.then(() => {
    element.classList.add('closing');
    return pause(200);
  });
  return cover(element, closed);
}

export function openHelp(): Promise<void> {
  const example = (word: string, marked: number, state: string, meaning: string) => {
    const tiles = [...word].map((letter, at) =>
      tileMarkup(at, letter, at === marked ? state : 'tbd'),
    );
    return `<div class="example">${tiles.join('')}</div><p>${meaning}</p>`;
  };
  const help = dialog(
    'help',
    `<h2>How To Play</h2><p>Find the word in six tries.</p>
    ${example('mango', 0, 'correct', 'M is in the word, right there.')}
    ${example('birch', 1, 'present', 'I is in the word, somewhere else.')}
    ${example('stump', 2, 'absent', 'U is not in the word.')}`,
  );
  return open(help);
}

export function openPromotion(): Promise<void> {
  const offer = '<button data-report="log in">Continue with an account</button>';
  return open(dialog('activationRegiModal', `<h2>Keep your streak</h2>${offer}`));
}

export async function openLoginPrompt(): Promise<void> {
  await open(dialog('loginPrompt', '<h2>Log in</h2><iframe title="Log in" src="/login"></iframe>'));
  const offer = '<button data-report="log in">Create a free account</button>';
  await open(dialog('regiwallCongrats', `<h2>Want to see your stats?</h2>${offer}`));
}

export function openStats(): Promise<void> {
  const onward = scenario.byHand ? NEW_GAME : '<p>There is a new word tomorrow.</p>';
  return open(dialog('stats', `<h2>Thanks for playing</h2>${onward}`));
}

export async function openSettings(round: Round, gear: HTMLElement): Promise<void> {
  const settings = dialog(
    'settings',
    `<h2>Settings</h2><p>Hard Mode
    <button role="switch" aria-label="Hard Mode" aria-checked="${round.hard}"></button></p>`,
  );
  const toggle = settings.querySelector('[role="switch"]')!;
  toggle.addEventListener('click', () => {
    if (round.toggleHard()) report('toggle hard mode');
    else showMessage('Hard mode can only be enabled at the start of a round');
    toggle.setAttribute('aria-checked', String(round.hard));
  });
  await open(settings);
  if (scenario.byHand) gear.blur();
  else gear.focus();
}

export const toaster = html('<div id="ToastContainer-module_gameToaster__w4Ny7"></div>');

/** Messages stack, newest on top, so an old one can outlast the next guess. */
export function showMessage(text: string, milliseconds = scenario.messageTime ?? 1000): void {
  const toast = html('<div class="Toast-module_toast__e6Js3" aria-live="polite"></div>');
  toast.textContent = text;
  toaster.prepend(toast);
  if (Number.isFinite(milliseconds)) setTimeout(() => toast.remove(), milliseconds);
}

const FADE = 400;

/** The loading screen, then the welcome screen until its main button is pressed. */
export async function showWelcome(label: string, caption: string): Promise<void> {
  const loading = html('<div class="screen"><p>Loading…</p></div>');
  document.body.append(loading);
  await pause(FADE);
  await sleep(scenario.obstacles?.welcome?.delay);
  const welcome = html(`<div class="screen Welcome-module_contentWelcome__p3Gh9">
    <h1>Fivefold</h1><p>Six tries to find a word of five letters.</p>
    <div><button data-testid="How to play">How to play</button>
    <button data-testid="Log in" data-report="log in">Log in</button>
    <button data-testid="${label}" class="primary">${label}</button></div>${caption}</div>`);
  loading.replaceWith(welcome);
  welcome.querySelector('button')!.addEventListener('click', () => void openHelp());
  await pressed(welcome, '.primary');
  welcome.classList.add('leaving');
  void pause(FADE).then(() => welcome.remove());
}

export const ADVERTISEMENTS = ['advertisement', 'oldAdvertisement', 'tallAdvertisement'] as const;

function createAdvertisement(poster: string): HTMLElement {
  return html(`<div role="dialog" aria-label="Advertisement" class="screen">
    <div class="poster"><h2>Advertisement</h2>${poster}</div>
    <div class="Skip-module_skipButtonPlaceholder__b7Xe2"></div></div>`);
}

/**
 * Its one way on comes late, counts down, and lies below the fold. The old one has a `div` for a
 * button, and the tall one cannot be scrolled.
 */
export function showAdvertisement(kind: (typeof ADVERTISEMENTS)[number]): Promise<void> {
  const advertisement = createAdvertisement('<button data-report="advertisement">Play</button>');
  advertisement.classList.toggle('unscrollable', kind === 'tallAdvertisement');
  const isOld = kind === 'oldAdvertisement';
  const skip = html(isOld ? '<div role="button"></div>' : '<button></button>');
  skip.className = scenario.renamedButtons
    ? 'Ad-module_onward__r1Kc5'
    : 'Skip-module_skipButton__r1Kc5';
  skip.textContent = 'Continue to Wordle';
  const lock = isOld ? 'aria-disabled' : 'disabled';
  skip.setAttribute(lock, 'true');

  const offerSkip = async () => {
    await pause(600);
    advertisement.lastElementChild!.replaceWith(skip);
    await pause(1500);
    skip.removeAttribute(lock);
    await next(skip, 'click');
  };
  return cover(advertisement, offerSkip());
}

/** Nothing fills it, so the placeholder never gives way to the button. */
export function showEndlessAdvertisement(): Promise<void> {
  return cover(createAdvertisement(''), new Promise(() => undefined));
}
