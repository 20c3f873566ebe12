import { isWin, type Row } from '../../../game/colours';
import type { Obstacle } from '../../scenario';
import { cover, mount, onCue } from '../cues';
import { html, pause, scenario } from '../dom';
import type { Game } from '../game';
import { Board, tileMarkup } from './board';
import { openHelp, openLoginPrompt, openPromotion, openSettings, openStats } from './dialogs';
import { colourKeys, createKeyboard } from './keyboard';
import { showMessage, toaster } from './messages';
import { showConsent, showConsentNotice, showOldConsent, showTerms } from './notices';
import { showAdvertisement, showWelcome } from './screens';

const PRAISE = ['Genius', 'Magnificent', 'Impressive', 'Splendid', 'Great', 'Phew'];
const WELCOME_LABELS = { new: 'Play', 'under way': 'Continue', over: 'See Stats' };
const OOPS = 'Oops, something went wrong.';

/** The game with the live page's markup, timing and obstacles. */
export async function showLivePage(game: Game): Promise<void> {
  const raise = (obstacle: Obstacle, show: () => unknown) => void onCue(obstacle, game, show);
  raise('consent', showConsent);
  raise('consentNotice', showConsentNotice);
  raise('oldConsent', showOldConsent);
  raise('terms', showTerms);
  raise('thirdPartyError', throwNowAndThen);

  if (scenario.obstacles?.welcome) {
    const caption = `<p>${game.puzzle.longDate}</p><p>No. ${game.puzzle.number}</p>`;
    await showWelcome(WELCOME_LABELS[await game.progress()], caption);
  }
  for (const [obstacle, form] of [
    ['advertisement', 'button'],
    ['oldAdvertisement', 'div'],
  ] as const) {
    const skipped = onCue(obstacle, game, () => showAdvertisement(form));
    if (!scenario.obstacles?.[obstacle]?.afterKeys) await skipped;
  }

  const board = new Board();
  const keyboard = createKeyboard(game);
  const wrapper = mountWrapper(board.element, keyboard);
  const gear = wrapper.querySelector<HTMLElement>('#settings-button')!;
  gear.addEventListener('click', () => void openSettings(game, gear));
  wrapper.querySelector('#help-button')!.addEventListener('click', () => void openHelp());

  raise('help', () => pause(140).then(openHelp));
  raise('promotion', openPromotion);
  raise('topAdvertisement', () => wrapper.before(html('<div id="ad-top">Advertisement</div>')));
  raise('errorBanner', () =>
    wrapper.before(html(`<div class="Error-module_errorBannerContainer__u2Dm6">${OOPS}</div>`)),
  );

  await game.start({
    type: (row, letters) => board.type(row, letters),
    async reveal(row, revealed, isReplay) {
      await board.reveal(row, revealed, isReplay);
      colourKeys(keyboard, revealed);
    },
    complain(row, message) {
      board.shake(row);
      showMessage(message);
    },
    finish: (rows, answer) => void finish(board, rows, answer),
  });
}

/** Play still appears, and the rows are there under the error screen. */
export async function showPuzzleError(): Promise<void> {
  if (scenario.obstacles?.welcome) await showWelcome('Play', '');
  mountWrapper(new Board().element);
  const tiles = [...'error'].map((letter, position) => tileMarkup(position, letter, 'absent'));
  const error = html(`<div role="dialog" class="screen Error-module_container__k8Ws4">
    <div class="example">${tiles.join('')}</div><p>${OOPS}</p></div>`);
  await cover(error, new Promise(() => undefined));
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

async function finish(board: Board, rows: readonly Row[], answer: string): Promise<void> {
  if (isWin(rows.at(-1))) {
    board.bounce(rows.length - 1);
    showMessage(PRAISE[rows.length - 1]!, 2000);
  } else {
    showMessage(answer.toUpperCase(), Infinity);
  }
  await pause(2500);
  await (scenario.obstacles?.loginPrompt ? openLoginPrompt() : openStats());
}

function throwNowAndThen(): never {
  setTimeout(throwNowAndThen, 700);
  void Promise.reject(new Error('A tracker could not phone home'));
  throw new Error('A third-party script failed');
}
