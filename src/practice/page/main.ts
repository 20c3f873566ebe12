import { isRightToLeft } from '../../game/letters';
import type { Puzzle } from '../protocol';
import { onCue, waitFor } from './cues';
import { edition, game, html, NEW_GAME, report, scenario, service } from './dom';
import { showOctordle } from './merriam-webster/octordle';
import { showQuordle } from './merriam-webster/quordle';
import { Round } from './round';
import { showCards } from './skins/cards';
import { showDraft } from './skins/draft';
import { showFields, showKeypad } from './skins/fields';
import { showDoubled, showGrids, showJoined, showWordField } from './skins/grids';
import { raiseUnknownOverlays } from './skins/overlays';
import { showPanels } from './skins/panels';
import { showShadow } from './skins/shadow';
import { showTable } from './skins/table';
import { ERROR_MESSAGE, showPuzzleError, showWordle } from './wordle/page';

/** Starts whatever the scenario has going on behind the game. */
function startNuisances(round: Round): void {
  void onCue('thirdPartyError', round, throwNowAndThen);
  void onCue('beacons', round, () => setInterval(sendBeacons, 200));
  if (scenario.stutter) stutter(scenario.stutter);
  if (scenario.reload) void waitFor(scenario.reload, round).then(reload);
  if (scenario.freeze) void waitFor(scenario.freeze, round).then(() => stutter(Infinity));
}

function throwNowAndThen(): never {
  setTimeout(throwNowAndThen, 700);
  void Promise.reject(new Error('A tracker could not phone home'));
  throw new Error('A third-party script failed');
}

/** A request of each kind that trackers make. */
function sendBeacons(): void {
  const address = service(`beacon/${performance.now()}`);
  void fetch(address);
  const request = new XMLHttpRequest();
  request.open('POST', address);
  request.send();
  new Image().src = address;
}

function stutter(milliseconds: number): void {
  const end = performance.now() + milliseconds;
  while (performance.now() < end);
  setTimeout(stutter, milliseconds / 2, milliseconds);
}

function reload(): void {
  const page = scenario.framed ? frameElement!.ownerDocument : document;
  page.location.reload();
}

const MARKUPS = {
  wordle: showWordle,
  quordle: showQuordle,
  octordle: showOctordle,
  panels: showPanels,
  grids: showGrids,
  shadow: showShadow,
  table: showTable,
  cards: showCards,
  fields: showFields,
  keypad: showKeypad,
  form: showWordField,
  outlines: showWordField,
  draft: showDraft,
  joined: showJoined,
  sheet: showJoined,
  doubled: showDoubled,
  faint: showGrids,
  tall: showGrids,
  gradient: showGrids,
  pictures: showGrids,
  strips: showGrids,
};

function localDate(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

async function main(): Promise<void> {
  document.documentElement.lang = game.locale ?? 'en';
  if (isRightToLeft(game)) document.documentElement.dir = 'rtl';
  document.documentElement.dataset.theme = scenario.theme ?? 'light';
  document.documentElement.style.setProperty('--pace', String(scenario.pace ?? 1));
  // After a detour, the address is again the one that was asked for.
  if (location.search === '?step=back') {
    history.replaceState(null, '', location.pathname + location.hash);
  }

  const response = await fetch(service(`v2/${localDate()}.json`)).catch(() => undefined);
  if (!response?.ok) return showPuzzleError(response ? ERROR_MESSAGE : 'You’re offline.');
  const round = new Round((await response.json()) as Puzzle);

  document.addEventListener('click', ({ target }) => {
    const event = (target as Element).closest<HTMLElement>('[data-report]')?.dataset.report;
    if (event) report(event);
    if (event === 'new game') round.restart();
  });
  if (scenario.byHand) {
    const offer = html(`<p class="new-game">${NEW_GAME}</p>`);
    round.addEventListener('finish', () => document.body.prepend(offer));
  }
  startNuisances(round);
  raiseUnknownOverlays(round);
  const { skin = 'live' } = scenario;
  await MARKUPS[skin === 'live' ? edition.markup : skin](round);
}

void main();
