import { isWon } from '../../../game/boards';
import type { Colour, Row } from '../../../game/colours';
import type { Obstacle } from '../../obstacles';
import { cover, mount, onCue } from '../cues';
import { html, pause, pressed, scenario } from '../dom';
import { createKeys, listenForKeys } from '../keys';
import type { Round } from '../round';
import { Board, STATES, tileMarkup } from './board';
import {
  ADVERTISEMENTS,
  openHelp,
  openLoginPrompt,
  openPromotion,
  openSettings,
  openStats,
  showAdvertisement,
  showEndlessAdvertisement,
  showMessage,
  showWelcome,
  toaster,
} from './dialogs';

const PRAISE = ['Genius', 'Magnificent', 'Impressive', 'Splendid', 'Great', 'Phew'];
export const ERROR_MESSAGE = 'Oops, something went wrong.';

/** The game with the live page's markup, timing and obstacles. */
export async function showWordle(round: Round): Promise<void> {
  const raise = (obstacle: Obstacle, show: () => unknown) => void onCue(obstacle, round, show);
  raise('consent', () => showFides(FIDES_CHOICE));
  raise('consentNotice', () => showFides(FIDES_NOTICE));
  raise('oldConsent', () => showUntilPressed(OLD_CONSENT));
  raise('terms', showTerms);

  if (scenario.obstacles?.welcome) {
    const caption = `<p>${round.puzzle.longDate}</p><p>No. ${round.puzzle.number}</p>`;
    await showWelcome(await welcomeLabel(round), caption);
  }
  if (scenario.hasEndlessAdvertisement) await showEndlessAdvertisement();
  for (const obstacle of ADVERTISEMENTS) {
    const skipped = onCue(obstacle, round, () => showAdvertisement(obstacle));
    if (!scenario.obstacles?.[obstacle]?.afterKeys) await skipped;
  }

  const board = new Board();
  const keyboard = createKeyboard(round);
  const wrapper = mountWrapper(board.element, keyboard);
  const gear = wrapper.querySelector<HTMLElement>('#settings-button')!;
  gear.addEventListener('click', () => void openSettings(round, gear));
  const help = wrapper.querySelector<HTMLElement>('#help-button')!;
  help.addEventListener('click', () => void openHelp().then(() => scenario.byHand && help.blur()));

  raise('help', () => pause(140).then(openHelp));
  raise('promotion', openPromotion);
  raise('topAdvertisement', () => wrapper.before(html('<div id="ad-top">Advertisement</div>')));
  raise('errorBanner', () =>
    wrapper.before(
      html(`<div class="Error-module_errorBannerContainer__u2Dm6">${ERROR_MESSAGE}</div>`),
    ),
  );

  await round.start({
    type: (row, letters) => board.type(row, letters),
    async reveal(row, revealed, isReplay) {
      await board.reveal(row, revealed, isReplay);
      colourKeys(keyboard, revealed);
    },
    complain(row, message) {
      board.shake(row);
      showMessage(message);
    },
    finish: ([answer]) => void finish(board, round, answer!),
  });
}

/** Play still appears, and the rows are there under the error screen. */
export async function showPuzzleError(message: string): Promise<void> {
  if (scenario.obstacles?.welcome) await showWelcome('Play', '');
  mountWrapper(new Board().element);
  const tiles = [...'error'].map((letter, position) => tileMarkup(position, letter, 'absent'));
  const error = html(`<div role="dialog" class="screen Error-module_container__k8Ws4">
    <div class="example">${tiles.join('')}</div><p>${message}</p></div>`);
  await cover(error, new Promise(() => undefined));
}

async function welcomeLabel(round: Round): Promise<string> {
  if (await round.isOver()) return 'See Stats';
  return round.turn > 0 ? 'Continue' : 'Play';
}

function mountWrapper(...contents: HTMLElement[]): HTMLElement {
  const wrapper = html(`<div data-testid="game-wrapper"><header><h1>Fivefold</h1>
    <button id="help-button" aria-label="Help" data-state="closed">?</button>
    <button id="settings-button" data-testid="settings-button" aria-label="Settings"
      data-state="closed">⚙</button></header><main id="wordle-app-game"></main></div>`);
  wrapper.querySelector('main')!.append(...contents);
  mount(wrapper);
  wrapper.before(toaster);
  return wrapper;
}

async function finish(board: Board, round: Round, answer: string): Promise<void> {
  if (isWon(round.boards)) {
    board.bounce(round.turn - 1);
    showMessage(PRAISE[round.turn - 1]!, 2000);
  } else {
    showMessage(answer.toUpperCase(), Infinity);
  }
  await pause(2500);
  await (scenario.obstacles?.loginPrompt && !scenario.byHand ? openLoginPrompt() : openStats());
}

const SIGNS: Record<string, string> = { Enter: '↵', Backspace: '←' };
const WORST_FIRST = [undefined, STATES.b, STATES.y, STATES.g];

/** The on-screen keys, and the one listener for real ones. */
function createKeyboard(round: Round): HTMLElement {
  const keyboard = createKeys(round, (key) => {
    const sign = SIGNS[key] ?? key;
    const label = key in SIGNS ? key : `add ${key}`;
    return `<button type="button" data-key="${sign}" aria-label="${label}">${sign}</button>`;
  });
  Object.assign(keyboard, { role: 'group', ariaLabel: 'Keyboard' });
  listenForKeys(window, round, 'header, [data-key]');
  return keyboard;
}

function colourKeys(keyboard: HTMLElement, { guess, colours }: Row): void {
  [...guess].forEach((letter, position) => {
    const key = keyboard.querySelector<HTMLElement>(`[data-key="${letter}"]`)!;
    const state = STATES[colours[position] as Colour];
    if (WORST_FIRST.indexOf(state) > WORST_FIRST.indexOf(key.dataset.state)) {
      key.dataset.state = state;
    }
  });
}

function showUntilPressed(markup: string): Promise<void> {
  const layer = html(markup);
  return cover(layer, pressed(layer, 'button'));
}

/** A hidden modal and a visible banner, with the same buttons in both. */
function showFides(buttons: string): Promise<void> {
  return showUntilPressed(`<div id="fides-overlay">
    <div id="fides-modal" class="card" aria-hidden="true">${buttons}</div>
    <div id="fides-banner" class="banner"><p>This page would like to use cookies.</p>${buttons}</div>
  </div>`);
}

const FIDES_CHOICE = `
  <button class="fides-accept-all-button" data-report="accept cookies">Accept all</button>
  <button class="fides-reject-all-button" data-report="reject cookies">Reject all</button>`;
const FIDES_NOTICE = '<button class="fides-acknowledge-button">Continue</button>';

const OLD_CONSENT = `<div class="banner"><p>This page would like to use trackers.</p>
  <button id="pz-gdpr-btn-accept" data-report="accept cookies">Accept</button>
  <button id="pz-gdpr-btn-reject" data-report="reject cookies">Reject</button></div>`;

function showTerms(): Promise<void> {
  if (scenario.renamedButtons) document.title = 'Fivefold, standing in for The New York Times';
  const name = scenario.renamedButtons ? 'legal-card' : 'purr-blocker-card';
  return showUntilPressed(`<div class="${name} veil"><div class="card">
    <h2>We have updated our terms</h2>
    <button class="${name}__button">Continue</button></div></div>`);
}
