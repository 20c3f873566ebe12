import type { Puzzle } from '../scenario';
import { report, scenario } from './dom';
import { Game } from './game';
import { showLivePage, showPuzzleError } from './live/page';
import { showCards } from './skins/cards';
import { showFields, showKeypad } from './skins/fields';
import { raiseUnknownOverlays } from './skins/overlays';
import { showShadow } from './skins/shadow';
import { showTable } from './skins/table';

const SKINS = {
  live: showLivePage,
  shadow: showShadow,
  table: showTable,
  cards: showCards,
  fields: showFields,
  keypad: showKeypad,
};

async function loadPuzzle(): Promise<Puzzle | undefined> {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const date = parts.map((part) => String(part).padStart(2, '0')).join('-');
  const response = await fetch(`/svc/puzzle/${date}.json`);
  return response.ok ? (response.json() as Promise<Puzzle>) : undefined;
}

function stutter(milliseconds: number): void {
  const end = performance.now() + milliseconds;
  while (performance.now() < end);
  setTimeout(stutter, milliseconds / 2, milliseconds);
}

async function main(): Promise<void> {
  document.documentElement.dataset.theme = scenario.theme ?? 'light';
  document.documentElement.style.setProperty('--pace', String(scenario.pace ?? 1));
  document.addEventListener('click', ({ target }) => {
    const event = (target as Element).closest<HTMLElement>('[data-report]')?.dataset.report;
    if (event) report(event);
  });
  if (scenario.stutter) stutter(scenario.stutter);

  const puzzle = await loadPuzzle();
  if (!puzzle) return showPuzzleError();
  const game = new Game(puzzle);
  raiseUnknownOverlays(game);
  await SKINS[scenario.skin ?? 'live'](game);
}

void main();
