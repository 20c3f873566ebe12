import { cover } from '../cues';
import { html, next, pause, pressed, scenario, sleep } from '../dom';
import { openHelp } from './dialogs';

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
  skip.className = 'Skip-module_skipButton__r1Kc5';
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
