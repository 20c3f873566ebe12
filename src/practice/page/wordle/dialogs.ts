import { cover } from '../cues';
import { html, NEW_GAME, next, pause, pressed, report, scenario } from '../dom';
import type { Round } from '../round';
import { tileMarkup } from './board';
import { showMessage } from './messages';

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
  await open(dialog('regiwallModal', `<h2>Want to see your stats?</h2>${offer}`));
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
