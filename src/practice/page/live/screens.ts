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

/** Its one way on comes late, counts down, and lies below the fold. */
export function showAdvertisement(form: 'button' | 'div'): Promise<void> {
  const advertisement = html(`<div role="dialog" aria-label="Advertisement" class="screen">
    <div class="poster"><h2>Advertisement</h2>
    <button data-report="advertisement">Play</button></div></div>`);
  const skip = html(`<${form} class="Skip-module_skipButton__r1Kc5"></${form}>`);
  if (form === 'div') skip.role = 'button';

  const offerSkip = async () => {
    await pause(600);
    advertisement.append(skip);
    skip.textContent = 'Continue to Wordle';
    const lock = form === 'div' ? 'aria-disabled' : 'disabled';
    skip.setAttribute(lock, 'true');
    await pause(1500);
    skip.removeAttribute(lock);
    await next(skip, 'click');
  };
  return cover(advertisement, offerSkip());
}
